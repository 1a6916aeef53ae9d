"""How a cell of the explorer's lists looks: text, a coloured label, or a bar of results."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from dama_qt.ui.bidi import mirrored
from dama_qt.ui.theme import Theme

_PAD = 6
_RADIUS = 4
_BAR = (("#fffbef", "#2a1c14"), ("#b3aa9c", "#1a120d"), ("#2a1f1b", "#fffbef"))  # ground and ink, from White to Black


class Look(Enum):
    PLAIN = auto()
    MUTED = auto()
    GOOD = auto()
    BAD = auto()


class Cell(NamedTuple):
    text: str  # a screen reader gets it even where a bar is drawn
    look: Look = Look.PLAIN
    results: tuple[int, int, int] | None = None  # White's wins, draws and Black's wins
    aside: str = ""  # at the far end, if there is room


def paint_cell(painter: QPainter, rect: QRect, cell: Cell, theme: Theme) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if cell.results and any(cell.results):
        _paint_bar(painter, rect.adjusted(_PAD, 3, -_PAD, -3).toRectF(), cell.results, theme)
        return
    is_label, area = cell.look in (Look.GOOD, Look.BAD), rect.adjusted(_PAD, 0, -2, 0)
    padding, metrics = 2 * _PAD * is_label, painter.fontMetrics()
    text = metrics.elidedText(cell.text, Qt.TextElideMode.ElideRight, area.width() - padding)
    place = QRect(area.left(), area.top(), metrics.horizontalAdvance(text) + 1 + padding, area.height())
    place = mirrored(place, rect, painter.layoutDirection() == Qt.LayoutDirection.RightToLeft)
    ink = {Look.PLAIN: theme.text, Look.MUTED: theme.muted_text, Look.GOOD: theme.link, Look.BAD: theme.danger}
    painter.setPen(QColor(ink[cell.look]))
    if is_label:
        painter.drawRoundedRect(place.toRectF().adjusted(0.5, 2.5, -0.5, -2.5), _RADIUS, _RADIUS)
    painter.drawText(place, Qt.AlignmentFlag.AlignCenter, text)
    if cell.aside and place.width() + metrics.horizontalAdvance(cell.aside) + _PAD <= area.width():
        painter.setPen(QColor(theme.muted_text))
        painter.drawText(
            rect.adjusted(2, 0, -2, 0), Qt.AlignmentFlag.AlignTrailing | Qt.AlignmentFlag.AlignVCenter, cell.aside
        )


def _paint_bar(painter: QPainter, rect: QRectF, results: tuple[int, int, int], theme: Theme) -> None:
    font, outline, left = painter.font(), QPainterPath(), rect.left()
    font.setPointSizeF(0.85 * font.pointSizeF())
    painter.setFont(font)
    outline.addRoundedRect(rect, _RADIUS, _RADIUS)
    painter.save()
    painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
    parts = list(zip(results, _BAR, strict=True))
    for count, (ground, ink) in parts[:: -1 if painter.layoutDirection() == Qt.LayoutDirection.RightToLeft else 1]:
        part = QRectF(left, rect.top(), rect.width() * count / sum(results), rect.height())
        painter.fillRect(part, QColor(ground))
        if painter.fontMetrics().horizontalAdvance(text := percent_text(count, sum(results))) + 2 <= part.width():
            painter.setPen(QColor(ink))
            painter.drawText(part, Qt.AlignmentFlag.AlignCenter, text)
        left = part.right()
    painter.restore()
    painter.strokePath(outline, QColor(theme.disabled_text))


def percent_text(part: int, whole: int) -> str:
    return QCoreApplication.translate("Explorer", "{percent}%").format(percent=round(100 * part / whole))
