"""The opening book: a header with the format's version, then a FEN and its sound moves on each line.

A position stands for its mirror image too. engine/training/book.py writes the file.
"""

from functools import cache
from importlib.resources import files

from dama_engine._mirror import mirrored, mirrored_move
from dama_engine._position import Position
from dama_engine._values import Move

HEADER = "dama-book 1"


def book_moves(position: Position) -> list[Move]:
    moves = [position.parse_move(text) for text in _lines().get(position.fen, ())]
    image = mirrored(position)
    return moves + [mirrored_move(image.parse_move(text)) for text in _lines().get(image.fen, ())]


@cache
def _lines() -> dict[str, list[str]]:
    header, *lines = (files("dama_resources") / "engine" / "book.txt").read_text(encoding="ascii").splitlines()
    if header != HEADER:
        raise ValueError("not an opening book of this engine")
    return {fen: moves for fen, *moves in map(str.split, lines)}
