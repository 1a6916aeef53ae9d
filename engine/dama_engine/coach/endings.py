"""Scores and moves from the endgame tables, which outrank any search."""

from dama_engine import tables
from dama_engine._core.searcher import WIN_SCORE
from dama_engine._game import Game
from dama_engine._values import Move


def known_score(game: Game, move: Move) -> float | None:
    """The mover's exact score, if the move ends the game or leads to a position of the tables."""
    after = game.after(move)
    if outcome := after.outcome:
        winner, plies = outcome.winner, 0
    elif verdict := tables.verdict(after):
        winner, plies = verdict.winner, verdict.plies
    else:
        return None
    if winner is None:
        return 0.0
    return (WIN_SCORE - 1 - plies) / (100 if winner == game.position.turn else -100)


def known_scores(game: Game) -> dict[Move, float]:
    """Of those moves that have one."""
    return {move: score for move in game.position._moves() if (score := known_score(game, move)) is not None}


def perfect_move(game: Game) -> Move:
    """In a position of the tables: the quickest win, a draw, or the longest defence."""
    scores = known_scores(game)
    return max(scores, key=scores.__getitem__)
