"""Turkish draughts: rules and search, without Qt. The names below are the whole public interface."""

from dama_engine._errors import (
    AmbiguousMoveError,
    DamaError,
    IllegalMoveError,
    MalformedMoveError,
    MoveError,
    PositionError,
)
from dama_engine._game import Game, Outcome, Reason, Rules
from dama_engine._position import Position
from dama_engine._values import Move, Piece, Side, parse_square, square_name
from dama_engine._version import __version__

__all__ = [
    "AmbiguousMoveError",
    "DamaError",
    "Game",
    "IllegalMoveError",
    "MalformedMoveError",
    "Move",
    "MoveError",
    "Outcome",
    "Piece",
    "Position",
    "PositionError",
    "Reason",
    "Rules",
    "Side",
    "__version__",
    "parse_square",
    "square_name",
]
