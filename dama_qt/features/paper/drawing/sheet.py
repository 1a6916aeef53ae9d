"""One A4 page. It is laid out from left to right, and mirrored as a whole in Arabic."""

from typing import NamedTuple, Protocol

from PySide6.QtCore import QRectF
from PySide6.QtGui import QGuiApplication, QPainter

from dama_qt.features.paper.drawing.shapes import THICK, Rule
from dama_qt.features.paper.drawing.text import SMALL, TITLE, Align, Text

SHORT_SIDE, LONG_SIDE = 2100, 2970
MARGIN = 150

_TITLE_HEIGHT, _TITLE_GAP = 100, 40
_FOOT = 50


class Drawable(Protocol):
    def paint(self, painter: QPainter, rect: QRectF) -> None: ...


class Item(NamedTuple):
    what: Drawable
    x: float
    y: float
    width: float
    height: float


class Sheet:
    """Places are measured from the corner of the margins. There is room from `top` to `bottom`, and `width` across."""

    def __init__(self, title: str, note: str = "", *, is_landscape: bool = False) -> None:
        """The note stands at the end of the title's line."""
        self.is_landscape = is_landscape
        self.size = (LONG_SIDE, SHORT_SIDE) if is_landscape else (SHORT_SIDE, LONG_SIDE)
        self.width = self.size[0] - 2 * MARGIN
        self.top, self.bottom = _TITLE_HEIGHT + _TITLE_GAP, self.size[1] - 2 * MARGIN - _FOOT
        self.items: list[Item] = []
        title_width = self.width * (0.6 if note else 1)
        self.add(Text(title, TITLE), 0, 0, title_width, _TITLE_HEIGHT - 10)
        self.add(Rule(THICK), 0, _TITLE_HEIGHT, self.width, 0)
        if note:
            text = Text(note, align=Align.END)
            self.add(text, title_width + 30, 20, self.width - title_width - 30, _TITLE_HEIGHT - 30)

    def add(self, what: Drawable, x: float, y: float, width: float, height: float) -> None:
        if QGuiApplication.isRightToLeft():
            x = self.width - x - width
        self.items.append(Item(what, x, y, width, height))

    def number(self, number: int, count: int) -> None:
        self.add(Text(f"{number} / {count}", SMALL, Align.CENTRE), 0, self.bottom + _FOOT / 2, self.width, _FOOT)

    def paint(self, painter: QPainter, paper: QRectF) -> None:
        """As large as fits, in the middle of the paper."""
        scale = min(paper.width() / self.size[0], paper.height() / self.size[1])
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(paper.center())
        painter.scale(scale, scale)
        painter.translate(MARGIN - self.size[0] / 2, MARGIN - self.size[1] / 2)
        for what, *place in self.items:
            what.paint(painter, QRectF(*place))
        painter.restore()
