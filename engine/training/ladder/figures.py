"""What is counted in a game: the figure that shows a style, and men given away."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from dama_engine import Engine, Game, Limit, Move, Side
from dama_engine import _styles as styles
from dama_engine._exchanges import gain_of, is_trade, safest_moves, sets_trap, takes_back
from dama_engine._levels import HANDICAPS

STYLE_PLIES = 60
JUDGE_NODES = 50_000
GIFT_COST = 0.75  # men
DECIDED = 3.0  # men; further ahead or behind, scores swing by more than a man from one depth to the next


class Turn(NamedTuple):
    before: Game
    move: Move


class Figure(NamedTuple):
    name: str
    samples: Callable[[list[Turn], Side], list[float]]  # of one side in one game; the figure is their mean
    is_counted: Callable[[list[Turn]], bool]  # whether the rest of the game can go unplayed


def _at_choices(at_move: Callable[[Game, Move], float]) -> Callable[[list[Turn], Side], list[float]]:
    return lambda turns, side: [
        at_move(game, move) for game, move in turns if game.position.turn == side and len(game.position._moves()) > 1
    ]


def _early(name: str, at_move: Callable[[Game, Move], float]) -> Figure:
    return Figure(name, _at_choices(at_move), lambda turns: len(turns) >= STYLE_PLIES)


def _has_king(turns: list[Turn]) -> bool:
    game, move = turns[-1]
    return bool(game.position._after_legal(move)._board[2])


def _crowned_first(turns: list[Turn], side: Side) -> list[float]:
    return [100 * (_has_king(turns) and turns[-1].before.position.turn == side)]


def _own_squares(game: Game) -> list[int]:
    return [square for square, piece in game.position.pieces().items() if piece.side == game.position.turn]


def _on_back_row(game: Game, _move: Move) -> float:
    return sum(styles.row_of(square, game.position.turn) == 1 for square in _own_squares(game))


def _touching(game: Game, _move: Move) -> float:
    own = game.position._board[game.position.turn]
    return 2 * styles.neighbours(own) / own.bit_count()


def _on_edges(game: Game, _move: Move) -> float:
    squares = _own_squares(game)
    return 100 * sum(square % 8 in (0, 7) for square in squares) / len(squares)


@cache
def _judge() -> Engine:
    return Engine(hash_mb=1)


def is_gift(game: Game, move: Move) -> bool:
    """Whether the move hands over a man for nothing.

    It loses a piece by the captures that follow at once, though another move would not. A long search then finds no
    capture in return, and rates it most of a man below that other move.
    """
    position = game.position
    if gain_of(position, move) >= 0 or move in (safe := safest_moves(position)):
        return False
    _judge().clear()  # so that a verdict does not depend on the games judged before
    judge = _judge()._begin_weak(game, HANDICAPS[1], Limit())
    lost = judge.search_without_handicap([move], JUDGE_NODES)
    if takes_back(lost.line):
        return False
    kept = judge.search_without_handicap(safe, JUDGE_NODES)
    return min(kept.score, DECIDED) - max(lost.score, -DECIDED) >= GIFT_COST


GIFTS = Figure("gifts", _at_choices(is_gift), lambda _: False)
_TRADES = _early("trades begun in 100 moves", lambda game, move: 100 * is_trade(game.position, move))
STYLE_FIGURES: dict[styles.Style, Figure] = {
    styles.charges: _early("men moved forward in 100 moves", lambda game, move: 100 * styles.charges(game, move)),
    styles.copies: _early("moves copied in 100", lambda game, move: 100 * styles.copies(game, move)),
    styles.trades: _TRADES,
    styles.races: Figure("games in 100 in which it crowns first", _crowned_first, _has_king),
    styles.builds: _early("neighbours of a piece", _touching),
    styles.guards: _early("pieces on the back row", _on_back_row),
    styles.traps: _early("traps set in 100 moves", lambda game, move: 100 * sets_trap(game.position, move)),
    styles.coasts: _early("pieces in 100 on an edge file", _on_edges),
    styles.waits: _TRADES,
}
