"""Each side's accuracy and its count of each mark. A count leads through its moves."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QToolButton, QWidget

from dama_engine import Piece, Side
from dama_engine._coach.chances import Fault
from dama_qt.appearance import Appearance
from dama_qt.board.pieces import paint_piece
from dama_qt.game.setup import Seat
from dama_qt.review.marks import SIGNS, paint_shape
from dama_qt.review.report import Report
from dama_qt.review.words import fault_name
from dama_qt.widgets import ElidedLabel, Label
from dama_qt.wording import seat_name, side_name


class _Man(QWidget):
    def __init__(self, side: Side, appearance: Appearance) -> None:
        super().__init__()
        self._side, self._appearance = side, appearance
        self.setAccessibleName(side_name(side))

    def sizeHint(self) -> QSize:
        return QSize(1, 1) * round(1.3 * self.fontMetrics().height())

    def paintEvent(self, _event: QPaintEvent) -> None:
        size = self.sizeHint().width()
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            rect = QRectF(0, (self.height() - size) / 2, size, size)
            paint_piece(painter, rect, Piece(self._side, is_king=False), self._appearance.theme)


class _Legend(Label):
    """A mark's sign, beside the shape that it has in the graph."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(SIGNS[fault], heading=1)
        self._fault = fault
        self.setToolTip(fault_name(fault))
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)

    def sizeHint(self) -> QSize:
        return QSize(round(2.1 * self.fontMetrics().height()), self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, _event: QPaintEvent) -> None:
        radius = self.fontMetrics().height() / 4.5
        left = (self.width() - 3.5 * radius - self.fontMetrics().horizontalAdvance(self.text())) / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
            paint_shape(painter, QPointF(left + 1.3 * radius, self.height() / 2), radius, self._fault)
            words = QRectF(self.rect()).adjusted(left + 3.5 * radius, 0, 0, 0)
            painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, self.text())


class Summary(QWidget):
    marks_chosen = Signal(object, object)  # Side, Fault

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.names = {side: ElidedLabel() for side in Side}
        self.accuracies = {side: Label(heading=1.15) for side in Side}
        self.counts = {(side, fault): QToolButton() for side in Side for fault in Fault}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(4)
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(1, 1)
        title = Label(self.tr("Accuracy"), muted=True)
        grid.addWidget(title, 0, 1, 1, 2, Qt.AlignmentFlag.AlignTrailing)
        for column, fault in enumerate(Fault, 4):
            grid.addWidget(_Legend(fault), 0, column)
        for row, side in enumerate(Side, 1):
            grid.addWidget(_Man(side, appearance), row, 0)
            grid.addWidget(self.names[side], row, 1)
            grid.addWidget(self.accuracies[side], row, 2, Qt.AlignmentFlag.AlignTrailing)
            for column, fault in enumerate(Fault, 4):
                button = self.counts[side, fault]
                button.setStyleSheet("QToolButton { padding: 1px; }")
                button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
                button.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
                button.setToolTip(fault_name(fault))
                button.clicked.connect(partial(self._choose, side, fault))
                grid.addWidget(button, row, column)
        grid.setColumnMinimumWidth(3, 4)

    def show_report(self, report: Report, seats: tuple[Seat, Seat]) -> None:
        for side in Side:
            self.names[side].setText(seat_name(seats, side))
            share = report.accuracy(side)
            self.accuracies[side].setText("–" if share is None else self.tr("{percent}%").format(percent=round(share)))
            name = self.tr("{side}, accuracy: {percent}")
            self.accuracies[side].setAccessibleName(
                name.format(side=side_name(side), percent=self.accuracies[side].text())
            )
        for (side, fault), button in self.counts.items():
            count = len(report.marked(side, fault))
            button.setText(str(count))
            button.setEnabled(count > 0)
            name = self.tr("{side}, {marks}: {count}")
            button.setAccessibleName(name.format(side=side_name(side), marks=fault_name(fault), count=count))

    def _choose(self, side: Side, fault: Fault) -> None:
        self.marks_chosen.emit(side, fault)
