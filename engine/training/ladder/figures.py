"""What is counted at each move: the figure that shows a style, and men given away."""

from collections.abc import Callable
from typing import NamedTuple

from dama_engine import Engine, Game, Limit, Move
from dama_engine import _styles as styles
from dama_engine._exchanges import gain_of, is_trade, safest_moves, sets_trap, takes_back
from dama_engine._levels import HANDICAPS

STYLE_PLIES = 60  # a style is counted in the first thirty moves
JUDGE_NODES = 50_000
GIFT_COST = 0.75  # men
DECIDED = 3.0  # men; further ahead or behind, scores swing by more than a man from one depth to the next


class Figure(NamedTuple):
    """Its value is the mean of `at_move` over the moves in which the player had a choice."""

    name: str
    at_move: Callable[[Game, Move], float]


def _own_squares(game: Game) -> list[int]:
    return [square for square, piece in game.position.pieces().items() if piece.side == game.position.turn]


def _rows(game: Game) -> list[int]:
    return [styles.row_of(square, game.position.turn) + 1 for square in _own_squares(game)]


def _leads_on(game: Game, move: Move) -> float:
    is_foremost = styles.row_of(move.start, game.position.turn) + 1 == max(_rows(game))
    return 100 * (is_foremost and not move.captured and styles.charges(game, move))


def _touching(game: Game, _move: Move) -> float:
    own = game.position._board[game.position.turn]
    return 2 * styles.neighbours(own) / own.bit_count()


def _on_edges(game: Game, _move: Move) -> float:
    squares = _own_squares(game)
    return 100 * sum(square % 8 in (0, 7) for square in squares) / len(squares)


_TRADES = Figure("trades begun in 100 moves", lambda game, move: 100 * is_trade(game.position, move))
FIGURES: dict[styles.Style, Figure] = {
    styles.charges: Figure("men moved forward in 100 moves", lambda game, move: 100 * styles.charges(game, move)),
    styles.copies: Figure("moves copied in 100", lambda game, move: 100 * styles.copies(game, move)),
    styles.trades: _TRADES,
    styles.races: Figure("advances of the foremost man in 100 moves", _leads_on),
    styles.builds: Figure("neighbours of a piece", _touching),
    styles.guards: Figure("pieces on the back row", lambda game, _: _rows(game).count(2)),
    styles.traps: Figure("traps set in 100 moves", lambda game, move: 100 * sets_trap(game.position, move)),
    styles.coasts: Figure("pieces in 100 on an edge file", _on_edges),
    styles.waits: _TRADES,
}


def is_gift(judge: Engine, game: Game, move: Move) -> bool:
    """Whether the move hands over a man for nothing.

    It loses a piece by the captures that follow at once, though another move would not. A long search then finds no
    capture in return, and rates it most of a man below that other move.
    """
    position = game.position
    if gain_of(position, move) >= 0 or move in (safe := safest_moves(position)):
        return False
    search = judge._begin_weak(game, HANDICAPS[1], Limit())
    lost = search.look_clearly([move], JUDGE_NODES)
    if takes_back(lost.line):
        return False
    return min(search.look_clearly(safe, JUDGE_NODES).score, DECIDED) - max(lost.score, -DECIDED) >= GIFT_COST
