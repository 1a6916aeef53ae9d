"""Board space, in which all painting is done, and how it is laid on the device's pixels.

A square is `SQUARE` units wide, and the origin is the top left corner of the top left square.
"""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter, QTransform

SQUARE = 100.0
FRAME = 46.0
SHADOW = 10.0

SQUARES_RECT = QRectF(0, 0, 8 * SQUARE, 8 * SQUARE)


def grown(rect: QRectF, margin: float) -> QRectF:
    """Return `rect` with `margin` added on every side."""
    return rect.adjusted(-margin, -margin, margin, margin)


BOARD_RECT = grown(SQUARES_RECT, FRAME + SHADOW)


def square_rect(square: int, flipped: bool) -> QRectF:
    """Return where `square` lies, with White at the bottom unless `flipped`."""
    rank, file = divmod(63 - square if flipped else square, 8)
    return QRectF(file * SQUARE, (7 - rank) * SQUARE, SQUARE, SQUARE)


def square_centre(square: int, flipped: bool) -> QPointF:
    """Return the middle of `square`."""
    return square_rect(square, flipped).center()


def square_at(point: QPointF, flipped: bool) -> int | None:
    """Return the square under `point`, or None off the squares."""
    column, row = math.floor(point.x() / SQUARE), math.floor(point.y() / SQUARE)
    if not (0 <= column < 8 and 0 <= row < 8):
        return None
    square = (7 - row) * 8 + column
    return 63 - square if flipped else square


def fit_board(rect: QRectF, pixel_ratio: float) -> QTransform:
    """Map board space to the middle of `rect`, with every square on whole device pixels."""
    side = min(rect.width(), rect.height()) * pixel_ratio
    pixels = max(1, int(side * SQUARE / BOARD_RECT.width()))
    left = round(rect.center().x() * pixel_ratio - 4 * pixels) / pixel_ratio
    top = round(rect.center().y() * pixel_ratio - 4 * pixels) / pixel_ratio
    scale = pixels / pixel_ratio / SQUARE
    return QTransform(scale, 0, 0, scale, left, top)


def device_scale(painter: QPainter) -> float:
    """Return how many device pixels one of the painter's units covers."""
    transform = painter.deviceTransform()
    return math.hypot(transform.m11(), transform.m12())


def blit(painter: QPainter, centre: QPointF, image: QImage) -> None:
    """Draw `image` about `centre`, pixel for pixel, since any resampling would blur it."""
    to_device = painter.deviceTransform()
    middle = to_device.map(centre)
    # The bias keeps an exact half from rounding one way for the board and the other for a piece.
    left = math.floor(middle.x() - image.width() / 2 + 0.501)
    top = math.floor(middle.y() - image.height() / 2 + 0.501)
    target = QRectF(left, top, image.width(), image.height())
    painter.drawImage(to_device.inverted()[0].mapRect(target), image)


def blank_image(side: int) -> QImage:
    """Return a transparent square image."""
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    return image
