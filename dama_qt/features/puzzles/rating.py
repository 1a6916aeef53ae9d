"""The player's rating and streak, and the puzzles already met."""

from datetime import date
from typing import NamedTuple

from dama_engine.coach import Puzzle
from dama_qt.base.fields import Fields, as_count, as_day, as_dict, as_list
from dama_qt.base.json_file import JsonFile
from dama_qt.features.puzzles import dates
from dama_qt.features.puzzles.glicko import UNKNOWN, Rating

KEY = "puzzles"
_PUZZLE_DEVIATION = 100.0  # wide, since no player's result went into a puzzle's rating
_BOUNDS = {"value": (100, 4000), "deviation": (30, UNKNOWN), "volatility": (0.01, 0.2)}


class Standing(NamedTuple):
    rating: Rating
    streak: int
    best_streak: int
    seen: tuple[str, ...]  # the ids of puzzles met, the longest ago first
    daily: date | None  # the last day whose puzzle was tried


class PuzzleRating:
    def __init__(self, progress: JsonFile) -> None:
        self._progress = progress

    @property
    def standing(self) -> Standing:
        return _standing(Fields(self._progress.value(KEY)))

    def record(self, puzzle: Puzzle, is_solved: bool, daily: date | None = None) -> int | None:
        """The change of rating, or None: only a first meeting counts, in whichever copy of the app."""
        gain = None

        def change(value: object) -> object:
            nonlocal gain
            fields = Fields(value)
            old = _standing(fields)
            others = [each for each in fields.list_at("seen") if each != puzzle.id]
            fields.put("seen", as_list, [*others, puzzle.id])
            if daily:
                fields.put("daily", as_day, daily.isoformat())
            if puzzle.id not in old.seen:
                rating = _bounded(old.rating.after([(Rating(puzzle.rating, _PUZZLE_DEVIATION), is_solved)]))
                streak = old.streak + 1 if is_solved else 0
                fields.put("rating", _as_rating, fields.dict_at("rating") | rating._asdict())
                fields.put("rated_on", as_day, dates.today().isoformat())
                fields.put("streak", as_count, streak)
                fields.put("best_streak", as_count, max(streak, old.best_streak))
                gain = round(rating.value) - round(old.rating.value)
            return fields.values

        self._progress.update(KEY, change)
        return gain


def _standing(fields: Fields) -> Standing:
    today = dates.today()
    days_away = (today - fields.get("rated_on", as_day, today)).days
    return Standing(
        fields.get("rating", _as_rating, Rating()).rested(days_away),
        fields.get("streak", as_count, 0),
        fields.get("best_streak", as_count, 0),
        tuple(each for each in fields.list_at("seen") if isinstance(each, str)),
        as_day(fields.values.get("daily")),
    )


def _as_rating(value: object) -> Rating | None:
    parts = as_dict(value) or {}
    if all(
        type(parts.get(name)) in (int, float) and low <= parts[name] <= high for name, (low, high) in _BOUNDS.items()
    ):
        return Rating(*(parts[name] for name in _BOUNDS))
    return None


def _bounded(rating: Rating) -> Rating:
    return Rating(*(min(high, max(low, part)) for part, (low, high) in zip(rating, _BOUNDS.values(), strict=True)))
