"""Which puzzle comes next. Nothing is left to chance, so starting the app again deals the same one."""

import heapq
from collections.abc import Sequence
from hashlib import sha256

from dama_engine.coach import Puzzle, Theme
from dama_qt.features.puzzles.kinds import Daily, is_first_step, size_of
from dama_qt.features.puzzles.rating import MOST_EASING, Standing

MOST_SHIFT = 2
_NEAREST = 25
_RECENT = 100  # puzzles, whose opening moves do not come again
_SHIFT = 300  # rating points, for each click on Easier or Harder
_EASING = (0, 100, 300, 600)  # rating points, by `Standing.easing`
_EASED_RATING = 900  # the most, after a run of misses
_RUSH_START, _RUSH_RISE = 600, 40  # the first puzzle's rating, and how much each adds


def next_puzzle(
    puzzles: Sequence[Puzzle],
    standing: Standing,
    theme: Theme | None = None,
    shift: int = 0,
    passed: Puzzle | None = None,
) -> Puzzle | None:
    """A new one near the player's level or, when none is left, the one met longest ago."""
    fitting = [puzzle for puzzle in puzzles if theme is None or theme in puzzle.themes]
    fitting = [puzzle for puzzle in fitting if puzzle is not passed] or fitting
    met = standing.met
    new = [puzzle for puzzle in fitting if puzzle.id not in met]
    level = standing.rating.value + _SHIFT * shift - _EASING[standing.easing]
    if standing.easing == MOST_EASING:
        level = min(level, _EASED_RATING)
    if standing.is_novice or standing.easing == MOST_EASING:
        new = list(filter(is_first_step, new)) or new
    recent = set(standing.seen[-_RECENT:])
    stale = {_opening(puzzle) for puzzle in puzzles if puzzle.id in recent}
    fresh = [puzzle for puzzle in new if _opening(puzzle) not in stale] or new
    if fresh:
        return _one_near(level, fresh, str(len(standing.seen)))
    places = {name: place for place, name in enumerate(standing.seen)}
    return min(fitting, key=lambda puzzle: places.get(puzzle.id, -1), default=None)


def daily_puzzle(puzzles: Sequence[Puzzle], daily: Daily) -> Puzzle:
    """None comes twice before all of its size have come once."""
    sized = [puzzle for puzzle in puzzles if size_of(puzzle) == daily.size]
    return sorted(sized, key=lambda puzzle: _shuffled(puzzle.id))[daily.day.toordinal() % len(sized)]


def rush_puzzle(puzzles: Sequence[Puzzle], run: int, dealt: Sequence[Puzzle]) -> Puzzle:
    """Every run climbs alike, whoever plays it, so that scores compare."""
    used = {puzzle.id for puzzle in dealt}
    left = [puzzle for puzzle in puzzles if puzzle.id not in used]
    return _one_near(_RUSH_START + _RUSH_RISE * len(dealt), left, f"rush {run}")


def _one_near(rating: float, puzzles: Sequence[Puzzle], seed: str) -> Puzzle:
    """All that are as near as the last of the nearest take part, since hundreds may share a rating."""
    reach = heapq.nsmallest(_NEAREST, (abs(puzzle.rating - rating) for puzzle in puzzles))[-1]
    near = (puzzle for puzzle in puzzles if abs(puzzle.rating - rating) <= reach)
    return min(near, key=lambda puzzle: _shuffled(f"{seed} {puzzle.id}"))


def _opening(puzzle: Puzzle) -> tuple[str, ...]:
    """The line's first moves as they are written: playing out thousands would take a second."""
    return puzzle.written_line[:3]


def _shuffled(text: str) -> bytes:
    return sha256(text.encode()).digest()
