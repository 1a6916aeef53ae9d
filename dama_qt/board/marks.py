"""What is drawn on the wood to guide the player. Each kind of mark has a shape of its own."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker, QPen, QPolygonF

from dama_engine import Move
from dama_qt.board.geometry import grown, square_centre, square_rect
from dama_qt.board.wood import shade, shine
from dama_qt.ui.theme import BoardStyle

_SHAFT = 14.0
_HEAD_LENGTH = 34.0
_HEAD_WIDTH = 42.0
_TAIL_GAP = 24.0
_PREMOVE = "#2f6fdb"  # a colour that no other mark has


class Marks(NamedTuple):
    """The marks that lie under the pieces."""

    last_move: Move | None = None
    entered: tuple[int, ...] = ()
    next_hops: frozenset[int] = frozenset()
    shortcuts: frozenset[int] = frozenset()
    must_capture: frozenset[int] = frozenset()
    hovered: int | None = None
    premove: Move | None = None


def paint_marks(painter: QPainter, marks: Marks, style: BoardStyle, flipped: bool) -> None:
    """Paint `marks` in board space."""
    painter.save()
    # Unsmoothed, a tint ends exactly where its square does.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    if marks.last_move:
        for square in {marks.last_move.start, marks.last_move.end}:
            painter.fillRect(square_rect(square, flipped), QColor(style.last_move))
    for square in {*marks.entered, *([] if marks.hovered is None else [marks.hovered])}:
        painter.fillRect(square_rect(square, flipped), QColor(style.selection))

    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if marks.last_move:
        _paint_last_move(painter, marks.last_move, flipped)
    if marks.entered:
        painter.setPen(QPen(QColor(QColor(style.target).rgb()), 6, j=Qt.PenJoinStyle.MiterJoin))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(grown(square_rect(marks.entered[-1], flipped), -3))
    if marks.last_move and marks.last_move.captured and not marks.entered:
        _paint_trail(painter, marks.last_move, flipped)
    if marks.premove:
        _paint_premove(painter, marks.premove, flipped)
    for square in marks.must_capture:
        _paint_brackets(painter, square_centre(square, flipped), QColor(style.must_capture))
    painter.setPen(QPen(shine(0.45), 1.5))
    painter.setBrush(QColor(style.target))
    for square in marks.next_hops:
        painter.drawEllipse(square_centre(square, flipped), 14, 14)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for pen in (QPen(shine(0.5), 7.5), QPen(QColor(style.target), 4.5)):
        painter.setPen(pen)
        for square in marks.shortcuts:
            # Wide enough to show around a victim that still stands where the route ends.
            painter.drawEllipse(square_centre(square, flipped), 44, 44)
    painter.restore()


def paint_route(painter: QPainter, route: Sequence[int], style: BoardStyle, flipped: bool, width: float = 1) -> None:
    """Paint an arrow through every square of `route`, with a stud on each landing on the way."""
    points = [square_centre(square, flipped) for square in route]
    arrow = arrow_outline(points, width)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(shine(0.75), 1.6, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(QColor(style.arrow))
    painter.drawPath(arrow)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(shine(0.95))
    for point in points[1:-1]:
        painter.drawEllipse(point, 4 * width, 4 * width)
    painter.restore()


def arrow_outline(points: list[QPointF], width: float = 1, dashes: Sequence[float] = ()) -> QPainterPath:
    """Return one outline, so that an arrow which crosses itself is no darker there."""
    tip = points[-1]
    forward = _direction(points[-2], tip)
    across = QPointF(-forward.y(), forward.x()) * (width * _HEAD_WIDTH / 2)
    neck = tip - forward * (_HEAD_LENGTH - 8)
    line = QPainterPath(points[0] + _direction(points[0], points[1]) * _TAIL_GAP)
    for point in [*points[1:-1], neck]:
        line.lineTo(point)
    stroker = QPainterPathStroker()
    stroker.setWidth(width * _SHAFT)
    stroker.setCapStyle(Qt.PenCapStyle.FlatCap if dashes else Qt.PenCapStyle.RoundCap)
    if dashes:
        stroker.setDashPattern(list(dashes))
    stroker.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    head = QPainterPath()
    head.addPolygon(QPolygonF([neck + across, neck + forward * _HEAD_LENGTH, neck - across]))
    head.closeSubpath()
    return stroker.createStroke(line).united(head)


def _direction(start: QPointF, end: QPointF) -> QPointF:
    return (end - start) / QLineF(start, end).length()


def _paint_last_move(painter: QPainter, move: Move, flipped: bool) -> None:
    """Outline both squares, and point from the one that was left."""
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(shade(0.5), 2, j=Qt.PenJoinStyle.MiterJoin))
    for square in {move.start, move.end}:
        painter.drawRect(grown(square_rect(square, flipped), -2))
    centre = square_centre(move.start, flipped)
    forward = _direction(centre, square_centre(move.route[1], flipped)) * 6
    across = QPointF(-forward.y(), forward.x()) * 2
    painter.setPen(QPen(shade(0.5), 5, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    painter.drawPolyline([centre - forward + across, centre + forward, centre - forward - across])


def _paint_premove(painter: QPainter, move: Move, flipped: bool) -> None:
    """Dashed, since the move is not yet made."""
    tint = QColor(_PREMOVE)
    tint.setAlphaF(0.45)
    painter.setBrush(tint)
    painter.setPen(QPen(shine(0.9), 4, Qt.PenStyle.DashLine))
    for square in move.start, move.end:
        painter.drawRect(grown(square_rect(square, flipped), -2))


def _paint_trail(painter: QPainter, move: Move, flipped: bool) -> None:
    """Show where the last capture went, with a cross for each piece it took."""
    pen = QPen(shade(0.42), 4, c=Qt.PenCapStyle.RoundCap)
    pen.setDashPattern([0.01, 3])
    painter.setPen(pen)
    painter.drawPolyline([square_centre(square, flipped) for square in move.route])
    for square in move.captured:
        cross = QPainterPath()
        for slope in (-10, 10):
            cross.moveTo(-10, -slope)
            cross.lineTo(10, slope)
        cross.translate(square_centre(square, flipped))
        painter.strokePath(cross, QPen(shade(0.5), 5, c=Qt.PenCapStyle.RoundCap))


def _paint_brackets(painter: QPainter, centre: QPointF, colour: QColor) -> None:
    brackets = QPainterPath()
    for x in (-45, 45):
        for y in (-45, 45):
            brackets.moveTo(x, 0.55 * y)
            brackets.lineTo(x, y)
            brackets.lineTo(0.55 * x, y)
    brackets.translate(centre)
    for ink, width in ((shine(0.6), 7.5), (colour, 5.0)):
        pen = QPen(ink, width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
        painter.strokePath(brackets, pen)
