"""Proving a line: at each of the solver's turns one move reaches the goal, and no other comes close."""

from dama_engine import Engine, Game, Limit, Position
from dama_engine.coach import Goal
from dama_engine.coach.goals import BARS, MOST_PLIES, REPLY_SHARE, Line, is_end


def only_line(engine: Engine, position: Position, goal: Goal, nodes: int, slack: float = 0.0) -> Line:
    """The only moves that reach the goal against the best defence; empty if there is no such line."""
    game = Game(position)
    while not game.outcome and game.plies < MOST_PLIES:
        moves = game.position._moves()
        is_solvers = game.position.turn == position.turn
        if len(moves) == 1:
            move = moves[0]
        elif is_solvers:
            best, bars = engine.search(game, Limit(nodes=nodes), lines=2), BARS[goal]
            is_alone = best.alternatives and bars.admit_other(best.alternatives[0].score, slack)
            if not (is_alone and bars.admit_best(best.score, slack)):
                break
            move = best.move
        else:
            move = engine.search(game, Limit(nodes=nodes // REPLY_SHARE)).move
        game = game.after(move)
        if is_solvers and is_end(position, move, game.position, goal):
            is_drawn = game.outcome is not None and game.outcome.winner is None
            return () if is_drawn and goal == Goal.WIN else game.moves
    return ()
