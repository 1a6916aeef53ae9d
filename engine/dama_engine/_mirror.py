"""Mirror images, left for right. The rules do not tell them apart."""

from dama_engine._position import Position
from dama_engine._values import Move

_FILE_BITS = 7


def mirrored(position: Position) -> Position:
    return Position({square ^ _FILE_BITS: piece for square, piece in position.pieces().items()}, position.turn)


def mirrored_move(move: Move) -> Move:
    return Move(*(tuple(square ^ _FILE_BITS for square in squares) for squares in move))
