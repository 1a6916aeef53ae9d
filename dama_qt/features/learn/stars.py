"""The stars that a lesson earns, drawn."""

import cmath
import math

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from dama_qt.features.learn.progress import MOST_STARS

_GOLD, _GOLD_EDGE, _UNEARNED = QColor("#f4bd2e"), QColor("#a86f00"), QColor("#8f8a82")  # each shows in both themes
_ICON_SIDE = 96


class Stars(QWidget):
    """A row of three, as tall as so many lines of text. Those not yet earned are hollow."""

    def __init__(self, lines: float) -> None:
        super().__init__()
        self.earned = 0
        self._lines = lines
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def set_earned(self, earned: int) -> None:
        self.earned = earned
        self.setAccessibleName(self.tr("Stars: {earned} of {most}").format(earned=earned, most=MOST_STARS))
        self.update()

    def sizeHint(self) -> QSize:
        side = round(self._lines * self.fontInfo().pixelSize() * 1.4)
        return QSize(MOST_STARS * side, side)

    def paintEvent(self, _event: QPaintEvent) -> None:
        side = self.width() / MOST_STARS
        with QPainter(self) as painter:
            for place in range(MOST_STARS):
                left = side * (MOST_STARS - 1 - place if self.isRightToLeft() else place)
                _paint_star(painter, QRectF(left, 0, side, side), is_earned=place < self.earned)


def star_icon() -> QIcon:
    pixmap = QPixmap(_ICON_SIDE, _ICON_SIDE)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        _paint_star(painter, QRectF(pixmap.rect()), is_earned=True)
    return QIcon(pixmap)


def _paint_star(painter: QPainter, box: QRectF, *, is_earned: bool) -> None:
    side = box.width()
    corners = (cmath.rect(side * (0.23 if step % 2 else 0.45), math.pi * (step / 5 - 0.5)) for step in range(10))
    pen = QPen(_GOLD_EDGE if is_earned else _UNEARNED, side / 18)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(pen)
    painter.setBrush(_GOLD if is_earned else Qt.BrushStyle.NoBrush)
    painter.drawPolygon(QPolygonF([box.center() + QPointF(each.real, each.imag + side / 25) for each in corners]))
