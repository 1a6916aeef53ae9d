"""The check of one tab's problem, which runs in the pool. No widgets."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QElapsedTimer, QObject

from dama_engine import Engine, Game, Move, StopFlag
from dama_engine.coach import Goal, ProblemCheck, check_problem
from dama_engine.pdn import Node, Record
from dama_qt.document.tree import copy_record, nearest_attached
from dama_qt.features.analysis.problem.solution import authors_line, goal_at, write_solution
from dama_qt.features.analysis.tabs import Tab, Tabs

SECONDS, LONG_SECONDS = 6.0, 60.0


class Checker(QObject):
    """Its finding holds for as long as the document has the position and the line that were checked."""

    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        tabs = tab.parent()
        assert isinstance(tabs, Tabs)
        self._tabs, self._document = tabs, tab.document
        self._written: tuple[Move, ...] | None = None  # the line after the solution was written
        self._record_written: Record | None = None
        self._choose(tab.document.current)
        self._found: ProblemCheck | None = None
        self.seconds = SECONDS
        self.is_from_set_up = False
        self._clock = QElapsedTimer()
        self._runner = tabs.engines.runner(self)
        self._runner.answered.connect(self._take)
        tabs.changed.connect(self._drop_needless_work)
        tabs.documents.tabs_changed.connect(self._drop_needless_work)

    @property
    def is_running(self) -> bool:
        return self._runner.is_busy

    @property
    def share_done(self) -> float:
        return min(1.0, self._clock.elapsed() / 1000 / self.seconds)

    @property
    def found(self) -> ProblemCheck | None:
        if self.is_running or not (self._found and self._tabs.session.allows_help and self.has_start):
            return None
        if self._line == self.authors:
            return self._found
        return replace(self._found, flaw=None) if self._line == self._written else None

    @property
    def has_start(self) -> bool:
        return nearest_attached(self.start) is self.start and self.start.game is self.game

    @property
    def is_written(self) -> bool:
        """Whether the solution was written, and that has not been undone."""
        return self._written is not None and self._record_written == self._document.record

    def begin(self, start: Node, seconds: float = SECONDS, goal: Goal | None = None) -> None:
        """The goal is the record's, unless another is given."""
        found, before = self.found, (self.start, self.authors, self.goal)
        self._choose(start, goal)
        self._found = found if before == (start, self.authors, self.goal) else None  # for a Cancel
        self.seconds = seconds
        self._clock.start()
        self._runner.ask(self._tabs.engines.job(partial(_check, self.game, self.authors, self.goal, seconds)))
        self._tabs.stepper.show(start)

    def cancel(self) -> None:
        if self.is_running:
            self._runner.cancel()
            self.seconds = SECONDS
        self._tabs.changed.emit()

    def write(self) -> None:
        """Raises DamaError if no file could hold the result."""
        if found := self.found:
            write_solution(self._document, self.start, found, self.goal)
            self._written, self._record_written = self._line, copy_record(self._document.record)
            self._tabs.changed.emit()

    @property
    def _line(self) -> tuple[Move, ...]:
        return authors_line(self._document.record, self.start)

    def _choose(self, start: Node, goal: Goal | None = None) -> None:
        self.start, self.game = start, start.game  # setting up a position gives the root another game
        self.authors, self.goal = self._line, goal or goal_at(self._document.record, start)
        self._written = None

    def _drop_needless_work(self) -> None:
        tabs = self._tabs
        if self.is_running:
            is_same = self.has_start and self._line == self.authors
            if not (is_same and tabs.session.allows_help and self._document in tabs.documents.tabs):
                self.cancel()

    def _take(self, found: ProblemCheck) -> None:
        self._found = found
        self._tabs.changed.emit()


def _check(
    game: Game, line: tuple[Move, ...], goal: Goal, seconds: float, engine: Engine, stop: StopFlag
) -> ProblemCheck:
    return check_problem(engine, game.position, game.rules, line, goal=goal, seconds=seconds, stop=stop)
