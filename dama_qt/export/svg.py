"""A diagram of shapes alone, for print: flat colours stand in for the wood, and letters are outlines."""

from PySide6.QtCore import QBuffer, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtSvg import QSvgGenerator

from dama_engine import Piece, Side
from dama_qt.board.drawings import paint_drawings
from dama_qt.board.geometry import FRAME, SQUARES_RECT, grown, square_centre, square_rect
from dama_qt.board.marks import Marks, paint_marks
from dama_qt.board.pieces import paint_crown
from dama_qt.board.surface import paint_coordinates
from dama_qt.board.wood import blend, shade
from dama_qt.export.picture import Picture
from dama_qt.theme import LIGHT, Wood

_STYLE = LIGHT.board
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
    with QPainter(generator) as painter:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_flat(_STYLE.frame))
        painter.drawRoundedRect(outline, 9, 9)
        painter.fillRect(SQUARES_RECT, _flat(_STYLE.light_squares))
        for square in range(64):
            if sum(divmod(square, 8)) % 2 == 0:
                painter.fillRect(square_rect(square, picture.flipped), _flat(_STYLE.dark_squares))
        paint_coordinates(painter, _STYLE, picture.flipped, _LETTERED_FOR)
        paint_marks(painter, Marks(picture.last_move), _STYLE, picture.flipped)
        for square, piece in picture.position.pieces().items():
            _paint_piece(painter, square_centre(square, picture.flipped), piece)
        paint_drawings(painter, picture.drawings, picture.flipped)
    return bytes(buffer.data().data())


def _flat(wood: Wood) -> QColor:
    return blend(wood.dark, wood.pale, 0.7)


def _paint_piece(painter: QPainter, centre: QPointF, piece: Piece) -> None:
    colour = _flat(_STYLE.white_pieces if piece.side == Side.WHITE else _STYLE.black_pieces)
    painter.save()
    painter.translate(centre)
    painter.setBrush(colour)
    painter.setPen(QPen(shade(0.9), 2.5))
    painter.drawEllipse(QPointF(), 39, 39)
    if piece.is_king:
        paint_crown(painter)
    else:
        painter.setPen(QPen(blend(colour, "#94785a", 0.6), 2))
        for radius in 28, 17:
            painter.drawEllipse(QPointF(), radius, radius)
    painter.restore()
