"""What a history shows. No Qt here."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from statistics import fmean
from typing import NamedTuple

from dama_qt.base.history import Event, GameRated, GameReviewed, PuzzleTried

RECENT_GAMES = 10
_RECENT_PUZZLES = 200
_FEWEST_TRIES = 4
_WEAK_BELOW = 0.7  # the share solved


class Point(NamedTuple):
    day: date
    value: float


class ThemeScore(NamedTuple):
    theme: str
    solved: int
    tried: int


class Trends(NamedTuple):
    """Oldest first."""

    playing: Sequence[Point] = ()
    puzzles: Sequence[Point] = ()
    accuracy: Sequence[Point] = ()
    blunders: Sequence[Point] = ()
    weak_themes: Sequence[ThemeScore] = ()  # the weakest first


def trends_of(events: Sequence[Event]) -> Trends:
    tries = [event for event in events if isinstance(event, PuzzleTried)]
    latest = {event.game: event for event in events if isinstance(event, GameReviewed)}
    reviews = sorted(latest.values(), key=lambda review: (review.day, review.game))
    return Trends(
        _rating_line([event for event in events if isinstance(event, GameRated)]),
        _rating_line([event for event in tries if event.rating is not None]),
        [Point(review.day, review.accuracy) for review in reviews],
        [Point(review.day, review.blunders) for review in reviews],
        _weak_themes(tries[-_RECENT_PUZZLES:]),
    )


def recent_mean(points: Sequence[Point]) -> float | None:
    return fmean(point.value for point in points[-RECENT_GAMES:]) if points else None


def thinned(points: Sequence[Point], most: int) -> list[float]:
    """The values or, of more than that many, the means of equal runs."""
    runs = min(most, len(points))
    ends = [len(points) * number // runs for number in range(1, runs + 1)]
    return [fmean(point.value for point in points[start:end]) for start, end in zip([0, *ends], ends, strict=False)]


def _rating_line(events: Sequence[GameRated | PuzzleTried]) -> list[Point]:
    """From the rating that the player began with, or a first win would not show as a rise."""
    steps = [*((event.day, event.before) for event in events[:1]), *((event.day, event.rating) for event in events)]
    return [Point(day, rating) for day, rating in steps if rating is not None]


def _weak_themes(tries: Sequence[PuzzleTried]) -> list[ThemeScore]:
    tried = Counter(theme for each in tries for theme in each.themes)
    solved = Counter(theme for each in tries if each.is_solved for theme in each.themes)
    scores = (ThemeScore(theme, solved[theme], count) for theme, count in tried.items() if count >= _FEWEST_TRIES)
    weak = (score for score in scores if score.solved < _WEAK_BELOW * score.tried)
    return sorted(weak, key=lambda score: (score.solved / score.tried, -score.tried))
