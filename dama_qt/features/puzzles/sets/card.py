"""Above a problem: the set's name, how far the player is, and the way to any of its problems."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QSizePolicy

from dama_qt.features.puzzles.daily_card import result_icon
from dama_qt.features.puzzles.modes.problems import ProblemsMode
from dama_qt.ui.bidi import isolated_name
from dama_qt.ui.icons import icon
from dama_qt.ui.layouts import column, row
from dama_qt.ui.widgets import Card, ElidedLabel, Label


class SetCard(Card):
    def __init__(self, mode: ProblemsMode) -> None:
        super().__init__()
        self._mode = mode
        self._results: list[bool | None] = []
        self.name, self.score = ElidedLabel(heading=1.1), Label(muted=True)
        self.name.setAlignment(Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter)
        self.problem = QComboBox(maxVisibleItems=15, placeholderText=self.tr("Choose a puzzle"))
        self.problem.setAccessibleName(self.tr("Choose a puzzle"))
        self.problem.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.problem.activated.connect(mode.go_to)
        column(self.name, row((self.problem, 1), self.score, spacing=10), on=self, margins=(10, 8, 10, 10))

    def refresh(self) -> None:
        mode, stored = self._mode, self._mode.kept.results
        self.name.setText(isolated_name(mode.name))
        self.score.setText(self.tr("Solved: {count}").format(count=mode.solved))
        if (results := [stored.get(problem.key) for problem in mode.problems]) != self._results:
            self._results = results
            self.problem.clear()
            icons = {None: icon("untried"), True: result_icon(is_solved=True), False: result_icon(is_solved=False)}
            for number, result in enumerate(results, 1):
                self.problem.addItem(
                    icons[result], self.tr("{number} of {all}").format(number=number, all=len(results))
                )
        self.problem.setCurrentIndex(mode.place if mode.problem else -1)
