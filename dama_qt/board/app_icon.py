"""The app's own icon, painted by the board's code."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap

from dama_engine import Piece, Side
from dama_qt.board.pieces import paint_piece
from dama_qt.board.wood import wood_brush
from dama_qt.ui.theme import LIGHT

_SIZES = (32, 64, 128)


def app_icon() -> QIcon:
    """Return a white king on a tile of walnut."""
    result = QIcon()
    for size in _SIZES:
        result.addPixmap(app_icon_pixmap(size))
    return result


def app_icon_pixmap(size: int) -> QPixmap:
    """Draw the app's icon `size` pixels wide."""
    pixmap = QPixmap(size, size)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(size / 100, size / 100)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(wood_brush(LIGHT.board.frame, "app icon"))
        painter.drawRoundedRect(QRectF(3, 3, 94, 94), 20, 20)
        paint_piece(painter, QRectF(8, 8, 84, 84), Piece(Side.WHITE, is_king=True), LIGHT)
    return pixmap
