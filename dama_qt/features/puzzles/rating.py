"""A player's standing at puzzles: rating and streak, the puzzles met and how they went, and the best rush."""

from collections.abc import Mapping
from datetime import date
from functools import partial
from typing import Annotated, Any, NamedTuple

import msgspec

from dama_engine.coach import Puzzle
from dama_qt.base import history
from dama_qt.base.glicko import HIGHEST, LOWEST, Rating
from dama_qt.base.history import Practised, PuzzleTried
from dama_qt.base.player_file import Experience, PlayerFile
from dama_qt.features.puzzles.kinds import Daily, Size
from dama_qt.pages.exercise_progress import read_progress, with_changes

KEY = "puzzles"
MOST_EASING = 3
_NOVICE_PUZZLES = 10
_PUZZLE_DEVIATION = 100.0  # wide, since no player's result went into a puzzle's rating
_FIRST_RATINGS = {
    Experience.NEW: Rating(600, 150),  # narrow, or ten first steps would lift a novice far past what follows them
    Experience.SKIPPED: Rating(900),
    Experience.PLAYS: Rating(1100),
    Experience.STRONG: Rating(1600),
}

Count = Annotated[int, msgspec.Meta(ge=0, lt=10**9)]


class _StoredRating(msgspec.Struct):
    value: Annotated[float, msgspec.Meta(ge=LOWEST.value, le=HIGHEST.value)]
    deviation: Annotated[float, msgspec.Meta(ge=LOWEST.deviation, le=HIGHEST.deviation)]
    volatility: Annotated[float, msgspec.Meta(ge=LOWEST.volatility, le=HIGHEST.volatility)]


class _StoredDailies(msgspec.Struct):
    day: date
    results: dict[str, bool]


class _Stored(msgspec.Struct):
    rating: _StoredRating | None = None
    rated_on: date | None = None
    streak: Count = 0
    best_streak: Count = 0
    seen: list[Any] = []
    results: dict[str, Any] = {}
    easing: Annotated[int, msgspec.Meta(ge=0, le=MOST_EASING)] = 0
    dailies: _StoredDailies | None = None
    rushes: Count = 0
    best_rush: Count = 0


class Standing(NamedTuple):
    rating: Rating
    streak: int = 0
    best_streak: int = 0
    seen: tuple[str, ...] = ()  # the ids of the rated and daily puzzles met, the longest ago first
    results: Mapping[str, bool] = {}  # the latest at each puzzle, wherever it was met
    easing: int = 0  # rises with each miss and falls with each success
    is_novice: bool = False
    dailies: Mapping[Size, bool] = {}  # today's, at the first try
    rushes: int = 0
    best_rush: int = 0

    @property
    def met(self) -> set[str]:
        """The first release kept no results."""
        return {*self.seen, *self.results}

    @property
    def is_daily_solved(self) -> bool:
        return any(self.dailies.values())


class PuzzleRating:
    def __init__(self, file: PlayerFile) -> None:
        self._file = file

    @property
    def standing(self) -> Standing:
        return _standing(read_progress(self._file.value(KEY), _Stored), self._file.experience)

    def record(self, puzzle: Puzzle, is_solved: bool, daily: Daily | None = None) -> int | None:
        """The change of rating, or None for a puzzle met before."""
        old = self.standing
        self._file.update(KEY, partial(_with_rated, puzzle, is_solved, daily, self._file.experience))
        if puzzle.id in old.met:
            self._file.record(Practised())
            return None
        rating = round(self.standing.rating.value)
        self._file.record(PuzzleTried(puzzle.themes, is_solved, rating, round(old.rating.value)))
        return rating - round(old.rating.value)

    def record_unrated(self, puzzle: Puzzle, is_solved: bool) -> None:
        is_repeat = puzzle.id in self.standing.met
        self._file.update(KEY, partial(_with_unrated, puzzle, is_solved, 0))
        self._file.record(Practised() if is_repeat else PuzzleTried(puzzle.themes, is_solved))

    def record_in_rush(self, puzzle: Puzzle, is_solved: bool, score: int) -> None:
        """A miss in haste says nothing of a weak theme."""
        self._file.update(KEY, partial(_with_unrated, puzzle, is_solved, score))
        self._file.record(Practised())

    def count_rush(self) -> None:
        self._file.update(
            KEY, lambda value: with_changes(value, _Stored, rushes=read_progress(value, _Stored).rushes + 1)
        )

    def end_easing(self) -> None:
        if self.standing.easing:
            self._file.update(KEY, lambda value: with_changes(value, _Stored, easing=0))


def _with_rated(puzzle: Puzzle, is_solved: bool, daily: Daily | None, experience: Experience, value: object) -> object:
    """Only a first meeting counts, in whichever copy of the app."""
    stored = read_progress(value, _Stored)
    changes: dict[str, object] = {
        "seen": [*(each for each in stored.seen if each != puzzle.id), puzzle.id],
        "results": stored.results | {puzzle.id: is_solved},
    }
    if daily is None:
        changes["easing"] = max(0, stored.easing - 1) if is_solved else min(MOST_EASING, stored.easing + 1)
    else:
        earlier = stored.dailies.results if stored.dailies and stored.dailies.day == daily.day else {}
        changes["dailies"] = _StoredDailies(daily.day, {daily.size.value: is_solved} | earlier)
    if puzzle.id not in (standing := _standing(stored, experience)).met:
        rating = standing.rating.after([(Rating(puzzle.rating, _PUZZLE_DEVIATION), is_solved)])
        streak = stored.streak + 1 if is_solved else 0
        changes["rating"] = _StoredRating(*rating.bounded())
        changes.update(rated_on=history.today(), streak=streak, best_streak=max(streak, stored.best_streak))
    return with_changes(value, _Stored, **changes)


def _with_unrated(puzzle: Puzzle, is_solved: bool, rush_score: int, value: object) -> object:
    stored = read_progress(value, _Stored)
    results = stored.results | {puzzle.id: is_solved}
    return with_changes(value, _Stored, results=results, best_rush=max(rush_score, stored.best_rush))


def _standing(stored: _Stored, experience: Experience) -> Standing:
    rating = Rating(*msgspec.structs.astuple(stored.rating)) if stored.rating else _FIRST_RATINGS[experience]
    days_away = (history.today() - stored.rated_on).days if stored.rated_on else 0
    seen = tuple(each for each in stored.seen if isinstance(each, str))
    dailies = stored.dailies.results if stored.dailies and stored.dailies.day == history.today() else {}
    return Standing(
        rating=rating.rested(days_away),
        streak=stored.streak,
        best_streak=stored.best_streak,
        seen=seen,
        results={name: result for name, result in stored.results.items() if isinstance(result, bool)},
        easing=stored.easing,
        is_novice=experience == Experience.NEW and len(seen) < _NOVICE_PUZZLES,
        dailies={size: dailies[size] for size in Size if size in dailies},
        rushes=stored.rushes,
        best_rush=stored.best_rush,
    )
