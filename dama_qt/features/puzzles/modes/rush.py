"""Deals the puzzles of a rush, and keeps its score."""

from typing import TYPE_CHECKING

from dama_engine.coach import shipped_puzzles
from dama_qt.features.puzzles.attempts import PuzzleAttempt
from dama_qt.features.puzzles.choosing import rush_puzzle
from dama_qt.features.puzzles.modes.mode import Mode
from dama_qt.features.puzzles.rush import Rush
from dama_qt.pages.exercise import Attempt

if TYPE_CHECKING:
    from dama_qt.features.puzzles.trainer import Trainer


class RushMode(Mode):
    def __init__(self, trainer: "Trainer") -> None:
        super().__init__(trainer)
        self.run = Rush(self)
        self.run.puzzle_wanted.connect(self._deal)
        self.run.ended.connect(trainer.show_last_position)

    def begin(self) -> None:
        self.enter()
        self.trainer.show(None)

    def start(self) -> None:
        self.trainer.rating.count_rush()
        self.run.start(self.trainer.rating.standing.best_rush)

    def record(self, attempt: Attempt, is_solved: bool) -> None:
        assert isinstance(attempt, PuzzleAttempt)
        self.run.count(is_solved)
        self.trainer.rating.record_in_rush(attempt.puzzle, is_solved, self.run.score)

    def leave(self) -> None:
        self.run.reset()

    def _deal(self) -> None:
        dealt = self.run.dealt
        dealt.append(rush_puzzle(shipped_puzzles(), self.trainer.rating.standing.rushes, dealt))
        self.trainer.show(self.trainer.attempt_at(dealt[-1]))
