"""The moves that games played from a position. A game counts once, by the first time it is there."""

from collections.abc import Iterable, Sequence
from itertools import repeat
from typing import NamedTuple

from dama_engine._core.lines import RESULTS, Finder
from dama_engine._mirror import mirrored, mirrored_move
from dama_engine._notation import standard_route
from dama_engine._position import Position
from dama_engine._values import Move
from dama_engine.pdn.main_line import ply_of

_CODES = {"1-0": 1, "1/2-1/2": 2, "0-1": 3}


class Totals(NamedTuple):
    games: int = 0  # also those without a result
    white: int = 0
    draws: int = 0
    black: int = 0


class PlayedMove(NamedTuple):
    move: Move
    games: int
    white: int
    draws: int
    black: int


class Visit(NamedTuple):
    ply: int
    is_mirrored: bool


class Games:
    """Main lines and their results, as `MainLine.moves` and `MainLine.result` have them."""

    def __init__(self, moves: Iterable[bytes], results: Iterable[str]) -> None:
        self.moves = tuple(moves)
        self.results = bytes(map(_CODES.get, results, repeat(0)))


class Visits:
    """Which games get to a position, and how they go on. `among` has a byte for each game, 0 to leave it out.

    If it `folds`, the position's mirror image counts as the position, and the moves from there are mirrored back.
    """

    def __init__(self, games: Games, position: Position, *, folds: bool = False, among: bytes | None = None) -> None:
        legal = sorted(map(standard_route, position._moves()), key=str)
        among = b"\1" * len(games.moves) if among is None else among
        finder = Finder(position._board, folds)
        reaching, counts = finder.visit(games.moves, games.results, among, [*map(ply_of, legal)])
        self._counts = memoryview(counts).cast("i")
        by_games = sorted(enumerate(legal, 1), key=lambda each: -self._totals([each[0]]).games)
        numbered = _numbered(by_games, is_symmetric=folds and mirrored(position) == position)
        self.reaching = bytes(reaching)  # 1 for each game that gets there, even if it ends there
        self.totals = self._totals(range(len(legal) + 1))
        played = (PlayedMove(move, *self._totals(numbers)) for move, numbers in numbered.items())
        self.moves = sorted((each for each in played if each.games), key=lambda each: -each.games)

    def _totals(self, numbers: Sequence[int]) -> Totals:
        counts = [sum(self._counts[number * RESULTS + result] for number in numbers) for result in range(RESULTS)]
        return Totals(sum(counts), *counts[1:])


def first_visit(game: bytes, position: Position, *, folds: bool = False) -> Visit | None:
    finder = Finder(position._board, folds)
    return Visit(finder.plies, finder.is_mirrored) if finder.is_in(game) else None


def _numbered(places: Iterable[tuple[int, Move]], *, is_symmetric: bool) -> dict[Move, list[int]]:
    """Each move's places. In a symmetric position it and its mirror image are one move, named by the first given."""
    first: dict[object, Move] = {}
    numbers: dict[Move, list[int]] = {}
    for number, move in places:
        first[move.key] = move
        numbers.setdefault(first.get(mirrored_move(move).key, move) if is_symmetric else move, []).append(number)
    return numbers
