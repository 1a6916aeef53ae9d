"""Measuring, wrapping and drawing plain text in either direction."""

import re
import unicodedata
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QGuiApplication, QPainter, QTextLayout, QTextOption

from dama_qt.ui.fonts import FAMILY

_MOVE = r"(?:\d+(?:\.{1,3}|…)\s?)?[a-h][1-8](?:[-x][a-h][1-8])+[!?]*"
_MOVES = re.compile(rf"{_MOVE}(?:\s{_MOVE})*")
_INSIDE_A_MOVE = re.compile(r"(?<=[a-h][1-8]-)(?=[a-h][1-8])")
_JOINER = "\u2060"
_PIECE = re.compile(r"\S.{0,4000}(?!\S)|\S{1,4000}")  # a paragraph, cut where it is too long to shape at once
_SMALLEST_SHARE = 0.7  # of its size, for a text that is too wide


class Style(NamedTuple):
    size: int
    is_bold: bool = False

    @property
    def line_height(self) -> float:
        return 1.45 * self.size


TITLE, HEADING, BOLD, BODY, SMALL = Style(62, True), Style(38, True), Style(34, True), Style(34), Style(28)


class Align(Enum):
    """Start and end are those of the page's language."""

    START = auto()
    CENTRE = auto()
    END = auto()


class Text(NamedTuple):
    """One line. If it is too wide it shrinks, and at last loses its end."""

    text: str
    style: Style = BODY
    align: Align = Align.START
    is_right_to_left: bool | None = None  # None: as most of its letters are

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        text, style = self.text, self.style
        is_right_to_left = _reads_right_to_left(text) if self.is_right_to_left is None else self.is_right_to_left
        if is_right_to_left:
            text = _MOVES.sub("\u2066\\g<0>\u2069", text)
        if (width := width_of(text, style)) > rect.width() + 1:
            style = style._replace(size=int(style.size * max(_SMALLEST_SHARE, rect.width() / width)))
            text = _metrics(style).elidedText(text, Qt.TextElideMode.ElideRight, rect.width() + 1)
            width = width_of(text, style)
        is_at_left = (self.align is Align.START) != QGuiApplication.isRightToLeft()
        share = 0.5 if self.align is Align.CENTRE else 0 if is_at_left else 1
        baseline = QPointF(rect.left() + share * (rect.width() - width), rect.center().y() + 0.35 * style.size)
        painter.setFont(_font(style))
        painter.setPen(Qt.GlobalColor.black)
        painter.setLayoutDirection(Qt.LayoutDirection(int(is_right_to_left)))
        painter.drawText(baseline, text)


def width_of(text: str, style: Style) -> float:
    return _metrics(style).horizontalAdvance(text)


def one_line(text: str, longest: int = 200) -> str:
    """A name or a tag, whatever it holds."""
    return " ".join(text[:longest].split())


def paragraphs(text: str) -> Iterator[str]:
    for line in text.splitlines():
        yield from _PIECE.findall(" ".join(line.split()))


def wrapped(paragraph: str, style: Style, width: float, is_right_to_left: bool | None = None) -> list[Text]:
    """Several lines keep to their own script's side of the page."""
    if is_right_to_left is None:
        is_right_to_left = _reads_right_to_left(paragraph)
    lines = list(_lines(paragraph, style, width))
    align = Align.END if len(lines) > 1 and is_right_to_left != QGuiApplication.isRightToLeft() else Align.START
    return [Text(line, style, align, is_right_to_left) for line in lines]


def _lines(paragraph: str, style: Style, width: float) -> Iterator[str]:
    """A line never ends inside a move."""
    text = _INSIDE_A_MOVE.sub(_JOINER, paragraph)
    layout, option = QTextLayout(text, _font(style)), QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    units = text.encode("utf-16-le", "replace")  # what Qt counts in
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        start, length = 2 * line.textStart(), 2 * line.textLength()
        yield units[start : start + length].decode("utf-16-le", "replace").replace(_JOINER, "").rstrip()
    layout.endLayout()


def _reads_right_to_left(text: str) -> bool:
    kinds = list(map(unicodedata.bidirectional, _MOVES.sub("", text)))
    return kinds.count("AL") + kinds.count("R") > kinds.count("L")


def _font(style: Style) -> QFont:
    """Unhinted, so that a text is as wide on paper as in the preview."""
    font = QFont([FAMILY])
    font.setPixelSize(style.size)
    font.setBold(style.is_bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


@cache
def _metrics(style: Style) -> QFontMetricsF:
    return QFontMetricsF(_font(style))
