"""The card that says what the move on show cost, and leads to its lines and to the other marked moves."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from dama_engine._coach.judge import Judgement
from dama_qt.bidi import isolated
from dama_qt.icons import icon
from dama_qt.review import words
from dama_qt.review.cursor import Aside, ReviewCursor
from dama_qt.review.review import Review
from dama_qt.widgets import Card, ElidedLabel, Notice, action_button, tool_button

_TEXT_LINES = 5


class VerdictCard(Card):
    def __init__(self, review: Review, cursor: ReviewCursor) -> None:
        super().__init__()
        self._review, self._cursor = review, cursor
        self.title = ElidedLabel(heading=1.05)
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.text = Notice()
        self.buttons: dict[Aside, QPushButton] = {}
        self._actions: dict[Aside, QAction] = {}
        pager = QWidget()
        pager.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # as the graph runs
        self._pager, self._row = QHBoxLayout(pager), QHBoxLayout()
        self._pager.setContentsMargins(0, 0, 0, 0)
        self._room = QWidget()
        self._body = QVBoxLayout(self._room)
        self._body.setContentsMargins(4, 0, 4, 0)
        self._body.setSpacing(4)
        self._body.addWidget(self.text, 1)
        self._body.addLayout(self._row)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(4, 4, 4, 8)
        layout.setSpacing(0)
        layout.addWidget(pager)
        layout.addWidget(self._room)
        self._reserve_room()

    def add_actions(self, previous: QAction, following: QAction, asides: dict[Aside, QAction]) -> None:
        self._pager.addWidget(tool_button(previous), 1)
        self._pager.addWidget(self.title, 5)
        self._pager.addWidget(tool_button(following), 1)
        self._actions = asides
        for aside, action in asides.items():
            self.buttons[aside] = button = action_button(action)
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)  # its text changes
            self._row.addWidget(button)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._reserve_room()

    def refresh(self, spell: words.Spelling) -> None:
        report, cursor = self._review.report, self._cursor
        is_marked = cursor.ply in report.faults
        self.title.setText(self._title())
        self.say(self._text(report.at(cursor.ply), spell))
        for aside, button in self.buttons.items():
            button.setVisible(is_marked)
            is_shown = aside is cursor.aside
            button.setText(self.tr("Back to game") if is_shown else self._actions[aside].iconText())
            button.setIcon(icon("undo" if is_shown else "play"))

    def say(self, text: str, *, danger: bool = False) -> None:
        if text != self.text.text():
            self.text.show_text(text, danger=danger)

    def _reserve_room(self) -> None:
        """So that the arrows stay under the pointer from one move to the next."""
        self._room.setMinimumHeight((_TEXT_LINES + 1) * self.fontMetrics().lineSpacing() + 22)

    def _title(self) -> str:
        cursor, marked = self._cursor, list(self._review.report.faults)
        steps = {"step": cursor.step, "steps": len(cursor.nodes) - 1}
        if cursor.aside is Aside.BETTER:
            return self.tr("The better line, {step} of {steps}").format(**steps)
        if cursor.aside is Aside.PUNISHMENT:
            return self.tr("What follows, {step} of {steps}").format(**steps)
        if cursor.ply in marked:
            return self.tr("Mistake {number} of {count}").format(number=marked.index(cursor.ply) + 1, count=len(marked))
        if marked:
            return self.tr("Mistakes to go through: {count}").format(count=len(marked))
        return self.tr("No mistakes found") if self._review.is_complete else self.tr("No mistakes so far")

    def _text(self, judgement: Judgement | None, spell: words.Spelling) -> str:
        cursor, chances = self._cursor, self._review.report.chances
        if cursor.ply >= len(chances):
            return self.tr("The review has not reached this move.")
        if judgement is None:
            return self.tr("The start of the game.") + "\n" + words.chances_text(chances[0])
        if cursor.ply not in self._review.report.faults:
            return words.verdict_text(judgement, spell) + "\n" + words.chances_text(judgement.white_chance)
        if cursor.aside is Aside.BETTER:
            return words.better_text(judgement, spell) + "\n" + self._step_text(spell)
        if cursor.aside is Aside.PUNISHMENT:
            return (words.punishment_text(judgement) or words.fall_text(judgement)) + "\n" + self._step_text(spell)
        cost = words.sentences(words.fall_text(judgement), words.punishment_text(judgement))
        return "\n".join((words.verdict_text(judgement, spell), cost, words.better_text(judgement, spell)))

    def _step_text(self, spell: words.Spelling) -> str:
        game = self._cursor.current.game
        if not (self._cursor.step and game.previous and game.last_move):
            return ""
        return isolated(f"{words.number_text(game.previous)} {spell(game.previous, game.last_move)}")
