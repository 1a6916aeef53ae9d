"""The pages one below another. Only those in view are painted."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from dama_qt.features.paper.drawing.sheet import Sheet

_GAP = 14
_DESK = QColor("#807c76")


class Preview(QAbstractScrollArea):
    def __init__(self) -> None:
        super().__init__()
        self.sheets: Sequence[Sheet] = ()
        self.setAccessibleName(self.tr("Print preview"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # or it would change the pages' width
        self.setMinimumSize(240, 240)
        self.verticalScrollBar().setSingleStep(40)

    def show_sheets(self, sheets: Sequence[Sheet]) -> None:
        self.sheets = sheets
        self._fit_bar()
        self.viewport().update()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._fit_bar()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            bar = self.verticalScrollBar()
            bar.setValue(bar.maximum() if event.key() == Qt.Key.Key_End else 0)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, _event: QPaintEvent) -> None:
        view, (width, height) = self.viewport().rect(), self._page_size()
        scrolled, stride = self.verticalScrollBar().value(), height + _GAP
        with QPainter(self.viewport()) as painter:
            painter.fillRect(view, _DESK)
            for number in range(scrolled // stride, min(len(self.sheets), (scrolled + view.height()) // stride + 1)):
                paper = QRectF(_GAP, _GAP + number * stride - scrolled, width, height)
                painter.fillRect(paper, Qt.GlobalColor.white)
                self.sheets[number].paint(painter, paper)

    def _page_size(self) -> tuple[int, int]:
        across, down = self.sheets[0].size if self.sheets else (1, 1)
        width = max(1, self.viewport().width() - 2 * _GAP)
        return width, width * down // across

    def _fit_bar(self) -> None:
        bar, stride = self.verticalScrollBar(), self._page_size()[1] + _GAP
        bar.setRange(0, max(0, len(self.sheets) * stride + _GAP - self.viewport().height()))
        bar.setPageStep(self.viewport().height())
