"""Still pictures of a position, painted by the same code as the live board."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QImage, QPainter

from dama_engine import Move, Position
from dama_qt.board.drawings import Drawing, paint_drawings
from dama_qt.board.geometry import blank_image, device_scale, fit_board, square_rect
from dama_qt.board.marks import Marks, paint_marks, paint_route
from dama_qt.board.pieces import paint_piece
from dama_qt.board.surface import paint_surface
from dama_qt.ui.theme import Theme


def paint_diagram(
    painter: QPainter,
    rect: QRectF | QRect,
    position: Position,
    theme: Theme,
    *,
    flipped: bool = False,
    routes: Iterable[Move | Sequence[int]] = (),
    last_move: Move | None = None,
    drawings: Iterable[Drawing] = (),
) -> None:
    """Paint `position` in the middle of `rect`, with an arrow for each move or row of squares."""
    painter.save()
    painter.setTransform(fit_board(QRectF(rect), device_scale(painter)), combine=True)
    paint_surface(painter, theme.board, flipped)
    paint_marks(painter, Marks(last_move), theme.board, flipped)
    for square, piece in position.pieces().items():
        paint_piece(painter, square_rect(square, flipped), piece, theme)
    paint_drawings(painter, drawings, flipped)
    for route in routes:
        squares = route.route if isinstance(route, Move) else route
        paint_route(painter, squares, theme.board, flipped)
    painter.restore()


def diagram_image(
    position: Position,
    theme: Theme,
    size: int,
    *,
    flipped: bool = False,
    routes: Iterable[Move | Sequence[int]] = (),
    pixel_ratio: float = 1.0,
) -> QImage:
    """Return a diagram `size` logical pixels wide, on a transparent ground."""
    image = blank_image(round(size * pixel_ratio))
    with QPainter(image) as painter:
        paint_diagram(painter, image.rect(), position, theme, flipped=flipped, routes=routes)
    image.setDevicePixelRatio(pixel_ratio)
    return image
