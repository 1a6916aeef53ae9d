"""Above a rated puzzle: the rating and the streak, and the way to easier and harder ones."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QPalette
from PySide6.QtWidgets import QProgressBar, QSizePolicy

from dama_qt.features.puzzles.attempts import PuzzleAttempt
from dama_qt.features.puzzles.choosing import MOST_SHIFT
from dama_qt.features.puzzles.figure import Figure
from dama_qt.features.puzzles.theme_words import theme_words
from dama_qt.features.puzzles.trainer import Trainer
from dama_qt.ui.icons import icon
from dama_qt.ui.layouts import column, row
from dama_qt.ui.widgets import Card, Label, action_button, tool_button
from dama_qt.ui.wording import gain_text


class RatingCard(Card):
    def __init__(self, trainer: Trainer) -> None:
        super().__init__()
        self._trainer = trainer
        self.gain = Label(heading=1.1)
        self.rating, self.streak = Figure(self.gain), Figure()
        self.rating.setToolTip(
            self.tr("A wrong move or any help counts as a miss. A question mark means that the rating is uncertain.")
        )
        self.shift = QProgressBar(minimum=-MOST_SHIFT - 1, maximum=MOST_SHIFT, textVisible=False)
        self.shift.setAccessibleName(self.tr("Difficulty"))
        self.shift.setFixedHeight(6)
        self.shift.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.shift.setMinimumWidth(30)
        self._column = column(row((self.rating, 1), (self.streak, 1)), on=self, margins=(10, 6, 10, 10), spacing=8)

    def add_actions(self, easier: QAction, harder: QAction, any_theme: QAction) -> None:
        """The last is a button that names the theme in training, and ends it."""
        self._column.addLayout(row(action_button(easier), (self.shift, 1), action_button(harder), spacing=10))
        any_theme.setIcon(icon("cross"))
        any_theme.setCheckable(True)
        self.theme = tool_button(any_theme)
        self.theme.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.theme.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self._column.addWidget(self.theme, 0, Qt.AlignmentFlag.AlignHCenter)

    def refresh(self) -> None:
        standing, attempt = self._trainer.rating.standing, self._trainer.attempt
        self.rating.show_figure(f"{standing.rating.value:.0f}{'?' * standing.rating.is_provisional}", self.tr("Rating"))
        self.streak.show_figure(str(standing.streak), self.tr("In a row"))
        self.streak.setToolTip(self.tr("Best: {best}").format(best=standing.best_streak))
        gain = attempt.gain if isinstance(attempt, PuzzleAttempt) else None
        self.gain.setVisible(gain is not None)
        if gain is not None:
            self.gain.setText(gain_text(gain))
            self.gain.setForegroundRole(QPalette.ColorRole.BrightText if gain < 0 else QPalette.ColorRole.Link)
        self.shift.setValue(self._trainer.shift)
        self.theme.setVisible(self._trainer.theme is not None)
        if self._trainer.theme:
            self.theme.defaultAction().setChecked(True)
            self.theme.defaultAction().setIconText(theme_words(self._trainer.theme)[0])
