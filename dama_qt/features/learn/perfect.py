"""Perfect play in the lessons' endings, from the endgame tables. It knows repetition and the move limit."""

import math

from dama_engine import Game, Move, StopFlag, tables

WON = 1000  # less the plies to the end; a loss is the negative, and a draw is 0


def worth(game: Game, stop: StopFlag | None = None) -> int:
    """For the side to move. A win that the tables cannot prove within the move limit counts as a draw."""
    verdict = tables.verdict(game, stop)
    if verdict is None or verdict.winner is None:
        return 0
    return WON - verdict.plies if verdict.winner == game.position.turn else verdict.plies - WON


def move_worth(game: Game, move: Move, stop: StopFlag | None = None) -> int:
    """For the side that makes the move."""
    after = game.after(move)
    if outcome := after.outcome:
        return 0 if outcome.winner is None else WON - 1
    value = worth(after, stop)
    return -value + (value > 0) - (value < 0)


def moves_to_win(value: int) -> int:
    return math.ceil((WON - value) / 2)


def best_move(game: Game, stop: StopFlag | None = None) -> Move:
    """The quickest win or the longest defence; in a drawn position, the move that sets the most traps."""
    value, without_past, worths = worth(game, stop), Game(game.position, game.rules), {}
    # A proof that minds a long past is slow, so the likeliest moves go first, and the rest may need none.
    for move in sorted(game.position.legal_moves(), key=lambda move: -move_worth(without_past, move, stop)):
        worths[move] = move_worth(game, move, stop)
        if value and worths[move] >= value:
            return move
    best = max(worths.values())
    equals = [move for move, value in worths.items() if value == best]
    return equals[0] if best else max(equals, key=lambda move: _share_of_traps(game.after(move), stop))


def _share_of_traps(game: Game, stop: StopFlag | None) -> float:
    if game.outcome:
        return -1
    replies = game.position.legal_moves()
    return sum(move_worth(game, reply, stop) < 0 for reply in replies) / len(replies)
