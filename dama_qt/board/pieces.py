"""Wooden pieces. A king is two of them stacked, with a gilt crown."""

import math
from functools import lru_cache

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QRadialGradient,
)

from dama_engine import Piece, Side
from dama_qt.board.geometry import SQUARE, blank_image, blit, device_scale
from dama_qt.board.wood import blend, flat, shade, shine, wood_brush
from dama_qt.ui.theme import BoardStyle, Theme, Wood

PIECE_EXTENT = 116.0  # A piece with its shadow, in board space.

_RADIUS = 38.0
_TILT = 0.94  # The set is seen from slightly in front, so that a piece shows its side.
_THICKNESS = 7.5
_GOLD = [(0.0, QColor("#fff0b0")), (0.45, QColor("#efbb3f")), (1.0, QColor("#b5791a"))]
_ENAMEL = [(0.0, QColor("#6d120f")), (1.0, QColor("#b02a1e"))]


def paint_piece(painter: QPainter, rect: QRectF | QRect, piece: Piece, theme: Theme) -> None:
    """Paint `piece` as it would stand on a square that filled `rect`."""
    pixels = max(1, round(min(rect.width(), rect.height()) * device_scale(painter)))
    style = theme.board
    sprite = (
        _flat_sprite(style, piece, pixels) if style.is_flat else _sprite(_wood(style, piece), piece.is_king, pixels)
    )
    blit(painter, QRectF(rect).center(), sprite)


def paint_flat_piece(painter: QPainter, piece: Piece, style: BoardStyle) -> None:
    """Paint `piece` about the origin in plain colours, outlined so that it shows on any ground."""
    colour = flat(_wood(style, piece))
    is_pale = colour.lightnessF() > 0.5
    painter.setBrush(colour)
    painter.setPen(QPen(QColor("black" if is_pale else "white"), 4 if is_pale else 2.5))
    painter.drawEllipse(QPointF(), 38, 38)
    if piece.is_king:
        paint_crown(painter)
    else:
        painter.setPen(QPen(blend(colour, "gray", 0.7), 2))
        painter.drawEllipse(QPointF(), 26, 26)


def _wood(style: BoardStyle, piece: Piece) -> Wood:
    return style.white_pieces if piece.side is Side.WHITE else style.black_pieces


@lru_cache(maxsize=48)
def _flat_sprite(style: BoardStyle, piece: Piece, pixels: int) -> QImage:
    image = blank_image(pixels)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(pixels / SQUARE, pixels / SQUARE)
        painter.translate(SQUARE / 2, SQUARE / 2)
        paint_flat_piece(painter, piece, style)
    return image


@lru_cache(maxsize=48)
def _sprite(wood: Wood, is_king: bool, pixels: int) -> QImage:
    side = pixels + 2 * math.ceil(pixels * (PIECE_EXTENT / SQUARE - 1) / 2)
    # Painting at twice the size and halving it keeps the fine turned lines even.
    image = blank_image(2 * side)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(side, side)
        painter.scale(2 * pixels / SQUARE, 2 * pixels / SQUARE * _TILT)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.translate(0, _THICKNESS if is_king else _THICKNESS / 2)
        _paint_shadow(painter)
        _paint_disc(painter, wood)
        if is_king:
            painter.translate(0, -1.5)
            _paint_disc(painter, wood)
            paint_crown(painter)
        else:
            _paint_rings(painter, wood)
    return image.scaled(side, side, mode=Qt.TransformationMode.SmoothTransformation)


def _circle(radius: float, y: float = 0) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(0, y), radius, radius)
    return path


def _lit(radius: float, near: QColor, far: QColor) -> QLinearGradient:
    """Return a gradient across a circle, from the side nearest the light."""
    gradient = QLinearGradient(-0.55 * radius, -0.83 * radius, 0.55 * radius, 0.83 * radius)
    gradient.setStops([(0, near), (1, far)])
    return gradient


def _gloss(wood: Wood) -> tuple[float, float]:
    """Return how strong highlights and shadows must be to look alike on pale and dark wood."""
    return (0.95, 0.42) if QColor(wood.pale).lightnessF() > 0.5 else (0.36, 0.85)


def _paint_shadow(painter: QPainter) -> None:
    for centre, reach, strength in ((QPointF(2, 3), 9.5, 0.50), (QPointF(0.4, 0.8), 2.5, 0.65)):
        radius = _RADIUS + reach
        gradient = QRadialGradient(centre, radius)
        gradient.setStops(
            [
                (1 - 1.6 * reach / radius, shade(strength)),
                (1 - 0.6 * reach / radius, shade(0.28 * strength)),
                (1, shade(0)),
            ]
        )
        painter.setBrush(gradient)
        painter.drawEllipse(centre, radius, radius)


def _paint_disc(painter: QPainter, wood: Wood) -> None:
    """Paint a disc standing on the origin, and move the origin to the middle of its top."""
    light, dark = _gloss(wood)
    painter.translate(0, -_THICKNESS)
    wall = QPainterPath()
    wall.addRoundedRect(-_RADIUS, -_RADIUS, 2 * _RADIUS, 2 * _RADIUS + _THICKNESS, _RADIUS, _RADIUS)
    roundness = QLinearGradient(-_RADIUS, 0, _RADIUS, 0)
    base = blend(wood.dark, "#6b3f12", 0.22)
    roundness.setStops([(0, base.darker(135)), (0.28, blend(base, wood.pale, 0.45)), (1, base.darker(175))])
    painter.strokePath(wall, QPen(shade(0.55), 1.3))
    painter.fillPath(wall, roundness)
    painter.fillPath(_circle(_RADIUS), wood_brush(wood, "piece", 62))
    painter.fillPath(_circle(_RADIUS), _lit(_RADIUS, shine(0.16 * light), shade(0.13 * dark)))
    for radius, width, strength in ((_RADIUS - 1.9, 3.8, 0.35), (_RADIUS - 1.5, 1.4, 0.8)):
        edge = _lit(radius, shine(strength * light), shade(0.45 * strength * dark))
        painter.strokePath(_circle(radius), QPen(edge, width))


def _paint_rings(painter: QPainter, wood: Wood) -> None:
    """Paint the rings and the raised middle of a man's top."""
    light, dark = _gloss(wood)
    painter.fillPath(_circle(28.5), _lit(28.5, shade(0.30 * dark), shine(0.26 * light)))
    for radius, width, strength, rises in (
        (27.2, 3.6, 0.40, False),
        (28.5, 1.4, 1.00, False),
        (19.0, 2.0, 0.85, True),
        (16.8, 1.6, 0.75, False),
        (8.5, 1.5, 0.85, True),
    ):
        bright, dim = shine(strength * light), shade(strength * dark)
        slope = _lit(radius, bright, dim) if rises else _lit(radius, dim, bright)
        painter.strokePath(_circle(radius), QPen(slope, width))
    painter.fillPath(_circle(8), _lit(8, shine(0.45 * light), shade(0.15 * dark)))


def paint_crown(painter: QPainter) -> None:
    """Paint a king's emblem about the origin."""
    gold = QLinearGradient(-10, -20, 10, 20)
    gold.setStops(_GOLD)
    engraving = QPen(QColor("#4a2805"), 3.0, j=Qt.PenJoinStyle.RoundJoin)
    painter.strokePath(_circle(30.5), QPen(shade(0.55), 3.6))
    painter.strokePath(_circle(30.5), QPen(gold, 2.4))

    crown = QPainterPath(QPointF(-15, 9))
    crown.lineTo(-19.5, -9)
    crown.quadTo(-12, 0, -8, -1.5)
    crown.quadTo(-3.5, -4, 0, -15.5)
    crown.quadTo(3.5, -4, 8, -1.5)
    crown.quadTo(12, 0, 19.5, -9)
    crown.lineTo(15, 9)
    crown.closeSubpath()
    crown.setFillRule(Qt.FillRule.WindingFill)
    crown.addRoundedRect(-15.5, 11.5, 31, 5, 2, 2)
    for x, y in ((-19.5, -10), (0, -17), (19.5, -10)):
        crown.addEllipse(QPointF(x, y), 3.1, 3.1)
    painter.strokePath(crown.translated(0.5, 1.1), QPen(shade(0.3), 3))
    painter.strokePath(crown, engraving)
    painter.fillPath(crown, gold)
    jewel = QLinearGradient(0, -1, 0, 6)
    jewel.setStops(_ENAMEL)
    painter.fillPath(_circle(2.9, 2.8), jewel)
