"""The opponents' emblems: a drawing in a metal rim, with a tick once the opponent is beaten."""

from enum import IntEnum
from importlib.resources import files

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QLinearGradient, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QSizePolicy, QWidget

from dama_engine import Level
from dama_qt.ui.zoom import text_scale, zoom_of

CUP = 0  # in place of a level: the winner's emblem
_DRAWINGS = ("cup", "chick", "tea", "scales", "horse", "arch", "lantern", "fox", "anchor", "beads", "turban")
_GRID = 64  # the drawings' view box
_BRONZE, _SILVER, _GOLD = ("#e8b184", "#8f5630"), ("#f4f5f7", "#868d98"), ("#ffe9a0", "#b9831c")
_GREEN, _WHITE = "#1f8a5b", "#ffffff"


class Tick(IntEnum):
    """The best that a player has done against an opponent."""

    NONE = 0
    HELPED = 1
    UNAIDED = 2


def paint_emblem(painter: QPainter, square: QRectF, level: int, tick: Tick = Tick.NONE) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(square.topLeft())
    painter.scale(square.width() / _GRID, square.height() / _GRID)
    drawing = files("dama_resources") / "art" / f"emblem_{_DRAWINGS[level]}.svg"
    QSvgRenderer(drawing.read_bytes()).render(painter, QRectF(0, 0, _GRID, _GRID))
    _paint_rim(painter, _GOLD if level in (CUP, 9, 10) else _SILVER if level >= Level.MEDIUM else _BRONZE)
    if tick:
        _paint_tick(painter, tick)
    painter.restore()


def emblem_icon(level: int) -> QIcon:
    pixmap = QPixmap(2 * _GRID, 2 * _GRID)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        paint_emblem(painter, QRectF(pixmap.rect()), level)
    return QIcon(pixmap)


def _paint_rim(painter: QPainter, metal: tuple[str, str]) -> None:
    sheen = QLinearGradient(12, 0, _GRID - 12, _GRID)
    for place, colour in enumerate(metal):
        sheen.setColorAt(place, QColor(colour))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    shade = QPen(QColor(0, 0, 0, 80), 0.9)
    for pen, radius in (QPen(sheen, 3.4), 29.7), (shade, 27.8), (shade, 31.4):
        painter.setPen(pen)
        painter.drawEllipse(QPointF(_GRID / 2, _GRID / 2), radius, radius)


def _paint_tick(painter: QPainter, tick: Tick) -> None:
    """Filled for a win without help, and hollow for one with it."""
    fill, ink = (_GREEN, _WHITE) if tick == Tick.UNAIDED else (_WHITE, _GREEN)
    painter.setBrush(QColor(fill))
    painter.setPen(QPen(QColor(ink), 2))
    painter.drawEllipse(QPointF(52, 52), 11, 11)
    painter.setPen(QPen(QColor(ink), 3.2, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    painter.drawPolyline([QPointF(46.5, 52.5), QPointF(50.5, 56.5), QPointF(57.5, 48)])


class Emblem(QWidget):
    def __init__(self, size: int, level: int = Level.EASY) -> None:
        super().__init__()
        self.level, self.tick = level, Tick.NONE
        self._size = size
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_opponent(self, level: int, tick: Tick = Tick.NONE) -> None:
        if (level, tick) != (self.level, self.tick):
            self.level, self.tick = level, tick
            self.update()

    def sizeHint(self) -> QSize:
        size = round(self._size * zoom_of(self) / text_scale())  # large text needs the room more
        return QSize(size, size)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_emblem(painter, QRectF(self.rect()), self.level, self.tick)
