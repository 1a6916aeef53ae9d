"""What the engine or the coach lays over the pieces: routes, a piece to move, and a badge."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QTransform

from dama_qt.board.geometry import square_centre
from dama_qt.board.marks import arrow_outline, paint_route
from dama_qt.board.wood import shade, shine
from dama_qt.ui.theme import BoardStyle

_BADGE_RADIUS = 21.0
_BADGE_OFFSET = QPointF(36, -36)
_SIGNS: dict[str, list[list[tuple[float, float]]]] = {  # as strokes, because not every font has them
    "✓": [[(-9, 1), (-3, 7.5), (9, -7)]],
    "✗": [[(-7.5, -7.5), (7.5, 7.5)], [(-7.5, 7.5), (7.5, -7.5)]],
}


class Badge(NamedTuple):
    square: int
    text: str
    colour: str


class Advice(NamedTuple):
    routes: tuple[tuple[int, ...], ...] = ()  # the best first
    is_threat: bool = False
    piece: int | None = None
    badge: Badge | None = None
    hint: tuple[int, ...] = ()  # a route that is drawn over all the rest


def paint_advice(painter: QPainter, advice: Advice, style: BoardStyle, flipped: bool) -> None:
    """Paint in board space."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if advice.piece is not None:
        _paint_halo(painter, square_centre(advice.piece, flipped), QColor(style.arrow))
    for rank, route in reversed(list(enumerate(advice.routes))):
        width = max(0.5, 0.68**rank)
        painter.setOpacity(max(0.55, 0.72**rank))
        if advice.is_threat:
            points = [square_centre(square, flipped) for square in route]
            painter.setPen(QPen(shine(0.75), 1.6, j=Qt.PenJoinStyle.RoundJoin))
            painter.setBrush(QColor(style.must_capture))
            painter.drawPath(arrow_outline(points, width, dashes=(1.3, 0.6)))
        else:
            paint_route(painter, route, style, flipped, width)
    painter.setOpacity(1)
    if badge := advice.badge:
        painter.translate(square_centre(badge.square, flipped) + _BADGE_OFFSET)
        _paint_badge(painter, badge.text, QColor(badge.colour or style.arrow))
    painter.restore()
    if advice.hint:
        paint_route(painter, advice.hint, style, flipped)


def _paint_halo(painter: QPainter, centre: QPointF, colour: QColor) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for pen in (QPen(shine(0.9), 11), QPen(QColor(colour.rgb()), 7)):
        painter.setPen(pen)
        painter.drawEllipse(centre, 45, 45)


def _paint_badge(painter: QPainter, text: str, colour: QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(shade(0.35))
    painter.drawEllipse(QPointF(1, 2), _BADGE_RADIUS + 2, _BADGE_RADIUS + 2)
    painter.setPen(QPen(shine(1), 2))
    painter.setBrush(QColor(colour.rgb()))
    painter.drawEllipse(QPointF(), _BADGE_RADIUS, _BADGE_RADIUS)
    ink = QColor("black" if colour.lightnessF() > 0.62 else "white")
    if text in _SIGNS:
        painter.setPen(QPen(ink, 5, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        for stroke in _SIGNS[text]:
            painter.drawPolyline([QPointF(x, y) for x, y in stroke])
        return
    font = QFont()
    font.setPixelSize(28)
    font.setBold(True)
    glyphs = QPainterPath()
    glyphs.addText(0, 0, font, f"\u202d{text}\u202c")  # "?!" keeps its order in any language
    bounds = glyphs.boundingRect()
    scale = min(1.0, 1.4 * _BADGE_RADIUS / max(1.0, bounds.width()))
    painter.fillPath(QTransform.fromScale(scale, scale).map(glyphs.translated(-bounds.center())), ink)
