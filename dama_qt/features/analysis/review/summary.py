"""Each side's accuracy and its count of each mark. A count leads through its moves."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QToolButton, QWidget

from dama_engine import Piece, Side
from dama_engine.coach import Fault
from dama_qt.board.pieces import paint_piece
from dama_qt.features.analysis.review.marks import SIGNS, paint_shape
from dama_qt.features.analysis.review.words import fault_name
from dama_qt.game.setup import Seat
from dama_qt.game.wording import seat_name
from dama_qt.pages.review.report import Report
from dama_qt.ui.appearance import Appearance
from dama_qt.ui.bidi import isolated
from dama_qt.ui.layouts import row
from dama_qt.ui.widgets import ElidedLabel, Label
from dama_qt.ui.wording import side_name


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
            paint_piece(painter, rect, Piece(self._side, is_king=False), theme := self._appearance.theme)
            painter.setPen(QColor(theme.muted_text if theme.is_dark else theme.disabled_text))
            inset = size * 0.11
            painter.drawEllipse(rect.adjusted(inset, inset, -inset, -inset))  # a black man on a dark card


class _Shape(QWidget):
    def __init__(self, fault: Fault) -> None:
        super().__init__()
        self._fault = fault
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(round(0.75 * self.fontMetrics().height()), self.fontMetrics().height())

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_shape(painter, QRectF(self.rect()).center(), self.fontMetrics().height() / 4.5, self._fault)


def _legend(fault: Fault) -> QLayout:
    """A mark's shape in the graph, its name, and its sign in the list."""
    return row(_Shape(fault), (Label(fault_name(fault), muted=True), 1), Label(isolated(SIGNS[fault]), heading=1))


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
        white, black = ((name, 1) for name in self.names.values())
        grid.addLayout(row(_Man(Side.WHITE, appearance), white, black, _Man(Side.BLACK, appearance)), 0, 0, 1, 3)
        grid.addWidget(Label(self.tr("Accuracy"), muted=True), 1, 1, Qt.AlignmentFlag.AlignHCenter)
        for line, fault in enumerate(Fault, 2):
            grid.addLayout(_legend(fault), line, 1)
        self.names[Side.BLACK].setAlignment(Qt.AlignmentFlag.AlignTrailing | Qt.AlignmentFlag.AlignVCenter)
        for place, side in zip((0, 2), Side, strict=True):
            grid.setColumnStretch(place, 1)
            grid.addWidget(self.accuracies[side], 1, place, Qt.AlignmentFlag.AlignHCenter)
            for line, fault in enumerate(Fault, 2):
                button = self.counts[side, fault]
                button.setStyleSheet("QToolButton { padding: 0; }")
                button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
                button.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Ignored)
                button.clicked.connect(partial(self.marks_chosen.emit, side, fault))
                grid.addWidget(button, line, place)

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
