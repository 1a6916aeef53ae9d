"""The card that says what the move on show cost, and leads to its lines and to the other marked moves."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy

from dama_engine import Game, Move
from dama_qt.features.analysis.review import words
from dama_qt.features.analysis.review.commands import ReviewCommands
from dama_qt.features.analysis.tabs import Line, Tabs
from dama_qt.pages.notation import Spelling
from dama_qt.pages.story_words import LocalNarrator
from dama_qt.ui.announcements import announce
from dama_qt.ui.icons import icon
from dama_qt.ui.layouts import column, row, widget_of
from dama_qt.ui.widgets import Card, ElidedLabel, Label, Notice, action_button, set_visible, tool_button

_TEXT_LINES = 5


class VerdictCard(Card):
    def __init__(self, tabs: Tabs, commands: ReviewCommands, engine: QAction) -> None:
        super().__init__()
        self._tabs, self._commands = tabs, commands
        self.title = ElidedLabel(muted=True, centred=True)
        self.headline = Label(wrap=True, heading=1.1, centred=True)
        self.text = Notice()
        self.text.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self.buttons = {line: action_button(action) for line, action in commands.lines.items()}
        self._onward = action_button(commands.next)
        self._back, self._engine = action_button(commands.back), action_button(engine)
        self._engine.setText(self.tr("Ask the engine"))
        pager = widget_of(row((tool_button(commands.previous), 1), (self.title, 5), (tool_button(commands.next), 1)))
        pager.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # as the graph runs
        buttons = *self.buttons.values(), self._onward, self._engine, self._back
        for button in buttons:
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)  # its text changes
        self._room = widget_of(column(self.headline, (self.text, 1), row(*buttons), margins=(4, 0, 4, 0), spacing=2))
        column(pager, self._room, on=self, margins=(4, 4, 4, 8), spacing=0)
        self._reserve_room()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._reserve_room()

    def refresh(self, spell: Spelling) -> None:
        tab, own = self._tabs.current, self._tabs.current.own_side
        self.title.setText(self._title())
        headline, *lines = self._words(spell)
        if headline != self.headline.text():
            self.headline.setText(headline)
            announce(self, headline)
        self.say("\n".join(filter(None, lines)))
        report, is_marked = tab.review.report, tab.marked_move is not None
        leads_on = bool(report.faults) and not is_marked and tab.ply is not None
        set_visible(
            dict.fromkeys(self.buttons.values(), is_marked)
            | dict.fromkeys((self._engine, self._back), tab.ply is None)
            | {self._onward: leads_on}
        )
        has_own = own is not None and report.marked(own)
        to_first = self.tr("Go to your first mistake") if has_own else self.tr("Go to the first mistake")
        self._onward.setText(self._commands.next.iconText() if tab.ply else to_first)
        for line, button in self.buttons.items():
            is_shown = line is self._tabs.shown_line
            button.setText((self._commands.back if is_shown else self._commands.lines[line]).iconText())
            button.setIcon(icon("undo" if is_shown else "play"))

    def say(self, text: str, *, danger: bool = False) -> None:
        if text != self.text.text():
            self.text.show_text(text, danger=danger)

    def _reserve_room(self) -> None:
        """So that the arrows stay under the pointer from one move to the next."""
        self._room.setMinimumHeight((_TEXT_LINES + 1) * self.fontMetrics().lineSpacing() + 26)

    def _title(self) -> str:
        tab = self._tabs.current
        own, report = tab.own_side, tab.review.report
        if marked := tab.marked_move:
            if own is None:
                text, plies = self.tr("Mistake {number} of {count}"), list(report.faults)
            elif own == marked.side:
                text, plies = self.tr("Your mistake {number} of {count}"), report.marked(own)
            else:
                text, plies = self.tr("Opponent's mistake {number} of {count}"), report.marked(marked.side)
            return text.format(number=plies.index(tab.ply or 0) + 1, count=len(plies))
        if own is not None and report.faults:
            return self.tr("Your mistakes: {count}").format(count=len(report.marked(own)))
        if report.faults:
            return self.tr("Mistakes to go through: {count}").format(count=len(report.faults))
        return self.tr("No mistakes found") if tab.review.is_complete else self.tr("No mistakes so far")

    def _words(self, spell: Spelling) -> tuple[str, ...]:
        """The headline, then the lines under it."""
        tab = self._tabs.current
        if tab.ply is None:
            return self.tr("You are trying other moves"), self.tr("Move for either side. The game stays as played.")
        if not tab.ply:
            return self._summary(spell)
        if not (judgement := tab.review.report.at(tab.ply)):
            return "", self.tr("The review has not reached this move.")
        move = self._numbered(judgement.game, judgement.move, spell)
        verdict = words.verdict_text(judgement, move)
        if not tab.marked_move:
            return verdict, words.chances_text(judgement.white_chance), words.choice_text(judgement, spell)
        narrator = LocalNarrator(spell)
        fall, punishment, better = narrator.fall(judgement), narrator.allows(judgement), narrator.better(judgement)
        if self._tabs.shown_line is Line.BETTER:
            return self.tr("Instead of {move}").format(move=move), better, self._step_text(spell)
        if self._tabs.shown_line is Line.PUNISHMENT:
            return self.tr("What follows {move}").format(move=move), punishment or fall, self._step_text(spell)
        return verdict, fall, punishment, better

    def _summary(self, spell: Spelling) -> tuple[str, ...]:
        review, own = self._tabs.current.review, self._tabs.current.own_side
        report = review.report
        if review.tables_share is not None:
            return self.tr("Getting ready to review"), self.tr("Dama works out the endgames, this once.")
        if review.is_running:
            return self.tr("The engine is going through the game"), self.tr("Mistakes appear as it finds them.")
        if not review.is_complete:
            return self.tr("The start of the game"), *map(words.chances_text, report.chances[:1])
        headline = self.tr("The review is complete")
        own_worst = None if own is None else report.costliest(report.marked(own))
        if not (worst := own_worst or report.costliest(list(report.faults))):
            return headline, self.tr("Neither side gave much away.")
        move = self._numbered(worst.game, worst.move, spell)
        text = self.tr("Your costliest move was {move}.") if own_worst else self.tr("The costliest move was {move}.")
        return headline, text.format(move=move), LocalNarrator().fall(worst)

    def _numbered(self, game: Game, move: Move, spell: Spelling) -> str:
        return words.numbered(game, move, spell, self._tabs.current.document.record.first_move_number)

    def _step_text(self, spell: Spelling) -> str:
        nodes, node = self._tabs.stepper.side_line, self._tabs.stepper.current
        step, game = nodes.index(node), node.game
        if not (step and game.previous and game.last_move):
            return self.tr("The line starts here.")
        move = self._numbered(game.previous, game.last_move, spell)
        return self.tr("{move} ({step} of {steps})").format(move=move, step=step, steps=len(nodes) - 1)
