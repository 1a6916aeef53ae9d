"""Three kings against one, cut from the four-piece tables, so that the lesson never waits for them.

The file holds a table byte for each position with the three to move. Kings alone play alike on a turned or mirrored
board, so the lone king is always brought into the triangle a1, d1, d4.
"""

import lzma
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import combinations
from math import comb

from dama_engine import Position

FILE = "three-kings.xz"
MAGIC = b"DAMAKKK1"  # the format's name and version

_TRIANGLE = tuple(8 * row + file for row in range(4) for file in range(row, 4))
_TRIOS = comb(64, 3)
SIZE = len(_TRIANGLE) * _TRIOS


def slots() -> Iterator[tuple[int, int, tuple[int, ...]]]:
    """Each slot, with the squares of the lone king and of the three."""
    for lone in _TRIANGLE:
        for trio in combinations(range(64), 3):
            if lone not in trio:
                yield _slot(lone, trio), lone, trio


def stored_value(position: Position) -> int:
    """The side to move has three kings, and the other has one."""
    pieces = position.pieces()
    (lone,) = (square for square, piece in pieces.items() if piece.side != position.turn)
    squares = [lone, *(square for square in pieces if square != lone)]
    mirror = (7 if lone % 8 > 3 else 0) | (56 if lone // 8 > 3 else 0)
    squares = [square ^ mirror for square in squares]
    if squares[0] not in _TRIANGLE:
        squares = [8 * (square % 8) + square // 8 for square in squares]
    return _values()[_slot(squares[0], tuple(sorted(squares[1:])))]


def _slot(lone: int, trio: tuple[int, ...]) -> int:
    return _TRIANGLE.index(lone) * _TRIOS + sum(comb(square, place) for place, square in enumerate(trio, 1))


@cache
def _values() -> bytes:
    data = lzma.decompress((files("dama_resources") / "lessons" / FILE).read_bytes())
    if not data.startswith(MAGIC) or len(data) != len(MAGIC) + SIZE:
        raise ValueError(f"{FILE} is not the table that this release reads")
    return data[len(MAGIC) :]
