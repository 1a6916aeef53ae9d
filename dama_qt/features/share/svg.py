"""A diagram of shapes alone, for print: flat colours stand in for the wood, and letters are outlines."""

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgGenerator

from dama_qt.board.drawings import paint_drawings
from dama_qt.board.geometry import FRAME, SQUARES_RECT, grown, square_centre
from dama_qt.board.marks import Marks, paint_marks
from dama_qt.board.picture import Picture
from dama_qt.board.pieces import paint_flat_piece
from dama_qt.board.surface import paint_coordinates, paint_flat_surface

_LETTERED_FOR = 50  # pixels to a square: large letters, since a diagram is printed small


def to_svg(picture: Picture) -> bytes:
    outline = grown(SQUARES_RECT, FRAME)
    buffer, generator = QBuffer(), QSvgGenerator()
    generator.setOutputDevice(buffer)
    generator.setResolution(192)
    generator.setSize(outline.size().toSize())
    generator.setViewBox(outline)
    generator.setTitle(picture.position.fen)
    generator.setDescription("Dama")
    style = picture.theme.board
    with QPainter(generator) as painter:
        paint_flat_surface(painter, style, picture.flipped)
        paint_coordinates(painter, style, picture.flipped, _LETTERED_FOR)
        paint_marks(painter, Marks(picture.last_move), style, picture.flipped)
        for square, piece in picture.position.pieces().items():
            painter.save()
            painter.translate(square_centre(square, picture.flipped))
            paint_flat_piece(painter, piece, style)
            painter.restore()
        paint_drawings(painter, picture.drawings, picture.flipped)
    return bytes(buffer.data().data())
