"""Scores and moves from the endgame tables, which outrank any search. Once stopped, they know nothing."""

from dama_engine import tables
from dama_engine._core.searcher import WIN_SCORE, StopFlag
from dama_engine._game import Game
from dama_engine._values import Move
from dama_engine.tables._sliced_ending import ending_of

_NEAR_TABLES = 10  # pieces; with more, a search does not look in them


def wait_if_near(game: Game, move: Move, stop: StopFlag | None) -> None:
    if len(game.position.pieces()) - len(move.captured) <= _NEAR_TABLES:
        tables.wait(game.rules, stop=stop)


def is_known(game: Game) -> bool:
    return tables.table_set(game.rules).at_hand().value(*game.position._board) is not None


def known_score(game: Game, move: Move, stop: StopFlag | None) -> float | None:
    """The mover's exact score, if the move ends the game or leads to a position of the tables."""
    after = game.after(move)
    if outcome := after.outcome:
        winner, plies = outcome.winner, 0
    elif verdict := tables.verdict(after, stop):
        winner, plies = verdict.winner, verdict.plies
    else:
        return None
    if winner is None:
        return 0.0
    return (WIN_SCORE - 1 - plies) / (100 if winner == game.position.turn else -100)


def perfect_move(game: Game, stop: StopFlag | None) -> Move | None:
    """In a game of the tables that goes on: the quickest win, a draw, or the longest defence."""
    if game.outcome or not is_known(game):
        return None
    try:
        ending = ending_of(game, tables.table_set(game.rules).at_hand(), stop or StopFlag())
        return ending.best_move(game.position._moves()[0])
    except InterruptedError:
        return None
