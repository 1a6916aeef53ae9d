"""Squares, sides, pieces and moves. A square is an int, from a1 = 0 across and up to h8 = 63."""

from collections.abc import Iterator
from enum import IntEnum
from operator import index
from typing import NamedTuple

from dama_engine._errors import PositionError, excerpt

SQUARE_NAMES = tuple(file + row for row in "12345678" for file in "abcdefgh")
SQUARES = {name: square for square, name in enumerate(SQUARE_NAMES)}


def checked_square(square: int) -> int:
    if not 0 <= square < 64:
        raise PositionError("square {square} is off the board", square=square)
    return index(square)


def square_name(square: int) -> str:
    return SQUARE_NAMES[checked_square(square)]


def parse_square(name: str) -> int:
    try:
        return SQUARES[name.lower()]
    except KeyError:
        raise PositionError("“{text}” is not a square from a1 to h8", text=excerpt(name)) from None


def squares_of(bits: int) -> Iterator[int]:
    while bits:
        yield (bits & -bits).bit_length() - 1
        bits &= bits - 1


class Side(IntEnum):
    WHITE = 0
    BLACK = 1

    @property
    def opponent(self) -> "Side":
        return Side(1 - self)

    def __bool__(self) -> bool:
        return True  # or `if outcome.winner` would take White's win for a draw


class Piece(NamedTuple):
    side: Side
    is_king: bool = False


class Move(NamedTuple):
    """One route: the start and each landing square, and the victim of each hop."""

    route: tuple[int, ...]
    captured: tuple[int, ...] = ()

    @property
    def start(self) -> int:
        return self.route[0]

    @property
    def end(self) -> int:
        return self.route[-1]

    @property
    def key(self) -> tuple[int, int, frozenset[int]]:
        """Routes with the same key lead to the same position, and count as one move."""
        return self.route[0], self.route[-1], frozenset(self.captured)

    def __str__(self) -> str:
        return ("x" if self.captured else "-").join([SQUARE_NAMES[square] for square in self.route])
