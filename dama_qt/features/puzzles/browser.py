"""The puzzles that a player is looking through."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from dama_engine.coach import Goal, Puzzle, Theme, shipped_puzzles
from dama_qt.features.puzzles.kinds import Difficulty, Length, difficulty_of


class Filter(NamedTuple):
    """None lets all through."""

    theme: Theme | None = None
    length: Length | None = None
    difficulty: Difficulty | None = None
    only_missed: bool = False

    def select(self, puzzles: Iterable[Puzzle], results: Mapping[str, bool]) -> list[Puzzle]:
        """The easiest first."""
        found = (
            puzzle
            for puzzle in puzzles
            if (self.theme is None or self.theme in puzzle.themes)
            and (self.length is None or puzzle.solver_moves in self.length.value)
            and (self.difficulty is None or difficulty_of(puzzle.rating) == self.difficulty)
            and (not self.only_missed or results.get(puzzle.id) is False)
        )
        return sorted(found, key=_order)


def following(listed: Sequence[Puzzle], puzzle: Puzzle) -> Puzzle | None:
    """Round to the first. The puzzle itself may have left the list."""
    return next((each for each in listed if _order(each) > _order(puzzle)), listed[0] if listed else None)


def number_of(puzzle: Puzzle) -> int:
    """Its place in the whole list, to find it again or tell a friend."""
    return _numbers()[puzzle.id]


@cache
def _numbers() -> dict[str, int]:
    return {puzzle.id: number for number, puzzle in enumerate(sorted(shipped_puzzles(), key=_order), 1)}


def _order(puzzle: Puzzle) -> tuple[int, bool, int, str]:
    return puzzle.rating, puzzle.goal == Goal.SAVE, puzzle.piece_count, puzzle.id
