"""Which puzzle comes next. Nothing is left to chance, so starting the app again deals the same one."""

import heapq
from collections.abc import Sequence
from hashlib import sha256
from itertools import islice

from dama_engine.coach import Puzzle, Theme
from dama_qt.features.puzzles.kinds import Daily, Difficulty, difficulty_of, is_first_step, is_plain, size_of
from dama_qt.features.puzzles.rating import MOST_EASING, Standing

MOST_SHIFT = 2
_NEAREST = 25
_RECENT = 100  # puzzles, whose opening moves do not come again
_SHIFT = 300  # rating points, for each click on Easier or Harder
_EASING = (0, 100, 300, 600)  # rating points, by `Standing.easing`
_LOWEST_RATING = 600  # of a puzzle
_RUSH_RISE = 40  # rating points, from each puzzle to the next
_FIRST_THEMES = Theme.TWO_FOR_ONE, Theme.CAPTURE_CHOICE, Theme.DOUBLE_ATTACK  # in turn
_SMALLEST = 5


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
    if standing.is_novice or wants_plainest(standing, shift):
        new = list(filter(is_first_step, new)) or new
    recent = set(standing.seen[-_RECENT:])
    stale = {_opening(puzzle) for puzzle in puzzles if puzzle.id in recent}
    fresh = [puzzle for puzzle in new if _opening(puzzle) not in stale] or new
    if wants_plainest(standing, shift):
        fresh = _plainest(fresh, _FIRST_THEMES[len(standing.seen) % len(_FIRST_THEMES)])
    if fresh:
        return _one_near(_level(standing, shift), fresh, str(len(standing.seen)))
    places = {name: place for place, name in enumerate(standing.seen)}
    return min(fitting, key=lambda puzzle: places.get(puzzle.id, -1), default=None)


def wants_plainest(standing: Standing, shift: int) -> bool:
    """Whether the player is at the foot of the scale, where ratings no longer tell puzzles apart."""
    is_starting = standing.is_novice and shift <= 0
    return is_starting or standing.easing == MOST_EASING or _level(standing, shift) < _LOWEST_RATING


def daily_puzzle(puzzles: Sequence[Puzzle], daily: Daily) -> Puzzle:
    """None comes twice before all of its size have come once."""
    sized = [puzzle for puzzle in puzzles if size_of(puzzle) == daily.size]
    return sorted(sized, key=lambda puzzle: _shuffled(puzzle.id))[daily.day.toordinal() % len(sized)]


def rush_puzzle(puzzles: Sequence[Puzzle], run: int, dealt: Sequence[Puzzle]) -> Puzzle:
    """Every run climbs alike, whoever plays it, so that scores compare."""
    used = {puzzle.id for puzzle in dealt}
    left = [puzzle for puzzle in puzzles if puzzle.id not in used]
    return _one_near(_LOWEST_RATING + _RUSH_RISE * len(dealt), left, f"rush {run}")


def _level(standing: Standing, shift: int) -> float:
    return standing.rating.value + _SHIFT * shift - _EASING[standing.easing]


def _plainest(puzzles: Sequence[Puzzle], theme: Theme) -> list[Puzzle]:
    """The few with the fewest pieces among the easy ones, of that theme and plain where there are such."""
    easy = [puzzle for puzzle in puzzles if difficulty_of(puzzle.rating) == Difficulty.EASY]
    easy.sort(key=lambda puzzle: (puzzle.piece_count, puzzle.rating))
    themed = (puzzle for puzzle in easy if theme in puzzle.themes)
    for choice in filter(is_plain, themed), filter(is_plain, easy), easy:
        if smallest := list(islice(choice, _SMALLEST)):
            return smallest
    return list(puzzles)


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
