"""The engine's opening theory: a score for every move of its positions, and the traps among them.

The file is gzipped text: a header with the format's version, then a line for each position, which stands for its mirror
image too. Tabs part the FEN and the moves. A move is its route, its score in hundredths of a man and, if it is a trap,
the line that punishes it. engine/training/theory.py writes the file.
"""

import gzip
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from dama_engine._mirror import mirrored, mirrored_move
from dama_engine._position import Position
from dama_engine._values import Move

HEADER = "dama-theory 1"
SOUND = 0.15  # men that a sound move may give up against the best


class BookMove(NamedTuple):
    move: Move
    score: float  # in men, for the side that plays it
    refutation: tuple[Move, ...] = ()  # of a trap: a move that looks sound at a glance, and loses. From the reply on

    @property
    def is_trap(self) -> bool:
        return bool(self.refutation)


def book_moves(position: Position) -> list[BookMove]:
    """Every legal move, best first, or none outside the book. The first call reads the file."""
    if (text := _lines().get(position.fen)) is not None:
        return [_parse(position, field) for field in text.split("\t")]
    image = mirrored(position)
    return [
        BookMove(mirrored_move(move), score, tuple(map(mirrored_move, refutation)))
        for move, score, refutation in (book_moves(image) if image.fen in _lines() else ())
    ]


def traps_after(position: Position, move: Move) -> list[BookMove]:
    """The traps that a move sets for the opponent."""
    return [reply for reply in book_moves(position.after(move)) if reply.is_trap]


def book_positions() -> Iterator[Position]:
    """One of each pair of mirror images, the likeliest first."""
    return map(Position.from_fen, _lines())


def _parse(position: Position, field: str) -> BookMove:
    route, score, *refutation = field.split()
    moves = []
    for text in route, *refutation:
        moves.append(position.parse_move(text))
        position = position.after(moves[-1])
    return BookMove(moves[0], int(score) / 100, tuple(moves[1:]))


@cache
def _lines() -> dict[str, str]:
    data = (files("dama_resources") / "engine" / "theory.txt.gz").read_bytes()
    header, *lines = gzip.decompress(data).decode("ascii").splitlines()
    if header != HEADER:
        raise ValueError("not the opening theory of this engine")
    return dict(line.split("\t", 1) for line in lines)
