"""Which puzzle comes next. Nothing is left to chance, so starting the app again deals the same one."""

import heapq
from collections.abc import Sequence
from datetime import date
from hashlib import sha256

from dama_engine.coach import Puzzle, Theme
from dama_qt.features.puzzles.rating import Standing

_NEAREST = 25
_RECENT = 100  # puzzles, whose opening moves do not come again
_DAILY_RATING = 1400
_DAILY_PLIES = 5


def next_puzzle(puzzles: Sequence[Puzzle], standing: Standing, theme: Theme | None = None) -> Puzzle | None:
    """A new one near the player's rating or, when none is left, the one met longest ago."""
    fitting = [puzzle for puzzle in puzzles if theme is None or theme in puzzle.themes]
    met = {name: place for place, name in enumerate(standing.seen)}
    new = [puzzle for puzzle in fitting if puzzle.id not in met]
    recent = set(standing.seen[-_RECENT:])
    stale = {_moves(puzzle)[:3] for puzzle in puzzles if puzzle.id in recent}
    fresh = [puzzle for puzzle in new if _moves(puzzle)[:3] not in stale] or new
    if near := heapq.nsmallest(_NEAREST, fresh, key=lambda puzzle: abs(puzzle.rating - standing.rating.value)):
        return min(near, key=lambda puzzle: _shuffled(f"{len(met)} {puzzle.id}"))
    return min(fitting, key=lambda puzzle: met[puzzle.id], default=None)


def daily_puzzle(puzzles: Sequence[Puzzle], day: date) -> Puzzle:
    """One of the longer and harder ones. None comes twice before all of those have come once."""
    worthy = [puzzle for puzzle in puzzles if puzzle.rating >= _DAILY_RATING and len(_moves(puzzle)) >= _DAILY_PLIES]
    return sorted(worthy, key=lambda puzzle: _shuffled(puzzle.id))[day.toordinal() % len(worthy)]


def _moves(puzzle: Puzzle) -> tuple[str, ...]:
    """The line as it is written: playing out thousands would take a second."""
    return tuple(puzzle.row.split()[5:])


def _shuffled(text: str) -> bytes:
    return sha256(text.encode()).digest()
