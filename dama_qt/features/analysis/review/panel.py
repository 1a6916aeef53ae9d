"""The panel for a review: the graph, the moves, and what the move on show cost."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from dama_engine import Side
from dama_engine.coach import Fault
from dama_qt.features.analysis.moves_card import MovesCard
from dama_qt.features.analysis.review.commands import ReviewCommands
from dama_qt.features.analysis.review.graph import Graph
from dama_qt.features.analysis.review.marks import COLOURS, SIGNS
from dama_qt.features.analysis.review.summary import Summary
from dama_qt.features.analysis.review.verdict import VerdictCard
from dama_qt.features.analysis.tabs import Tabs
from dama_qt.features.analysis.titles import seats_of
from dama_qt.features.analysis.tool import Tool, ToolContext
from dama_qt.pages.move_list import MoveBadge
from dama_qt.pages.notation import FEDERATION, spelling
from dama_qt.ui.commands import CommandGroup
from dama_qt.ui.layouts import column, row, widget_of
from dama_qt.ui.widgets import Card, Label, action_button, empty_card, push_button, scrolling_part, set_visible

_LINES_WITHOUT_MOVES = 23  # of text: the height that the other parts need


class _Progress(QWidget):
    def __init__(self, tabs: Tabs) -> None:
        super().__init__()
        self._tabs = tabs
        self.text = Label(muted=True)
        self.bar = QProgressBar(textVisible=False)
        self.bar.setFixedHeight(6)
        self.bar.setAccessibleName(self.tr("Moves judged"))
        self.button = push_button(self.tr("Cancel"))
        self.button.clicked.connect(self._toggle)
        row(self.text, (self.bar, 1), self.button, on=self, margins=(4, 0, 0, 0), spacing=8)

    def refresh(self) -> None:
        review = self._tabs.current.review
        if review.tables_share is not None:
            text, percent = self.tr("Preparing endgames… {percent}%"), int(100 * review.tables_share)
        else:
            text = self.tr("Reviewing… {percent}%") if review.is_running else self.tr("Stopped at {percent}%")
            percent = 100 * len(review.report.judgements) // max(1, review.plies)
        self.bar.setValue(percent)
        self.text.setText(text.format(percent=percent))
        self.button.setText(self.tr("Cancel") if review.is_running else self.tr("Continue"))

    def _toggle(self) -> None:
        review = self._tabs.current.review
        review.set_cancelled(review.is_running)


class ReviewPanel(Tool):
    def __init__(self, context: ToolContext, commands: ReviewCommands) -> None:
        super().__init__(context)
        tabs, common, presentation = context.tabs, context.common, context.presentation
        self._tabs, self._common, self._commands, self._settings = tabs, common, commands, presentation.settings
        self.summary = Summary(presentation.appearance)
        self.graph = Graph(presentation.appearance)
        self._record = MovesCard(tabs.stepper, common.flip, presentation)
        self.moves = self._record.moves
        self.verdict = VerdictCard(tabs, commands, context.study.engine)
        self.progress = _Progress(tabs)
        self.heading, self.advice = Label(wrap=True, heading=1.2), Label(muted=True, wrap=True)
        self._save, self._play_on = action_button(commands.save), action_button(common.play_on)
        self._try_again = action_button(commands.try_again, primary=True)
        self._sides = [action_button(action, primary=True) for action in commands.sides]
        self.graph.valueChanged.connect(tabs.show_ply)
        self.summary.marks_chosen.connect(self._seek)
        commands.side_wanted.connect(self._ask_side)

        column(self.summary, (self.graph, 1), on=(overview := Card()), margins=(8, 6, 8, 8), spacing=4)
        buttons = self._save, self._play_on, self._try_again, *self._sides
        for button in buttons:
            button.setMinimumWidth(1)  # not all are shown at once, and they must not widen the panel
        self._buttons = widget_of(row(*buttons))
        self._findings = scrolling_part((overview, 1), self._record, self.verdict)
        self._empty = empty_card(self.heading, self.advice)
        column((self._empty, 1), (self._findings, 1), self._buttons, self.progress, on=self)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        """The graph comes first. In a short panel it alone leads through the game."""
        rows = (self.height() // self.fontMetrics().height() - _LINES_WITHOUT_MOVES) // 3
        self.moves.setVisible(rows > 1)
        self._record.setVisible(rows > 0)
        self.moves.setFixedHeight(max(1, rows) * self.moves.row_height)

    def say(self, text: str, *, danger: bool = False) -> None:
        self.verdict.say(text, danger=danger)

    def commands(self) -> list[CommandGroup]:
        return [*self._commands.groups(), CommandGroup(None, [self.context.study.engine])]

    def refresh(self) -> None:
        self._commands.refresh()
        document, review = self._tabs.current.document, self._tabs.current.review
        has_game = review.plies > 0 and self._tabs.session.allows_help
        set_visible(
            {self._findings: has_game, self._empty: not has_game, self._play_on: self._common.play_on.isVisible()}
            | {self._buttons: has_game and not review.is_running, self.progress: has_game and not review.is_complete}
            | dict.fromkeys(self._sides, False)
            | {self._try_again: True, self._save: self._tabs.current.own_side is None}  # else only in the menu
        )
        if has_game:
            faults = review.report.faults.items()
            self.moves.set_badges({review.line[ply]: MoveBadge(SIGNS[each], COLOURS[each]) for ply, each in faults})
            self.summary.show_report(review.report, seats_of(document.record, self._tabs.progress))
            self.graph.show_report(review.report, review.plies, review.branch_ply(document.current))
            self.verdict.refresh(spelling(federation=self._settings.get(FEDERATION)))
            self.progress.refresh()
        elif self._tabs.session.allows_help:
            self.heading.setText(self.tr("No moves to review yet"))
            self.advice.setText(self.tr("Play a game, or choose one in Games, to see where it was won and lost."))
        else:
            self.heading.setText(self.tr("Review is off during this game"))
            self.advice.setText(self.tr("The engine helps nobody in an online game. Come back when it is over."))

    def _seek(self, side: Side, fault: Fault) -> None:
        self._commands.seek(self._tabs.current.review.report.marked(side, fault))

    def _ask_side(self) -> None:
        others = dict.fromkeys((self._save, self._play_on, self._try_again), False)
        set_visible(others | dict.fromkeys(self._sides, True))
        self._sides[0].setFocus()
