"""The Puzzles page's commands, and the way in for a review's mistakes."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow

from dama_engine._coach.judge import Judgement
from dama_qt.controllers.controller import Controller
from dama_qt.icons import icon
from dama_qt.pages import Pages
from dama_qt.puzzles import stored
from dama_qt.puzzles.attempt import Attempt, Phase
from dama_qt.puzzles.deck import Mistake
from dama_qt.puzzles.line import Line
from dama_qt.puzzles.page import PuzzlePage
from dama_qt.puzzles.trainer import Mode, Trainer
from dama_qt.stage import Stage
from dama_qt.workspace import Workspace


class Puzzles(Controller):
    def __init__(self, workspace: Workspace, stage: Stage, pages: Pages, window: QMainWindow) -> None:
        super().__init__(window)
        self._pages = pages
        self.trainer = trainer = Trainer(workspace, self)
        self.page = PuzzlePage(workspace, trainer)
        self._modes = {
            Mode.RATED: self._mode(Mode.RATED, self.tr("Rated puzzles"), "1", "puzzle", self.tr("Rated")),
            Mode.DAILY: self._mode(Mode.DAILY, self.tr("Puzzle of the day"), "2", "calendar", self.tr("Daily")),
            Mode.MISTAKES: self._mode(Mode.MISTAKES, self.tr("My mistakes"), "3", "again"),
        }
        self._steps: dict[QAction, Callable[[Line], int]] = {}
        self._step(self.tr("Start of the line"), "Home", "first", lambda _: 0)
        self._step(self.tr("Previous move"), "Left", "previous", lambda line: max(0, line.place - 1))
        self._step(self.tr("Next move"), "Right", "next", lambda line: line.place + (not line.is_at_end))
        self._step(self.tr("Latest move"), "End", "last", lambda line: len(line.nodes) - 1)
        self.hint = self._command(self.tr("Hint"), partial(self._ask, Attempt.hint), "H")
        self.solution = self._command(self.tr("Solution"), partial(self._ask, Attempt.reveal), "S")
        self.again = self._command(self.tr("Try again"), partial(self._ask, Attempt.take_back), "N")
        self.practise = self._command(self.tr("Practise now"), trainer.practise, "P")
        self.next = self._command(self.tr("Next"), trainer.go_on, "N")
        helps, ways_on = [self.hint, self.solution, self.practise], [self.again, self.next]
        self.page.panel.add_actions(list(self._modes.values()), list(self._steps), helps, ways_on)
        commands = [*self._modes.values(), *self._steps, *helps, *ways_on]
        self.page.addActions(commands)
        pages.add(self.page, icon("puzzle"), self.tr("Puzzles"), commands)
        stage.add(self.page)
        trainer.changed.connect(self._refresh)

    def remember(self, mistakes: Iterable[Judgement]) -> None:
        if found := _distinct(mistakes):
            self.trainer.deck.add(found)
            if self.page.isVisible():
                self.trainer.wake()

    def try_again(self, mistakes: tuple[Judgement, ...]) -> None:
        self.remember(mistakes)
        self.trainer.walk(_distinct(mistakes))
        self._pages.show_page(self.page)

    def _command(self, text: str, run: Callable[[], object], key: str, icon_name: str = "", short: str = "") -> QAction:
        action = self.action(text, run, key, icon_name=icon_name, short=short)
        action.setAutoRepeat(False)  # a key held too long must not give the answer away
        action.triggered.connect(self._focus_board)
        return action

    def _mode(self, mode: Mode, text: str, key: str, icon_name: str, short: str = "") -> QAction:
        action = self._command(text, partial(self._turn_to, mode), key, icon_name, short)
        action.setCheckable(True)
        return action

    def _step(self, text: str, key: str, icon_name: str, target: Callable[[Line], int]) -> None:
        step = partial(self._ask, lambda attempt: attempt.line.show(target(attempt.line)))
        self._steps[self.action(text, step, key, icon_name=icon_name)] = target

    def _focus_board(self) -> None:
        self.page.board.setFocus()

    def _turn_to(self, mode: Mode) -> None:
        if mode == self.trainer.mode:
            self.trainer.wake()
        else:
            self.trainer.begin(mode)

    def _ask(self, act: Callable[[Attempt], None]) -> None:
        if self.trainer.attempt:
            act(self.trainer.attempt)

    def _refresh(self) -> None:
        if self.page.isVisible():
            self._refresh_modes()
            self._refresh_commands()
            self.page.catch_up()

    def _refresh_modes(self) -> None:
        trainer = self.trainer
        for mode, action in self._modes.items():
            action.setChecked(mode == trainer.mode)
        self._modes[Mode.DAILY].setIcon(icon("tick" if trainer.ledger.standing.daily == stored.today() else "calendar"))
        due = len(trainer.deck.due())
        self._modes[Mode.MISTAKES].setIconText(self.tr("My mistakes ({due})").format(due=due) if due else "")

    def _refresh_commands(self) -> None:
        trainer, attempt = self.trainer, self.trainer.attempt
        for action, target in self._steps.items():
            action.setEnabled(attempt is not None and attempt.can_step and target(attempt.line) != attempt.line.place)
        is_open = attempt is not None and not attempt.is_over
        is_punished = attempt is not None and attempt.phase == Phase.PUNISHED
        is_resting = trainer.mode == Mode.MISTAKES and not attempt and trainer.has_engine
        has_more = is_resting and bool(trainer.deck.due())
        self.hint.setVisible(is_open and not is_punished)
        self.solution.setVisible(is_open)
        for action in self.hint, self.solution:
            action.setEnabled(attempt is not None and attempt.can_be_helped)
        self.again.setVisible(is_punished)
        self.practise.setVisible(is_resting and not has_more and bool(trainer.deck.cards()))
        self.next.setVisible(not is_open and (attempt is not None or trainer.mode == Mode.MISTAKES))
        if trainer.mode == Mode.MISTAKES and (attempt or has_more):
            self.next.setIconText(self.tr("Continue"))
        else:
            self.next.setIconText(self.tr("Next puzzle") if trainer.mode == Mode.RATED else self.tr("Rated puzzles"))


def _distinct(judgements: Iterable[Judgement]) -> list[Mistake]:
    mistakes = (Mistake.of(each) for each in judgements if each.fault)
    return list({mistake.key: mistake for mistake in mistakes}.values())
