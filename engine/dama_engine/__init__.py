"""Turkish draughts: rules and search, without Qt. The names below are the whole public interface."""

from dama_engine import _processor  # noqa: F401  # first, before the rest of the core is loaded
from dama_engine._core.searcher import StopFlag
from dama_engine._engine import Engine
from dama_engine._errors import (
    AmbiguousMoveError,
    DamaError,
    IllegalMoveError,
    MalformedMoveError,
    MoveError,
    PositionError,
)
from dama_engine._game import Game, Outcome, Reason, Rules
from dama_engine._levels import Level
from dama_engine._limits import Limit
from dama_engine._position import Position
from dama_engine._search_result import SearchResult
from dama_engine._values import Move, Piece, Side, parse_square, square_name
from dama_engine._version import __version__

__all__ = [
    "AmbiguousMoveError",
    "DamaError",
    "Engine",
    "Game",
    "IllegalMoveError",
    "Level",
    "Limit",
    "MalformedMoveError",
    "Move",
    "MoveError",
    "Outcome",
    "Piece",
    "Position",
    "PositionError",
    "Reason",
    "Rules",
    "SearchResult",
    "Side",
    "StopFlag",
    "__version__",
    "parse_square",
    "square_name",
]
