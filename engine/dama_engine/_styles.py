"""Styles of play. Each rates a move by its looks alone, and the moves that it rates highest are its favourites."""

from collections.abc import Callable

from dama_engine._exchanges import can_capture, is_trade, sets_trap
from dama_engine._game import Game
from dama_engine._position import Position
from dama_engine._values import Move, Side

Style = Callable[[Game, Move], int]

_A_FILE = 0x0101010101010101
_H_FILE = _A_FILE << 7
_FAR_ROW = 0xFF << 56
_NO_RUN = 8  # steps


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


def steps_to_king(position: Position, side: Side) -> int:
    """The fewest, for any man, by squares with no enemy ahead or beside, if the other pieces stood still."""
    if _has_king(position, side):
        return 0
    own, enemies = (_seen_by(side, position._board[each]) for each in (side, side.opponent))
    attacked = enemies >> 8 | (enemies << 1 | enemies >> 1) & ~(_A_FILE | _H_FILE)
    clear, reached = ~(own | enemies) & (_FAR_ROW | ~attacked), own
    for steps in range(1, _NO_RUN):
        reached = (reached << 8 | (reached & ~_A_FILE) >> 1 | (reached & ~_H_FILE) << 1) & clear
        if reached & _FAR_ROW:
            return steps
    return _NO_RUN


def charges(game: Game, move: Move) -> int:
    return _is_man(game, move) and move.start // 8 != move.end // 8


def copies(game: Game, move: Move) -> int:
    """The opponent's last move, as in a mirror."""
    last = game.last_move
    return last is not None and (move.start, move.end) == (last.start ^ 56, last.end ^ 56)


def trades(game: Game, move: Move) -> int:
    return is_trade(game.position, move)


def races(game: Game, move: Move) -> int:
    """Until it has a king: the shortest clear run to the far row, or else any advance that offers no capture."""
    side, after = game.position.turn, game.position._after_legal(move)
    if _has_king(game.position, side):
        return 0
    steps = steps_to_king(after, side)
    if steps and can_capture(after):
        return 0
    return 2 * (_NO_RUN - steps) + charges(game, move)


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


def _seen_by(side: Side, squares: int) -> int:
    """With the side's own edge as the first row."""
    return squares if side == Side.WHITE else int.from_bytes(squares.to_bytes(8, "big"), "little")


def _has_king(position: Position, side: Side) -> bool:
    return bool(position._board[side] & position._board[2])


def _is_man(game: Game, move: Move) -> bool:
    return not game.position._board[2] >> move.start & 1
