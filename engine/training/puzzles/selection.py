"""The set as it grows, which takes no puzzle that repeats one of its own."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from dama_engine import Position, Side
from dama_engine.coach.goals import Line
from dama_engine.coach.puzzles import HEADER, Puzzle, position_id
from training.puzzles.ratings import Effort, rating_of
from training.puzzles.themes import steps, themes_of

_SHORT_PLIES, _MOST_ALIKE = 3, 6  # short lines are few, so some puzzles may share one
_TELLING_PLIES = 7  # lines that end with the same so many are one combination


class Find(NamedTuple):
    puzzle: Puzzle
    effort: Effort


class Selection:
    def __init__(self) -> None:
        self._finds: dict[str, Find] = {}
        self._positions: set[str] = set()
        self._lines = Counter[tuple[int, ...]]()

    def __len__(self) -> int:
        return len(self._finds)

    def __contains__(self, puzzle: Puzzle) -> bool:
        return puzzle.id in self._finds

    def is_new(self, position: Position, line: Line) -> bool:
        is_common = self._lines[_squares(line, position.turn)] >= (_MOST_ALIKE if len(line) <= _SHORT_PLIES else 1)
        return not is_common and self._positions.isdisjoint(_position_ids(position, line))

    def add(self, find: Find) -> None:
        position, line = find.puzzle.position, find.puzzle.line
        self._finds[find.puzzle.id] = find
        self._positions |= _position_ids(position, line)
        self._lines[_squares(line, position.turn)] += 1

    def file_text(self) -> str:
        """Rated and themed, and easiest first."""
        puzzles = [
            replace(each, rating=rating_of(each, effort), themes=themes_of(each.position, each.line, each.goal))
            for each, effort in self._finds.values()
        ]
        puzzles.sort(key=lambda puzzle: (puzzle.rating, puzzle.id))
        return "\n".join([HEADER, *(puzzle.row for puzzle in puzzles), ""])


def _position_ids(position: Position, line: Line) -> set[str]:
    return {position_id(step.before) for step in steps(position, line)[::2]}


def _squares(line: Line, solver: Side) -> tuple[int, ...]:
    """The same for a line's mirror images."""
    rows = 0 if solver == Side.WHITE else 56
    return min(
        tuple(square ^ rows ^ flip for move in line[-_TELLING_PLIES:] for square in move.route) for flip in (0, 7)
    )
