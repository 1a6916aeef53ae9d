"""The player's rating and streak, and the puzzles already met."""

from datetime import date
from functools import partial
from typing import Annotated, Any, NamedTuple

import msgspec

from dama_engine.coach import Puzzle
from dama_qt.base.json_file import KeyValues
from dama_qt.features.puzzles import dates
from dama_qt.features.puzzles.glicko import UNKNOWN, Rating
from dama_qt.pages.exercise_progress import read_progress, with_changes

KEY = "puzzles"
_PUZZLE_DEVIATION = 100.0  # wide, since no player's result went into a puzzle's rating
_LOWEST, _HIGHEST = Rating(100, 30, 0.01), Rating(4000, UNKNOWN, 0.2)

Count = Annotated[int, msgspec.Meta(ge=0, lt=10**9)]


class _StoredRating(msgspec.Struct):
    value: Annotated[float, msgspec.Meta(ge=_LOWEST.value, le=_HIGHEST.value)]
    deviation: Annotated[float, msgspec.Meta(ge=_LOWEST.deviation, le=_HIGHEST.deviation)]
    volatility: Annotated[float, msgspec.Meta(ge=_LOWEST.volatility, le=_HIGHEST.volatility)]


class _Stored(msgspec.Struct):
    rating: _StoredRating | None = None
    rated_on: date | None = None
    streak: Count = 0
    best_streak: Count = 0
    seen: list[Any] = []
    daily: date | None = None


class Standing(NamedTuple):
    rating: Rating
    streak: int
    best_streak: int
    seen: tuple[str, ...]  # the ids of puzzles met, the longest ago first
    daily: date | None  # the last day whose puzzle was tried


class PuzzleRating:
    def __init__(self, progress: KeyValues) -> None:
        self._progress = progress

    @property
    def standing(self) -> Standing:
        return _standing(read_progress(self._progress.value(KEY), _Stored))

    def record(self, puzzle: Puzzle, is_solved: bool, daily: date | None = None) -> int | None:
        """The change of rating, or None for a puzzle met before."""
        old = self.standing
        self._progress.update(KEY, partial(_with_result, puzzle, is_solved, daily))
        return None if puzzle.id in old.seen else round(self.standing.rating.value) - round(old.rating.value)


def _with_result(puzzle: Puzzle, is_solved: bool, daily: date | None, value: object) -> object:
    """Only a first meeting counts, in whichever copy of the app."""
    stored = read_progress(value, _Stored)
    changes: dict[str, object] = {"seen": [*(each for each in stored.seen if each != puzzle.id), puzzle.id]}
    if daily:
        changes["daily"] = daily
    if puzzle.id not in stored.seen:
        rating = _standing(stored).rating.after([(Rating(puzzle.rating, _PUZZLE_DEVIATION), is_solved)])
        streak = stored.streak + 1 if is_solved else 0
        changes["rating"] = _StoredRating(*map(min, map(max, rating, _LOWEST), _HIGHEST))
        changes.update(rated_on=dates.today(), streak=streak, best_streak=max(streak, stored.best_streak))
    return with_changes(value, _Stored, **changes)


def _standing(stored: _Stored) -> Standing:
    rating = Rating(*msgspec.structs.astuple(stored.rating)) if stored.rating else Rating()
    days_away = (dates.today() - stored.rated_on).days if stored.rated_on else 0
    seen = tuple(each for each in stored.seen if isinstance(each, str))
    return Standing(rating.rested(days_away), stored.streak, stored.best_streak, seen, stored.daily)
