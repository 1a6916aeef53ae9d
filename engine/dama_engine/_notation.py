"""Moves as people write them."""

from typing import TYPE_CHECKING

from dama_engine._errors import IllegalMoveError, excerpt
from dama_engine._values import Move, square_name

if TYPE_CHECKING:
    from dama_engine._position import Position


def find_move(position: "Position", text: str) -> Move:
    for move in position.legal_moves():
        if str(move) == text:
            return move
    raise IllegalMoveError("{move} is not a legal move", move=excerpt(text))


def federation_text(move: Move) -> str:
    """A move as the Turkish federation writes it: a capture lists the start, then the captured squares."""
    return "x".join(map(square_name, (move.start, *move.captured))) if move.captured else str(move)
