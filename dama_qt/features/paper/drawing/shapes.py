"""Lines, shading and pieces, in black on white."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from dama_engine import Piece, Side

BLACK, WHITE = QColor("black"), QColor("white")
THIN, THICK = 1.5, 4.5

# In radii of the piece.
_CORNERS = (-0.42, 0.42), (-0.58, -0.32), (-0.24, -0.02), (0, -0.56), (0.24, -0.02), (0.58, -0.32), (0.42, 0.42)
_CROWN = QPolygonF([QPointF(x, y) for x, y in _CORNERS])
_RIM, _CROWN_LINE = 0.13, 0.12


def pen(width: float, colour: QColor = BLACK) -> QPen:
    return QPen(colour, width, c=Qt.PenCapStyle.FlatCap, j=Qt.PenJoinStyle.MiterJoin)


class Rule(NamedTuple):
    """A line, in a place with no width or no height; else a frame."""

    weight: float = THIN
    is_dotted: bool = False

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        line = pen(self.weight)
        if self.is_dotted:
            line.setDashPattern([1, 3])
        painter.setPen(line)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if rect.isEmpty():
            painter.drawLine(rect.topLeft(), rect.bottomRight())
        else:
            painter.drawRect(rect)


class Shade(NamedTuple):
    lightness: int = 236

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(rect, QColor(self.lightness, self.lightness, self.lightness))


class Disc(NamedTuple):
    """A piece, as large as fits. A king's crown is white on either side, so that no white piece looks dark."""

    piece: Piece

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        radius = min(rect.width(), rect.height()) / 2
        painter.save()
        painter.translate(rect.center())
        painter.scale(radius, radius)
        painter.setPen(pen(_RIM))
        painter.setBrush(WHITE if self.piece.side == Side.WHITE else BLACK)
        painter.drawEllipse(QPointF(), 1 - _RIM / 2, 1 - _RIM / 2)
        if self.piece.is_king:
            outline = QPen(BLACK, _CROWN_LINE, j=Qt.PenJoinStyle.RoundJoin)
            painter.setPen(outline if self.piece.side == Side.WHITE else QPen(Qt.PenStyle.NoPen))
            painter.setBrush(WHITE)
            painter.drawPolygon(_CROWN)
        painter.restore()
