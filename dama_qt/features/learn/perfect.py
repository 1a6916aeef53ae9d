"""Perfect play in the lessons' endings: up to three pieces, or three kings against one."""

import math

from dama_engine import Game, Move, Position, Rules
from dama_engine.tables import SMALL, table_set
from dama_qt.features.learn.three_kings import stored_value

WON = 1000  # less the plies to the end; a loss is the negative, and a draw is 0


def worth(position: Position, rules: Rules) -> int:
    """For the side to move, repetition and the move limit aside."""
    pieces = position.pieces()
    if len(pieces) <= SMALL:
        value = table_set(rules).at_hand().value(*position._board)
    elif len(pieces) > 4 or position.count(position.turn) not in (1, 3) or not all(p.is_king for p in pieces.values()):
        value = None
    elif position.count(position.turn) == 3:
        value = stored_value(position)
    else:
        return max((_back(worth(position._after_legal(move), rules)) for move in position._moves()), default=-WON)
    if value is None:
        raise ValueError(f"{position.fen} is beyond the lessons' tables")
    return value and (WON - (value - 1)) * (-1 if value % 2 else 1)


def move_worth(game: Game, move: Move) -> int:
    """For the side that makes the move."""
    after = game.after(move)
    if outcome := after.outcome:
        return 0 if outcome.winner is None else WON - 1
    return _back(worth(after.position, game.rules))


def moves_to_win(value: int) -> int:
    return math.ceil((WON - value) / 2)


def best_move(game: Game) -> Move:
    """The quickest win or the longest defence; in a drawn position, the move that sets the most traps."""
    worths = {move: move_worth(game, move) for move in game.position._moves()}
    best = max(worths.values())
    equals = [move for move, value in worths.items() if value == best]
    return equals[0] if best else max(equals, key=lambda move: _share_of_traps(game.after(move)))


def _share_of_traps(game: Game) -> float:
    if game.outcome:
        return -1
    replies = game.position._moves()
    return sum(move_worth(game, reply) < 0 for reply in replies) / len(replies)


def _back(value: int) -> int:
    """A worth as the other side sees it, one ply earlier."""
    return -value + (value > 0) - (value < 0)
