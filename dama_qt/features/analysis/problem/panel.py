"""The panel that checks a problem: the verdict, its lines, and what can be done with the solution."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from dama_engine import DamaError, Move
from dama_engine.coach import Goal, ProblemCheck
from dama_qt.document.document import Document
from dama_qt.features.analysis.problem import words
from dama_qt.features.analysis.problem.checker import LONG_SECONDS, Checker
from dama_qt.features.analysis.problem.lines_card import LinesCard
from dama_qt.features.analysis.problem.solution import goal_at, is_whole_record, problem_record
from dama_qt.features.analysis.review.words import numbered
from dama_qt.features.analysis.set_up.draft import reopen_set_up
from dama_qt.features.analysis.study import edits
from dama_qt.features.analysis.tabs import Mode
from dama_qt.features.analysis.tool import Tool, ToolContext
from dama_qt.pages.notation import FEDERATION, spelling
from dama_qt.pages.requests import AddToCollection
from dama_qt.ui.commands import CommandGroup, command
from dama_qt.ui.layouts import column, row
from dama_qt.ui.widgets import Card, Label, Notice, action_button, push_button, scrolling_part, set_visible
from dama_qt.ui.wording import error_text

_TICK_MS = 200


class ProblemPanel(Tool):
    def __init__(self, context: ToolContext) -> None:
        super().__init__(context)
        self._tabs = context.tabs
        self.task, self.headline = Label(muted=True, centred=True), Label(wrap=True, heading=1.2, centred=True)
        self.text = Notice()
        self._bar = QProgressBar(textVisible=False)
        self._bar.setFixedHeight(6)
        self._bar.setAccessibleName(self.tr("Checking…"))
        self._ticks = QTimer(self, interval=_TICK_MS)
        self.lines, self._room = LinesCard(self._tabs.stepper), QWidget()
        self._close = command(self, self.tr("Close"), self._go_back, Qt.Key.Key_Escape)
        self._cancel, self._longer = push_button(self.tr("Cancel")), push_button(self.tr("Look longer"))
        self._check = push_button(self.tr("Check from the position on the board"))
        self._other_goal = push_button("")
        self._write = push_button(self.tr("Write the solution"), primary=True)
        self._detach = push_button(self.tr("Open as a problem of its own"))
        self._edit, self._add = push_button(self.tr("Change the position")), push_button(self.tr("Add to collection…"))

        parts = self.task, self.headline, self.text, self._bar
        column(*parts, on=(verdict := Card()), margins=12)
        findings = scrolling_part(verdict, (self.lines, 1), (self._room, 1))
        last_row = row(self._cancel, self._longer, action_button(self._close))
        buttons = self._check, self._other_goal, self._write, self._detach, self._add, self._edit
        column((findings, 1), *buttons, last_row, on=self)

        self._ticks.timeout.connect(self._show_progress)
        self._cancel.clicked.connect(lambda: self._checker.cancel())
        self._longer.clicked.connect(self._look_longer)
        self._other_goal.clicked.connect(self._check_other_goal)
        self._check.clicked.connect(lambda: self._checker.begin(self._tabs.current.document.current))
        self._write.clicked.connect(self._write_solution)
        self._detach.clicked.connect(self._open_alone)
        self._edit.clicked.connect(self._edit_position)
        self._add.clicked.connect(self._collect)

    def commands(self) -> list[CommandGroup]:
        return [CommandGroup(None, [self._close])]

    def refresh(self) -> None:
        checker, document = self._checker, self._tabs.current.document
        found, is_running = checker.found, checker.is_running
        shown = checker.game if found or is_running else document.current.game
        goal = checker.goal if found or is_running else goal_at(document.record, document.current)
        self.task.setText(words.task_text(shown.position.turn, goal))
        headline, text = self._texts(found, goal)
        self.headline.setText(headline)
        self.say(text)
        rows = words.rows(found, goal, self._name) if found else []
        solution = (found.line or checker.authors) if found else ()
        number, federation = document.record.first_move_number, self.context.presentation.settings.get(FEDERATION)
        self.lines.show_rows(rows, checker.game, solution, number, federation=federation)
        has_solution, is_whole = bool(found and found.line), is_whole_record(document.record, checker.start)
        may_check = self._tabs.session.allows_help and not is_running
        self._write.setEnabled(not checker.is_written)
        self._write.setText(self.tr("The solution is written") if checker.is_written else self.tr("Write the solution"))
        self._other_goal.setText(self.tr("Look for a defence") if goal is Goal.WIN else self.tr("Look for a win"))
        set_visible(
            {self.lines: bool(rows), self._room: not rows, self._bar: is_running, self._cancel: is_running}
            | {self._check: may_check and not (found and document.current is checker.start)}
            | {self._longer: bool(found and not found.is_exhaustive) and checker.seconds < LONG_SECONDS}
            | {self._other_goal: bool(found) and (goal is Goal.SAVE or not has_solution)}
            | {self._write: has_solution}
            | {self._detach: has_solution and not is_whole, self._add: has_solution and is_whole}
        )
        self._show_progress()

    def rest(self) -> None:
        self._ticks.stop()

    def say(self, text: str, *, danger: bool = False) -> None:
        self.text.show_text(text, danger=danger)

    def play(self, move: Move) -> None:
        """A move of the player's own belongs to the study, and takes the line on the board along."""
        start, shown = self._checker.start, self._tabs.stepper.current
        moves = [move]
        if self._tabs.stepper.side_line:
            moves[:0] = shown.game.moves[start.game.plies :]
            self._tabs.stepper.show(start)
        self._leave()
        for each in moves:
            self.context.study.edit(edits.play, each)

    def arrows(self) -> Sequence[Move]:
        return [move] if self._checker.found and (move := self.lines.next_move) else []

    @property
    def _checker(self) -> Checker:
        return self._tabs.current.state(Checker)

    def _texts(self, found: ProblemCheck | None, goal: Goal) -> tuple[str, str]:
        checker = self._checker
        if not self._tabs.session.allows_help:
            advice = self.tr("The engine helps nobody in an online game. Come back when it is over.")
            return self.tr("Not checked"), advice
        if checker.is_running:
            return self.tr("Checking…"), words.search_text(goal)
        if not found:
            return self.tr("Not checked"), words.search_text(goal)
        return words.verdict_texts(found, checker.game, goal, self._name, has_line=bool(checker.authors))

    def _name(self, ply: int, move: Move) -> str:
        checker, settings = self._checker, self.context.presentation.settings
        assert checker.found
        game = checker.game
        for earlier in (checker.found.line or checker.authors)[:ply]:
            game = game.after(earlier)
        spell = spelling(federation=settings.get(FEDERATION))
        return numbered(game, move, spell, self._tabs.current.document.record.first_move_number)

    def _show_progress(self) -> None:
        if self._checker.is_running:
            self._bar.setValue(round(100 * self._checker.share_done))
            self._ticks.start()
        else:
            self._ticks.stop()

    def _look_longer(self) -> None:
        self._checker.begin(self._checker.start, LONG_SECONDS, self._checker.goal)

    def _check_other_goal(self) -> None:
        self._checker.begin(self._checker.start, goal=Goal.SAVE if self._checker.goal is Goal.WIN else Goal.WIN)

    def _write_solution(self) -> None:
        try:
            self._checker.write()
        except DamaError as error:
            self.say(self.tr("That would go too far: {cause}.").format(cause=error_text(error)), danger=True)

    def _open_alone(self) -> None:
        if found := self._checker.found:
            record = problem_record(self._checker.start, found, self._checker.goal)
            document = Document(record, record.root, is_flipped=self._tabs.current.document.is_flipped)
            self._tabs.study(document)

    def _collect(self) -> None:
        checker, record = self._checker, self._tabs.current.document.record
        if not checker.authors or checker.goal != goal_at(record, checker.start):
            self._write_solution()
        self._tabs.send(AddToCollection())

    def _edit_position(self) -> None:
        if self._checker.has_start:
            self._tabs.stepper.show(self._checker.start)
        self._leave()
        self.context.common.edit_position.trigger()

    def _go_back(self) -> None:
        """To the set-up, if the check came from there and nothing has been made of the position."""
        document = self._tabs.current.document
        self._leave()
        if self._checker.is_from_set_up and not (document.record.root.children or document.source):
            reopen_set_up(document)

    def _leave(self) -> None:
        self._checker.cancel()
        self._tabs.set_mode(Mode.STUDY)
        self.context.board.setFocus()
