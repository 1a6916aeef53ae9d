"""Which puzzle comes next. Nothing is left to chance, so starting the app again deals the same one."""

import heapq
from collections.abc import Sequence
from datetime import date
from hashlib import sha256

from dama_engine._coach.puzzles import Puzzle, Theme
from dama_qt.puzzles.ledger import Standing

_NEAREST = 25


def next_puzzle(puzzles: Sequence[Puzzle], standing: Standing, theme: Theme | None = None) -> Puzzle | None:
    """A new one near the player's rating or, when none is left, the one met longest ago."""
    fitting = [puzzle for puzzle in puzzles if theme is None or theme in puzzle.themes]
    met = {name: place for place, name in enumerate(standing.seen)}
    new = (puzzle for puzzle in fitting if puzzle.id not in met)
    if near := heapq.nsmallest(_NEAREST, new, key=lambda puzzle: abs(puzzle.rating - standing.rating.value)):
        return min(near, key=lambda puzzle: _shuffled(f"{len(met)} {puzzle.id}"))
    return min(fitting, key=lambda puzzle: met[puzzle.id], default=None)


def daily_puzzle(puzzles: Sequence[Puzzle], day: date) -> Puzzle:
    """None comes twice before all have come once."""
    return sorted(puzzles, key=lambda puzzle: _shuffled(puzzle.id))[day.toordinal() % len(puzzles)]


def _shuffled(text: str) -> bytes:
    return sha256(text.encode()).digest()
