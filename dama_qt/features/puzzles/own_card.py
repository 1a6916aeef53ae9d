"""The list of the player's repertoires and sets, with what is due in each."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QSizePolicy

from dama_qt.features.puzzles.daily_card import result_icon
from dama_qt.features.puzzles.modes.own import Listed, OwnMode
from dama_qt.features.puzzles.repertoire.stored import Repertoire
from dama_qt.features.puzzles.repertoire.words import name_text, side_text
from dama_qt.pages.question import Question
from dama_qt.ui.bidi import isolated_name
from dama_qt.ui.icons import icon
from dama_qt.ui.layouts import column
from dama_qt.ui.widgets import Card, Label


class OwnCard(Card):
    def __init__(self, mode: OwnMode) -> None:
        super().__init__()
        self._mode = mode
        self._texts: list[str] = []
        self.list = QListWidget()
        self.list.setAccessibleName(title := self.tr("My sets and repertoires"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.list.setMinimumHeight(3 * self.fontMetrics().height())
        self.list.currentRowChanged.connect(mode.choose)
        self.list.doubleClicked.connect(mode.go_on)
        self.question = Question()
        column(Label(title, heading=1.1, wrap=True), (self.list, 1), self.question, on=self, margins=(10, 10, 10, 10))

    def refresh(self) -> None:
        self.question.withdraw()
        rows, line = [self._row(entry) for entry in self._mode.entries], self.list.fontMetrics().lineSpacing()
        with QSignalBlocker(self.list):
            if (texts := [text for _, text in rows]) != self._texts:
                self._texts = texts
                self.list.clear()
                for picture, text in rows:
                    self.list.addItem(QListWidgetItem(picture, text))
            self.list.setIconSize(QSize(line, line))
            for row in range(len(rows)):
                self.list.item(row).setSizeHint(QSize(0, 2 * line + 14))
            self.list.setCurrentRow(min(self._mode.row, len(rows) - 1))

    def ask_to_remove(self) -> None:
        if (chosen := self._mode.chosen) is None:
            return
        if isinstance(chosen, Repertoire):
            text, details = (
                self.tr("Stop drilling it?"),
                self.tr("The study stays. When its lines are due is forgotten."),
            )
        else:
            text, details = self.tr("Take it off this list?"), self.tr("The collection and your results stay.")
        yes = self.tr("Yes"), partial(self._mode.remove, chosen)
        self.question.ask(text, yes, (self.tr("No"), None), details=details)

    def _row(self, entry: Listed) -> tuple[QIcon, str]:
        if isinstance(entry, Repertoire):
            due = len(entry.due())
            state = self.tr("%n line(s) due", "", due) if due else self.tr("Nothing is due")
            text = f"{name_text(entry)}\n{side_text(entry.study.side)} · {state}"
            return icon("again") if due else result_icon(is_solved=True), text
        place = self._mode.trainer.problems.kept.places[entry]
        state = self.tr("Solved: {solved} of {all}").format(solved=place.solved, all=place.size)
        picture = result_icon(is_solved=True) if place.solved == place.size else icon("puzzle")
        return picture, f"{isolated_name(entry)}\n{state}"
