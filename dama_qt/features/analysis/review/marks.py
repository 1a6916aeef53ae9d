"""How a fault looks: a sign, a colour, and a shape for where the sign has no room."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from dama_engine.coach import Fault

SIGNS = {Fault.INACCURACY: "?!", Fault.MISTAKE: "?", Fault.BLUNDER: "??"}
COLOURS = {Fault.INACCURACY: "#2f7fb8", Fault.MISTAKE: "#c9720a", Fault.BLUNDER: "#cf3527"}
_CORNERS = {
    Fault.MISTAKE: [(0, -1.2), (1.2, 0), (0, 1.2), (-1.2, 0)],
    Fault.BLUNDER: [(-1.3, -1), (1.3, -1), (0, 1.3)],
}


def paint_shape(painter: QPainter, centre: QPointF, radius: float, fault: Fault) -> None:
    """A disc, a diamond or a triangle."""
    path = QPainterPath()
    if fault in _CORNERS:
        path.addPolygon(QPolygonF([centre + QPointF(x, y) * radius for x, y in _CORNERS[fault]]))
        path.closeSubpath()
    else:
        path.addEllipse(centre, 0.85 * radius, 0.85 * radius)
    painter.strokePath(path, QPen(QColor("white"), radius / 2.5, j=Qt.PenJoinStyle.RoundJoin))
    painter.fillPath(path, QColor(COLOURS[fault]))
