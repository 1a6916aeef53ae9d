"""The player's record against each level."""

from collections import Counter

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from dama_engine import Level
from dama_qt.database.query import Result
from dama_qt.game.emblems import Emblem
from dama_qt.game.opponents import opponent_title
from dama_qt.game.setup import LEVELS
from dama_qt.ui.layouts import STRETCH, row, widget_of
from dama_qt.ui.widgets import Card, Label


class RecordCard(Card):
    def __init__(self) -> None:
        super().__init__()
        titles = {Result.WON: self.tr("Won"), Result.DRAWN: self.tr("Drawn"), Result.LOST: self.tr("Lost")}
        self.counts = {(level, result): Label() for level in LEVELS for result in titles}
        self._names = {
            level: widget_of(row(Emblem(20, level), Label(opponent_title(level)), STRETCH)) for level in LEVELS
        }
        layout = QGridLayout(self)
        layout.setContentsMargins(12, 8, 12, 8)
        layout.setVerticalSpacing(2)
        layout.setHorizontalSpacing(18)
        layout.setColumnStretch(0, 1)
        layout.addWidget(Label(self.tr("Against the computer"), muted=True), 0, 0)
        for level, name in self._names.items():
            layout.addWidget(name, level, 0)
        for column, (result, title) in enumerate(titles.items(), 1):
            layout.addWidget(Label(title, muted=True), 0, column)
            for level in LEVELS:
                layout.addWidget(self.counts[level, result], level, column, Qt.AlignmentFlag.AlignHCenter)
        self.show_record(Counter())

    def show_record(self, record: Counter[tuple[int, Result]]) -> None:
        """The named levels always have a row; the others, once they have been played."""
        shown = {*Level, *(level for level, _ in +record)}
        for (level, result), label in self.counts.items():
            label.setText(str(record[level, result]))
            label.setVisible(level in shown)
            self._names[level].setVisible(level in shown)
