"""The card that says what the move on show cost, and leads to its lines and to the other marked moves."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from dama_engine import Game, Move
from dama_qt.features.analysis.review import words
from dama_qt.features.analysis.review.cursor import Aside, ReviewCursor
from dama_qt.features.analysis.review.review import Review
from dama_qt.pages.notation import Spelling
from dama_qt.pages.story_words import LocalNarrator
from dama_qt.ui.announcements import announce
from dama_qt.ui.icons import icon
from dama_qt.ui.widgets import Card, ElidedLabel, Label, Notice, action_button, set_visible, tool_button

_TEXT_LINES = 5


class VerdictCard(Card):
    def __init__(self, review: Review, cursor: ReviewCursor) -> None:
        super().__init__()
        self._review, self._cursor = review, cursor
        self.title = ElidedLabel(muted=True)
        self.headline = Label(wrap=True, heading=1.1)
        for label in self.title, self.headline:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.text = Notice()
        self.text.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self.buttons: dict[Aside, QPushButton] = {}
        self._actions: dict[Aside, QAction] = {}
        pager = QWidget()
        pager.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # as the graph runs
        self._pager, self._row = QHBoxLayout(pager), QHBoxLayout()
        self._pager.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(6)
        self._room = QWidget()
        self._body = QVBoxLayout(self._room)
        self._body.setContentsMargins(4, 0, 4, 0)
        self._body.setSpacing(2)
        self._body.addWidget(self.headline)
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
        self._first, self._onward = action_button(following, primary=True), action_button(following)
        self._first.setText(self.tr("Go to the first mistake"))
        self._row.addWidget(self._first)
        self._row.addWidget(self._onward)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._reserve_room()

    def refresh(self, spell: Spelling) -> None:
        report, cursor = self._review.report, self._cursor
        is_marked = cursor.ply in report.faults
        self.title.setText(self._title())
        headline, *lines = self._words(spell)
        if headline != self.headline.text():
            self.headline.setText(headline)
            announce(self, headline)
        self.say("\n".join(filter(None, lines)))
        shown = dict.fromkeys(self.buttons.values(), is_marked)
        leads_on = bool(report.faults) and not is_marked
        set_visible(shown | {self._first: leads_on and not cursor.ply, self._onward: leads_on and cursor.ply > 0})
        for aside, button in self.buttons.items():
            is_shown = aside is cursor.aside
            button.setText(self.tr("Back to game") if is_shown else self._actions[aside].iconText())
            button.setIcon(icon("undo" if is_shown else "play"))

    def say(self, text: str, *, danger: bool = False) -> None:
        if text != self.text.text():
            self.text.show_text(text, danger=danger)

    def _reserve_room(self) -> None:
        """So that the arrows stay under the pointer from one move to the next."""
        self._room.setMinimumHeight((_TEXT_LINES + 1) * self.fontMetrics().lineSpacing() + 26)

    def _title(self) -> str:
        ply, marked = self._cursor.ply, list(self._review.report.faults)
        if ply in marked:
            return self.tr("Mistake {number} of {count}").format(number=marked.index(ply) + 1, count=len(marked))
        if marked:
            return self.tr("Mistakes to go through: {count}").format(count=len(marked))
        return self.tr("No mistakes found") if self._review.is_complete else self.tr("No mistakes so far")

    def _words(self, spell: Spelling) -> tuple[str, ...]:
        """The headline, then the lines under it."""
        cursor, report = self._cursor, self._review.report
        if not cursor.ply:
            return self._summary(spell)
        if not (judgement := report.at(cursor.ply)):
            return "", self.tr("The review has not reached this move.")
        move = self._numbered(judgement.game, judgement.move, spell)
        verdict = words.verdict_text(judgement, move)
        if cursor.ply not in report.faults:
            return verdict, words.chances_text(judgement.white_chance), words.choice_text(judgement, spell)
        narrator = LocalNarrator(spell)
        fall, punishment, better = narrator.fall(judgement), narrator.allows(judgement), narrator.better(judgement)
        if cursor.aside is Aside.BETTER:
            return self.tr("Instead of {move}").format(move=move), better, self._step_text(spell)
        if cursor.aside is Aside.PUNISHMENT:
            return self.tr("What follows {move}").format(move=move), punishment or fall, self._step_text(spell)
        return verdict, fall, punishment, better

    def _summary(self, spell: Spelling) -> tuple[str, ...]:
        review, report = self._review, self._review.report
        if review.tables_share is not None:
            return self.tr("Getting ready to review"), self.tr("Dama works out the endgames, this once.")
        if review.is_running:
            return self.tr("The engine is going through the game"), self.tr("Mistakes appear as it finds them.")
        if not review.is_complete:
            return self.tr("The start of the game"), *map(words.chances_text, report.chances[:1])
        headline = self.tr("The review is complete")
        if not (worst := report.costliest()):
            return headline, self.tr("Neither side gave much away.")
        move = self._numbered(worst.game, worst.move, spell)
        return headline, self.tr("The costliest move was {move}.").format(move=move), LocalNarrator().fall(worst)

    def _numbered(self, game: Game, move: Move, spell: Spelling) -> str:
        return words.numbered(game, move, spell, self._cursor.record.first_move_number)

    def _step_text(self, spell: Spelling) -> str:
        cursor, game = self._cursor, self._cursor.current.game
        if not (cursor.step and game.previous and game.last_move):
            return self.tr("The line starts here.")
        move = self._numbered(game.previous, game.last_move, spell)
        return self.tr("{move} ({step} of {steps})").format(move=move, step=cursor.step, steps=len(cursor.nodes) - 1)
