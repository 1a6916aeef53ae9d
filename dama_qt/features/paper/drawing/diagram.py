"""A position in lines alone, which a photocopy keeps. White is at the bottom in every language."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF, QTransform

from dama_engine import Position
from dama_qt.board.drawings import Drawing
from dama_qt.features.paper.drawing.shapes import BLACK, THICK, THIN, WHITE, Disc, Rule, pen
from dama_qt.features.paper.drawing.text import SMALL, Align, Text

LETTERS = 44  # the room that the coordinates take, outside the board, to its left and below it

# In squares.
_PIECE_INSET = 0.11
_ARROW_SHAFT, _ARROW_HEAD, _ARROW_BARB = 0.04, 0.34, 0.16


class Diagram(NamedTuple):
    position: Position
    drawings: tuple[Drawing, ...] = ()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        side = rect.width() / 8
        for step in range(1, 8):
            Rule(THIN).paint(painter, QRectF(rect.left() + step * side, rect.top(), 0, rect.height()))
            Rule(THIN).paint(painter, QRectF(rect.left(), rect.top() + step * side, rect.width(), 0))
        Rule(THICK).paint(painter, rect)
        for step, letter in enumerate("abcdefgh"):
            below = QRectF(rect.left() + step * side, rect.bottom(), side, LETTERS)
            beside = QRectF(rect.left() - LETTERS, rect.top() + step * side, LETTERS, side)
            Text(letter, SMALL, Align.CENTRE, False).paint(painter, below)
            Text(str(8 - step), SMALL, Align.CENTRE, False).paint(painter, beside)
        for square, piece in self.position.pieces().items():
            Disc(piece).paint(painter, _square(rect, square, _PIECE_INSET))
        for drawing in self.drawings:
            if drawing.start == drawing.end:
                Rule(THICK).paint(painter, _square(rect, drawing.start, 0.04))
            else:
                line = QLineF(_square(rect, drawing.start).center(), _square(rect, drawing.end).center())
                _paint_arrow(painter, line, side)


def _square(board: QRectF, square: int, inset: float = 0) -> QRectF:
    side, (row, file) = board.width() / 8, divmod(square, 8)
    corner = board.topLeft() + QPointF(file + inset, 7 - row + inset) * side
    return QRectF(corner.x(), corner.y(), side * (1 - 2 * inset), side * (1 - 2 * inset))


def _paint_arrow(painter: QPainter, line: QLineF, side: float) -> None:
    """From rim to rim, so that it hides no crown, and edged in white, so that it shows on a black piece."""
    tail, tip = 0.3, line.length() / side - 0.15
    half = [(tail, _ARROW_SHAFT), (tip - _ARROW_HEAD, _ARROW_SHAFT), (tip - _ARROW_HEAD, _ARROW_BARB)]
    corners = [*half, (tip, 0), *((x, -y) for x, y in reversed(half))]
    place = QTransform().translate(line.x1(), line.y1()).rotate(-line.angle()).scale(side, side)
    path = QPainterPath()
    path.addPolygon(place.map(QPolygonF([QPointF(x, y) for x, y in corners])))
    path.closeSubpath()
    edge = pen(THICK, WHITE)
    edge.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.strokePath(path, edge)
    painter.fillPath(path, BLACK)
