"""One figure, and the line that led to it."""

import math
from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from dama_qt.features.progress.trends import Point, thinned
from dama_qt.ui.layouts import STRETCH, column, row
from dama_qt.ui.widgets import Card, Label

_MOST_POINTS = 60
_MOST_DOTS = 20
_LINES_HIGH = 6

_Align = Qt.AlignmentFlag


def day_text(day: date) -> str:
    return f"{day:%d.%m.%Y}"


class TrendCard(Card):
    def __init__(self, title: str, figure: str, points: Sequence[Point], step: int, advice: str) -> None:
        """The scale runs between multiples of `step`. The advice stands in for a line that has no points yet."""
        super().__init__()
        self.figure = Label(figure, heading=1.3)
        body = _Chart(points, step) if points else Label(advice, muted=True, wrap=True, centred=True)
        body.setAccessibleName(title if points else advice)
        body.setMinimumHeight(_LINES_HIGH * self.fontMetrics().height())
        column(row(Label(title, heading=1), 8, STRETCH, self.figure), (body, 1), on=self, margins=(12, 8, 12, 8))


class _Chart(QWidget):
    """A step to the right for each game or puzzle, in any language."""

    def __init__(self, points: Sequence[Point], step: int) -> None:
        super().__init__()
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self._values = thinned(points, _MOST_POINTS)
        self._days = day_text(points[0].day), day_text(points[-1].day)
        self._high = max(step, step * math.ceil(max(self._values) / step))
        self._low = min(self._high - step, step * math.floor(min(self._values) / step))
        self.setAccessibleDescription(
            f"{self._days[0]}: {points[0].value:.0f}, {self._days[1]}: {points[-1].value:.0f}"
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance("0000  " + "    ".join(self._days)), 0)

    def paintEvent(self, _event: QPaintEvent) -> None:
        palette, line = self.palette(), self.fontMetrics().height()
        gutter = self.fontMetrics().horizontalAdvance("0000 ")
        plot = QRectF(self.rect()).adjusted(gutter + 4, line / 2, -5, -line - 6)
        with QPainter(self) as painter:
            painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
            for value, y in (self._high, plot.top()), (self._low, plot.bottom()):
                painter.setPen(palette.mid().color())
                painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
                painter.setPen(palette.placeholderText().color())
                painter.drawText(QRectF(0, y - line / 2, gutter - 4, line), _Align.AlignRight, str(value))
            under = QRectF(plot.left(), self.height() - line, plot.width(), line)
            painter.drawText(under, _Align.AlignRight, self._days[1])
            if self._days[0] != self._days[1]:
                painter.drawText(under, _Align.AlignLeft, self._days[0])
            self._draw_line(painter, plot)

    def _draw_line(self, painter: QPainter, plot: QRectF) -> None:
        colour, last = self.palette().link().color(), len(self._values) - 1
        across, up = plot.width() / max(1, last), plot.height() / (self._high - self._low)
        places = [
            QPointF(plot.right() - (last - number) * across, plot.bottom() - (value - self._low) * up)
            for number, value in enumerate(self._values)
        ]
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(colour, 2, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(places)
        painter.setBrush(colour)
        for place in places if len(places) <= _MOST_DOTS else places[-1:]:
            painter.drawEllipse(place, 2.5, 2.5)
