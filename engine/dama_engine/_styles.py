"""Styles of play. Each rates a move by its looks alone, and the moves that it rates highest are its favourites."""

from collections.abc import Callable

from dama_engine._exchanges import can_capture, is_trade, sets_trap
from dama_engine._game import Game
from dama_engine._values import Move, Side

Style = Callable[[Game, Move], int]

_A_FILE = 0x0101010101010101


def favourites(style: Style, game: Game, moves: list[Move]) -> list[Move]:
    ratings = [style(game, move) for move in moves]
    best = max(ratings)
    return [move for move, rating in zip(moves, ratings, strict=True) if rating == best]


def row_of(square: int, side: Side) -> int:
    """From 0, at the side's own edge of the board."""
    return square // 8 if side == Side.WHITE else 7 - square // 8


def neighbours(pieces: int) -> int:
    """How many pairs of these pieces touch, along a row or a file."""
    return (pieces & (pieces & ~_A_FILE) >> 1).bit_count() + (pieces & pieces >> 8).bit_count()


def charges(game: Game, move: Move) -> int:
    return _is_man(game, move) and move.start // 8 != move.end // 8


def copies(game: Game, move: Move) -> int:
    """The opponent's last move, as in a mirror."""
    last = game.last_move
    return last is not None and (move.start, move.end) == (last.start ^ 56, last.end ^ 56)


def trades(game: Game, move: Move) -> int:
    return is_trade(game.position, move)


def races(game: Game, move: Move) -> int:
    """The foremost man that can advance without being taken."""
    is_free = charges(game, move) and not can_capture(game.position._after_legal(move))
    return row_of(move.end, game.position.turn) if is_free else 0


def builds(game: Game, move: Move) -> int:
    return neighbours(game.position._after_legal(move)._board[game.position.turn])


def guards(game: Game, move: Move) -> int:
    return not _is_man(game, move) or row_of(move.start, game.position.turn) > 1


def traps(game: Game, move: Move) -> int:
    return sets_trap(game.position, move)


def coasts(game: Game, move: Move) -> int:
    """Towards an edge, or up it."""
    before, after = (min(square % 8, 7 - square % 8) for square in (move.start, move.end))
    return _is_man(game, move) and (after < before or after == 0)


def waits(game: Game, move: Move) -> int:
    return not is_trade(game.position, move)


def _is_man(game: Game, move: Move) -> bool:
    return not game.position._board[2] >> move.start & 1
