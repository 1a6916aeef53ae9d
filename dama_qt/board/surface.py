"""The empty board: wooden squares in an inlaid frame, painted once for each size."""

import math
import random
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
)

from dama_engine import square_name
from dama_qt.board.geometry import (
    FRAME,
    SHADOW,
    SQUARE,
    SQUARES_RECT,
    blank_image,
    blit,
    device_scale,
    grown,
    square_centre,
    square_rect,
)
from dama_qt.board.wood import flat, shade, shine, wood_brush
from dama_qt.ui.theme import BoardStyle

_OUTER_RECT = grown(SQUARES_RECT, FRAME)
_CORNER_RADIUS = 9.0
_BAND = 9.0  # The width of the inlay around the squares.
_LETTERING = 26.5  # From the squares to the middle of the coordinates.
_SMALLEST_LETTERED = 22  # Pixels to a square; below this the coordinates would be specks.
_HALF = 4 * SQUARE


def paint_surface(painter: QPainter, style: BoardStyle, flipped: bool) -> None:
    """Paint the empty board in board space."""
    pixels = max(1, round(device_scale(painter) * SQUARE))
    blit(painter, SQUARES_RECT.center(), _surface(style, flipped, pixels))


@lru_cache(maxsize=4)
def _surface(style: BoardStyle, flipped: bool, pixels: int) -> QImage:
    margin = math.ceil((FRAME + SHADOW) * pixels / SQUARE)
    image = blank_image(8 * pixels + 2 * margin)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(margin, margin)
        painter.scale(pixels / SQUARE, pixels / SQUARE)
        painter.setPen(Qt.PenStyle.NoPen)
        (paint_flat_surface if style.is_flat else _paint_woodwork)(painter, style, flipped)
        if pixels >= _SMALLEST_LETTERED:
            paint_coordinates(painter, style, flipped, pixels)
    return image


def paint_flat_surface(painter: QPainter, style: BoardStyle, flipped: bool) -> None:
    """Paint the empty board in plain colours, without its letters."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(flat(style.frame))
    painter.drawRoundedRect(_OUTER_RECT, _CORNER_RADIUS, _CORNER_RADIUS)
    painter.fillRect(SQUARES_RECT, flat(style.light_squares))
    for square in range(64):
        if sum(divmod(square, 8)) % 2 == 0:
            painter.fillRect(square_rect(square, flipped), flat(style.dark_squares))
    _paint_grid(painter, style)


def _paint_woodwork(painter: QPainter, style: BoardStyle, flipped: bool) -> None:
    _paint_drop_shadow(painter)
    # A dark ground, or the window would show where the rails meet.
    painter.setBrush(QColor(style.frame.dark))
    painter.drawRoundedRect(grown(_OUTER_RECT, -1), _CORNER_RADIUS, _CORNER_RADIUS)
    for side in range(4):
        painter.save()
        painter.translate(_HALF, _HALF)
        painter.rotate(90 * side)
        _paint_rail(painter, style, side)
        painter.restore()
    if style.light_squares == style.dark_squares:
        painter.fillRect(SQUARES_RECT, wood_brush(style.light_squares, "plank", 90))
    else:
        _paint_squares(painter, style, flipped)
    varnish = QLinearGradient(SQUARES_RECT.topLeft(), SQUARES_RECT.bottomRight())
    varnish.setStops([(0, shine(0.10)), (0.45, shine(0)), (0.55, shade(0)), (1, shade(0.09))])
    painter.fillRect(SQUARES_RECT, varnish)
    _paint_grid(painter, style)
    _paint_inlay(painter, style)


def _paint_drop_shadow(painter: QPainter) -> None:
    hollow = grown(_OUTER_RECT, -_CORNER_RADIUS)
    for spread in range(1, 8):
        ring = QPainterPath()
        radius = _CORNER_RADIUS + spread
        ring.addRoundedRect(grown(_OUTER_RECT, spread - 1).translated(0, 3), radius, radius)
        ring.addRect(hollow)
        painter.fillPath(ring, shade(0.13 - 0.016 * spread))


def _paint_rail(painter: QPainter, style: BoardStyle, side: int) -> None:
    """Paint the top rail about the board's middle; the caller turns it into the other three."""
    outer, inner = _HALF + FRAME, _HALF - 1
    outline = QPainterPath()
    outline.addRoundedRect(-outer, -outer, 2 * outer, 2 * outer, _CORNER_RADIUS, _CORNER_RADIUS)
    corners = [(-outer - 1, -outer - 1), (outer + 1, -outer - 1), (inner, -inner), (-inner, -inner)]
    mitred = QPainterPath()
    mitred.addPolygon(QPolygonF([QPointF(x, y) for x, y in corners]))
    rail = outline.intersected(mitred)
    painter.fillPath(rail, wood_brush(style.frame, f"rail {side}"))

    # The light comes from the top left.
    edge = (shine(0.34), shade(0.40), shade(0.60), shine(0.20))[side]
    clear = QColor(edge.red(), edge.green(), edge.blue(), 0)
    moulding = QLinearGradient(0, -outer, 0, -_HALF)
    moulding.setStops([(0, shade(0.6)), (0.04, edge), (0.17, clear), (0.4, shine(0.03)), (1, shade(0.2))])
    painter.fillPath(rail, moulding)


def _paint_squares(painter: QPainter, style: BoardStyle, flipped: bool) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    chance = random.Random("squares")
    for square in range(64):
        is_dark = sum(divmod(square, 8)) % 2 == 0
        wood = style.dark_squares if is_dark else style.light_squares
        angle = (0 if is_dark else 90) + chance.uniform(-3, 3)
        rect = square_rect(square, flipped)
        painter.fillRect(rect, wood_brush(wood, f"square {square}", angle))
        painter.fillRect(rect, shade(chance.uniform(0, 0.05)))
    painter.restore()


def _paint_grid(painter: QPainter, style: BoardStyle) -> None:
    width, colour = style.grid_width, QColor(style.grid)
    for line in range(1, 8):
        painter.fillRect(QRectF(line * SQUARE - width / 2, 0, width, 8 * SQUARE), colour)
        painter.fillRect(QRectF(0, line * SQUARE - width / 2, 8 * SQUARE, width), colour)


def _paint_inlay(painter: QPainter, style: BoardStyle) -> None:
    """Inlay a band of lozenges between two strings, and an eight-pointed star in each corner."""
    inlay = QColor(style.inlay)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for distance, width, colour in (
        (_BAND / 2, _BAND + 2, shade(0.72)),
        (1.0, 1.0, inlay.darker(125)),
        (_BAND, 1.0, inlay.darker(125)),
    ):
        painter.setPen(QPen(colour, width, j=Qt.PenJoinStyle.MiterJoin))
        painter.drawRect(grown(SQUARES_RECT, distance))

    painter.setPen(Qt.PenStyle.NoPen)
    middle = _HALF + (_BAND + 1) / 2
    lozenge = QPolygonF([QPointF(-5.2, 0), QPointF(0, -2.5), QPointF(5.2, 0), QPointF(0, 2.5)])
    corner = QPointF(1, 1) * (_HALF + _LETTERING)
    painter.save()
    painter.translate(_HALF, _HALF)
    for _side in range(4):
        painter.rotate(90)
        for index in range(64):
            painter.setBrush(inlay.darker(112 if index % 2 else 175))
            painter.drawPolygon(lozenge.translated((index + 0.5) * SQUARE / 8 - _HALF, middle))
        painter.setBrush(inlay.darker(112))
        painter.drawPolygon(_star(10.5).translated(corner))
        painter.setBrush(QColor(style.frame.dark))
        painter.drawPolygon(_star(5.5).translated(corner))
    painter.restore()


def _star(radius: float) -> QPolygonF:
    """Return the outline of two squares, one turned by 45 degrees."""
    notch = radius * math.cos(math.pi / 4) / math.cos(math.pi / 8)
    return QPolygonF(
        [
            QPointF(math.cos(point * math.pi / 8), math.sin(point * math.pi / 8)) * (notch if point % 2 else radius)
            for point in range(16)
        ]
    )


def paint_coordinates(painter: QPainter, style: BoardStyle, flipped: bool, pixels: int) -> None:
    """Letter the frame of a board that has `pixels` to a square."""
    # On a small board the letters take more of the frame, to stay legible.
    size = 28 if style.is_flat else min(28, max(19, round(12 * SQUARE / pixels)))
    font = QFont()
    font.setPixelSize(size)
    font.setWeight(QFont.Weight.DemiBold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    lettering = QPainterPath()
    for diagonal in range(0, 64, 9):
        file, rank = list(square_name(diagonal))
        centre = square_centre(diagonal, flipped)
        for edge in (-_LETTERING, 8 * SQUARE + _LETTERING):
            for text, x, baseline in ((file, centre.x(), edge + 0.29 * size), (rank, edge, centre.y() + 0.36 * size)):
                glyph = QPainterPath()
                glyph.addText(0, 0, font, text)
                lettering.addPath(glyph.translated(x - glyph.boundingRect().center().x(), baseline))
    painter.fillPath(lettering.translated(-0.6, -0.9), shade(0.8))
    painter.fillPath(lettering, QColor(style.inlay))
