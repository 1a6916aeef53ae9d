"""The Puzzles page's commands, and the way in for a review's mistakes."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow

from dama_engine.coach import Judgement
from dama_qt.app.controller import Controller
from dama_qt.app.page_bar import Pages
from dama_qt.app.stage import Stage
from dama_qt.app.step_commands import Browsing
from dama_qt.app.workspace import Workspace
from dama_qt.features.analysis.positions import Positions
from dama_qt.features.puzzles.attempt import Attempt, Phase
from dama_qt.features.puzzles.mistakes import Mistake, rests_on_history
from dama_qt.features.puzzles.page import PuzzlePage
from dama_qt.features.puzzles.trainer import Mode, Trainer
from dama_qt.pages.excerpt import Excerpt
from dama_qt.pages.line import Line
from dama_qt.ui.icons import icon


class Puzzles(Controller):
    review_asked = Signal()

    def __init__(
        self,
        workspace: Workspace,
        stage: Stage,
        pages: Pages,
        browsing: Browsing,
        positions: Positions,
        window: QMainWindow,
    ) -> None:
        super().__init__(window)
        self._pages = pages
        self.trainer = trainer = workspace.findChild(Trainer) or Trainer(workspace)
        self.page = PuzzlePage(workspace, trainer)
        self._modes = {
            Mode.RATED: self._mode(Mode.RATED, self.tr("Rated puzzles"), "1", "puzzle", self.tr("Rated")),
            Mode.DAILY: self._mode(Mode.DAILY, self.tr("Puzzle of the day"), "2", "calendar", self.tr("Daily")),
            Mode.MISTAKES: self._mode(Mode.MISTAKES, self.tr("My mistakes"), "3", "again"),
        }
        self.hint = self._command(self.tr("Hint"), partial(self._ask, Attempt.hint), "H")
        self.solution = self._command(self.tr("Solution"), partial(self._ask, Attempt.reveal), "S")
        self.why = self._command(self.tr("Show why"), partial(self._ask, Attempt.explain), "W")
        self.study = self._command(self.tr("Analyse"), positions.analyse, "A")
        self.again = self._command(self.tr("Try again"), partial(self._ask, Attempt.take_back), "N")
        self.practise = self._command(self.tr("Practise now"), trainer.practise, "P")
        self.next = self._command(self.tr("Next"), trainer.go_on, "N")
        self.back = self._command(self.tr("Back to the review"), self.review_asked.emit, "N")
        helps = [self.hint, self.solution, self.why, self.study, self.practise]
        ways_on = [self.again, self.next, self.back]
        self.page.panel.add_actions(list(self._modes.values()), browsing.steps, helps, ways_on)
        commands = [*self._modes.values(), *helps, *ways_on]
        self.page.addActions(commands)
        pages.add(self.page, commands)
        stage.add(self.page)
        browsing.follow(self.page, self._line, trainer.changed)
        positions.follow(self.page, self._excerpt, trainer.changed)
        trainer.changed.connect(self._refresh)

    def remember(self, mistakes: Iterable[Judgement]) -> None:
        if found := _distinct(each for each in mistakes if not rests_on_history(each)):
            self.trainer.deck.add(found)
            if self.page.isVisible():
                self.trainer.wake()

    def try_again(self, mistakes: tuple[Judgement, ...]) -> None:
        self.trainer.walk(_distinct(mistakes), is_from_review=True)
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

    def _line(self) -> Line | None:
        attempt = self.trainer.attempt
        return attempt.line if attempt and attempt.can_step else None

    def _excerpt(self) -> Excerpt | None:
        attempt = self.trainer.attempt
        if attempt and attempt.is_over:
            return Excerpt(attempt.start.game, attempt.line.current.game, attempt.line.nodes[-1].game)
        return None

    def _focus_board(self) -> None:
        if self.page.isVisible():
            self.page.board.setFocus()

    def _turn_to(self, mode: Mode) -> None:
        is_summary = self.trainer.round.is_from_review and not self.trainer.attempt
        if mode == self.trainer.mode and not is_summary:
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
        self._modes[Mode.DAILY].setIcon(icon("tick" if trainer.is_daily_done else "calendar"))
        due = len(trainer.deck.due())
        self._modes[Mode.MISTAKES].setIconText(self.tr("My mistakes ({due})").format(due=due) if due else "")

    def _refresh_commands(self) -> None:
        trainer, attempt = self.trainer, self.trainer.attempt
        is_open = attempt is not None and not attempt.is_over
        is_punished = attempt is not None and attempt.phase == Phase.PUNISHED
        is_resting = trainer.mode == Mode.MISTAKES and not attempt and trainer.has_engine
        has_more = is_resting and bool(trainer.deck.due())
        self.hint.setVisible(is_open and not is_punished)
        self.solution.setVisible(is_open)
        for action in self.hint, self.solution:
            action.setEnabled(attempt is not None and attempt.can_be_helped)
        leads_back = is_resting and trainer.round.is_from_review
        has_missed = attempt is not None and attempt.missed is not None
        self.why.setVisible(has_missed and is_open and not is_punished and trainer.has_engine)
        self.why.setEnabled(attempt is not None and attempt.can_be_helped)
        self.study.setVisible(self._excerpt() is not None and trainer.has_engine)
        self.back.setVisible(leads_back)
        self.again.setVisible(is_punished)
        self.practise.setVisible(is_resting and not (has_more or leads_back) and bool(trainer.deck.cards()))
        self.next.setVisible(not (is_open or leads_back) and (attempt is not None or trainer.mode == Mode.MISTAKES))
        if trainer.mode == Mode.MISTAKES and (attempt or has_more):
            self.next.setIconText(self.tr("Continue"))
        else:
            self.next.setIconText(self.tr("Next puzzle") if trainer.mode == Mode.RATED else self.tr("Rated puzzles"))


def _distinct(judgements: Iterable[Judgement]) -> list[Mistake]:
    mistakes = (Mistake.of(each) for each in judgements if each.fault)
    return list({mistake.key: mistake for mistake in mistakes}.values())
