"""Above the puzzle of the day: the date, and its three sizes with how each went."""

from functools import partial

from PySide6.QtGui import QIcon, QPalette

from dama_qt.features.puzzles.kinds import Size
from dama_qt.features.puzzles.trainer import Trainer
from dama_qt.features.puzzles.words import day_text
from dama_qt.ui.commands import command
from dama_qt.ui.icons import icon
from dama_qt.ui.layouts import column
from dama_qt.ui.widgets import Card, Label, tool_row


def result_icon(is_solved: bool) -> QIcon:
    return icon("tick", QPalette.ColorRole.Link) if is_solved else icon("cross", QPalette.ColorRole.BrightText)


class DailyCard(Card):
    def __init__(self, trainer: Trainer) -> None:
        super().__init__()
        self._trainer = trainer
        self.title = Label(wrap=True, centred=True)
        names = {Size.SMALL: self.tr("Small"), Size.MEDIUM: self.tr("Medium"), Size.LARGE: self.tr("Large")}
        self.sizes = {
            size: command(self, name, partial(trainer.daily.begin_size, size)) for size, name in names.items()
        }
        for action in self.sizes.values():
            action.setCheckable(True)
        column(self.title, tool_row(list(self.sizes.values()), with_text=True), on=self, margins=(10, 8, 10, 10))

    def refresh(self) -> None:
        daily, results = self._trainer.daily.shown, self._trainer.rating.standing.dailies
        self.title.setText(day_text(daily.day) if daily else "")
        outcomes = {True: self.tr("Solved"), False: self.tr("Missed"), None: self.tr("Not tried yet")}
        for size, action in self.sizes.items():
            action.setChecked(daily is not None and daily.size == size)
            action.setIcon(result_icon(results[size]) if size in results else icon(f"size_{size}"))
            action.setToolTip(outcomes[results.get(size)])
