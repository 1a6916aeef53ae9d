"""Above a rated puzzle: the rating and the streak, and the way to easier and harder ones."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QSizePolicy, QWidget

from dama_qt.features.puzzles.choosing import MOST_SHIFT
from dama_qt.features.puzzles.figure import Figure
from dama_qt.features.puzzles.theme_words import theme_words
from dama_qt.features.puzzles.trainer import Trainer
from dama_qt.ui.icons import icon
from dama_qt.ui.layouts import column, row
from dama_qt.ui.widgets import Card, Label, action_button, tool_button
from dama_qt.ui.wording import gain_text


class _ShiftDots(QWidget):
    """A dot for each step from easiest to hardest. A bar would read as progress, or as something to drag."""

    def __init__(self) -> None:
        super().__init__()
        self._shift = 0
        self.setMinimumWidth(30)

    def show_shift(self, shift: int) -> None:
        self._shift = shift
        self.setAccessibleDescription(gain_text(shift))
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        gap = min(self.width() / (2 * MOST_SHIFT + 1), self.fontMetrics().height())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for step in range(-MOST_SHIFT, MOST_SHIFT + 1):
                is_chosen = step == self._shift
                painter.setBrush(self.palette().link() if is_chosen else self.palette().placeholderText())
                across, radius = gap * (-step if self.isRightToLeft() else step), gap * (0.3 if is_chosen else 0.12)
                painter.drawEllipse(QPointF(self.width() / 2 + across, self.height() / 2), radius, radius)


class RatingCard(Card):
    def __init__(self, trainer: Trainer) -> None:
        super().__init__()
        self._trainer = trainer
        self.gain = Label(heading=1.1)
        self.rating, self.streak = Figure(self.gain), Figure()
        self.rating.setToolTip(
            self.tr("A wrong move or any help counts as a miss. A question mark means that the rating is uncertain.")
        )
        self.shift = _ShiftDots()
        self.shift.setAccessibleName(self.tr("Difficulty"))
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
        standing, attempt = self._trainer.rating.standing, self._trainer.puzzle_attempt
        self.rating.show_figure(f"{standing.rating.value:.0f}{'?' * standing.rating.is_provisional}", self.tr("Rating"))
        self.streak.show_figure(str(standing.streak), self.tr("In a row"))
        self.streak.setToolTip(self.tr("Best: {best}").format(best=standing.best_streak))
        gain = attempt.gain if attempt else None
        self.gain.setVisible(gain is not None)
        if gain is not None:
            self.gain.setText(gain_text(gain))
            self.gain.setForegroundRole(QPalette.ColorRole.BrightText if gain < 0 else QPalette.ColorRole.Link)
        self.shift.show_shift(self._trainer.rated.shift)
        self.theme.setVisible(self._trainer.rated.theme is not None)
        if self._trainer.rated.theme:
            self.theme.defaultAction().setChecked(True)
            self.theme.defaultAction().setIconText(theme_words(self._trainer.rated.theme)[0])
