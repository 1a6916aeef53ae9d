"""The board: how it looks, how it moves and how a route is entered. It knows no rules."""

from dama_qt.board.view import BoardView

__all__ = ["BoardView"]
