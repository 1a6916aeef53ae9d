"""A picture of the board in pixels."""

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter

from dama_qt.board.diagram import paint_diagram
from dama_qt.board.picture import Picture

DIAGRAM_PIXELS = 1095


def to_image(picture: Picture, pixels: int = DIAGRAM_PIXELS) -> QImage:
    """On white, since many programs paste a transparent ground as black."""
    image = QImage(pixels, pixels, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        last_move, drawings, flipped = picture.last_move, picture.drawings, picture.flipped
        paint_diagram(
            painter,
            image.rect(),
            picture.position,
            picture.theme,
            flipped=flipped,
            last_move=last_move,
            drawings=drawings,
        )
    return image


def to_png(picture: Picture) -> bytes:
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"png")
    if not writer.write(to_image(picture)):
        raise OSError(None, writer.errorString())
    return bytes(buffer.data().data())
