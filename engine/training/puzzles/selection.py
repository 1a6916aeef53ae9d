"""From all that was found to the set that is shipped."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from dama_engine import Game, Move, Side
from dama_engine.coach.puzzles import HEADER, Puzzle, position_id
from training.puzzles.miner import Find
from training.puzzles.ratings import rating_of
from training.puzzles.themes import crowns, steps, themes_of


def select(games: Iterable[Sequence[Find]]) -> list[Puzzle]:
    """Rated and themed, and easiest first. Of puzzles that share a position, a line, or a game and a last move,
    the longest stays.
    """
    finds = [(number, find) for number, game in enumerate(games) for find in game]
    taken: set[object] = set()
    chosen = []
    for number, (puzzle, effort) in sorted(finds, key=lambda each: -len(each[1].puzzle.line)):
        position, line = puzzle.position, puzzle.line
        marks = {(number, line[-1].key), *(position_id(step.before) for step in steps(position, line)[::2])}
        marks.add(_pattern(line, position.turn))
        if taken.isdisjoint(marks):
            taken |= marks
            chosen.append(replace(puzzle, rating=rating_of(position, line, effort), themes=themes_of(position, line)))
    return sorted(filter(_ends_with_a_blow, chosen), key=lambda puzzle: (puzzle.rating, puzzle.id))


def file_text(puzzles: Iterable[Puzzle]) -> str:
    return "\n".join([HEADER, *(puzzle.row for puzzle in puzzles), ""])


def _ends_with_a_blow(puzzle: Puzzle) -> bool:
    """Not with a quiet move that only keeps an earlier gain."""
    last = steps(puzzle.position, puzzle.line)[-1]
    return bool(last.move.captured or crowns(last) or Game(last.after).outcome)


def _pattern(line: Sequence[Move], solver: Side) -> tuple[int, ...]:
    """The same for a line's mirror images."""
    rows = 0 if solver == Side.WHITE else 56
    return min(tuple(square ^ rows ^ flip for move in line for square in move.route) for flip in (0, 7))
