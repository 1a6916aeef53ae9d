"""A board as it is shared, and its picture in pixels."""

from dataclasses import dataclass, field

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter

from dama_engine import Move, Position
from dama_qt.board.drawings import Drawing, paint_drawings
from dama_qt.board.geometry import fit_board, square_rect
from dama_qt.board.marks import Marks, paint_marks
from dama_qt.board.pieces import paint_piece
from dama_qt.board.surface import paint_surface
from dama_qt.ui.appearance import paper_theme
from dama_qt.ui.theme import Theme

DIAGRAM_PIXELS = 1095


@dataclass(frozen=True, slots=True)
class Picture:
    position: Position
    last_move: Move | None = None
    drawings: tuple[Drawing, ...] = ()
    flipped: bool = False
    theme: Theme = field(default_factory=paper_theme)


def to_image(picture: Picture, pixels: int = DIAGRAM_PIXELS) -> QImage:
    """On white, since many programs paste a transparent ground as black."""
    image = QImage(pixels, pixels, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.setTransform(fit_board(QRectF(image.rect()), 1))
        paint_surface(painter, picture.theme.board, picture.flipped)
        paint_marks(painter, Marks(picture.last_move), picture.theme.board, picture.flipped)
        for square, piece in picture.position.pieces().items():
            paint_piece(painter, square_rect(square, picture.flipped), piece, picture.theme)
        paint_drawings(painter, picture.drawings, picture.flipped)
    return image


def to_png(picture: Picture) -> bytes:
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"png")
    if not writer.write(to_image(picture)):
        raise OSError(None, writer.errorString())
    return bytes(buffer.data().data())
