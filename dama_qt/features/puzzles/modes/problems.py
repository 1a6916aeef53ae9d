"""A collection's positions, one after another."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from dama_engine import Move, Position
from dama_qt.base.disk import FileError
from dama_qt.base.history import Practised
from dama_qt.base.jobs import Task
from dama_qt.features.puzzles.modes.mode import Mode
from dama_qt.features.puzzles.sets.attempt import ProblemAttempt
from dama_qt.features.puzzles.sets.judging import engines_solution
from dama_qt.features.puzzles.sets.problem import Problem
from dama_qt.features.puzzles.sets.reading import ProblemSet, read_set
from dama_qt.features.puzzles.sets.stored import Place, SetProgress
from dama_qt.pages.exercise import Attempt

if TYPE_CHECKING:
    from dama_qt.features.puzzles.trainer import Trainer


class ProblemsMode(Mode):
    needs_engine = True

    def __init__(self, trainer: "Trainer") -> None:
        super().__init__(trainer)
        self.kept = SetProgress(trainer.progress)
        self.name = ""
        self.set = ProblemSet()
        self.error: FileError | None = None
        self.place = 0  # past the last problem is the summary
        self._first: Position | None = None
        self._reading = Task(trainer.workers, self)
        self._reading.finished.connect(self._take_set)
        self._solving = trainer.engines.runner(self)
        self._solving.answered.connect(self._take_solution)

    @property
    def begun(self) -> list[str]:
        """The names of the sets that the player has opened, and that are still there."""
        places = self.kept.places
        return [name for name in self.trainer.library.collections.paths() if name in places] if places else []

    @property
    def problems(self) -> Sequence[Problem]:
        return self.set.problems

    @property
    def problem(self) -> Problem | None:
        return self.problems[self.place] if self.place < len(self.problems) else None

    @property
    def is_busy(self) -> bool:
        return self._reading.is_busy or self._solving.is_busy

    @property
    def solved(self) -> int:
        results = self.kept.results
        return sum(results.get(problem.key, False) for problem in self.problems)

    @property
    def size(self) -> int:
        return sum(not problem.is_skipped for problem in self.problems)

    @property
    def next_text(self) -> str:
        if self.is_busy or self.trainer.is_barred or (self.trainer.attempt and not self.trainer.is_attempt_over):
            return ""
        if self.problem:
            return self.tr("Next")
        return self.tr("Try the rest") if self.solved < self.size else self.tr("Start over") if self.size else ""

    def open(self, name: str, first: Position | None = None) -> None:
        self.enter()
        self._first = first
        self.name, self.set, self.error = name, ProblemSet(), None
        self._reading.start(read_set(self.trainer.library, name))
        self.trainer.show(None)

    def go_to(self, place: int) -> None:
        trainer, self.place = self.trainer, place
        self._solving.cancel()
        self._save_place()
        if not trainer.has_engine:
            trainer.show(None)
        elif not (problem := self.problem):
            trainer.show_last_position()
        elif problem.line_from(problem.start):
            trainer.show(trainer.watch(ProblemAttempt(problem, trainer.stepper, trainer.engines)))
        else:
            if not problem.is_skipped:
                self._solving.ask(trainer.engines.job(partial(engines_solution, problem.start.game, problem.goal)))
            trainer.show_position(problem.start.game, problem.side)

    def go_on(self) -> None:
        """Past those that are solved. From the summary, back to the first that is not, or else to a fresh start."""
        if not self.problem and self.solved == self.size:
            self.kept.forget(frozenset(problem.key for problem in self.problems))
        self.go_to(self._next_unsolved(self.place + 1 if self.problem else 0))

    def record(self, attempt: Attempt, is_solved: bool) -> None:
        assert isinstance(attempt, ProblemAttempt)
        self.kept.record(attempt.problem.key, is_solved)
        self.trainer.progress.record(Practised())
        self._save_place()

    def leave(self) -> None:
        self._reading.cancel()
        self._solving.cancel()

    def follow_engine(self) -> None:
        self.go_to(self.place)

    def _next_unsolved(self, first: int) -> int:
        results, problems = self.kept.results, self.problems
        places = range(first, len(problems))
        return next(
            (at for at in places if not (results.get(problems[at].key) or problems[at].is_skipped)), places.stop
        )

    def _take_set(self, found: ProblemSet | FileError) -> None:
        self.set, self.error = (found, None) if isinstance(found, ProblemSet) else (ProblemSet(), found)
        keys, stored = [problem.key for problem in self.problems], self.kept.places.get(self.name)
        skipped = set(stored.skipped if stored else ())
        for problem in self.problems:
            if problem.task_key in skipped and not problem.line_from(problem.start):
                problem.take_engines_line(())
        starts = [problem.record.root.game.position for problem in self.problems]
        if self._first in starts:
            self.go_to(starts.index(self._first))
            return
        last = keys.index(stored.at) if stored and stored.at in keys else 0
        place = self._next_unsolved(last)
        self.go_to(place if place < len(keys) else self._next_unsolved(0))

    def _take_solution(self, moves: tuple[Move, ...]) -> None:
        if self.problem:
            self.problem.take_engines_line(moves)
            self.go_to(self.place)

    def _save_place(self) -> None:
        if self.problems:
            skipped = tuple(problem.task_key for problem in self.problems if problem.is_skipped)
            at = self.problem.key if self.problem else ""
            self.kept.set_place(self.name, Place(at, self.solved, self.size, skipped))
