"""Proving a line: at each of the solver's turns one move reaches the goal, and no other comes close."""

from collections.abc import Sequence
from typing import NamedTuple

from dama_engine import Engine, Game, Limit, Move, Position, Side
from dama_engine.coach import Goal
from dama_engine.coach.story import KING_WORTH

NODES = 100_000  # for each choice in a line that is accepted
_REPLY_SHARE = 4  # the defender's search is so many times shorter
_MOST_PLIES = 19

Line = tuple[Move, ...]


class Bars(NamedTuple):
    """In men. `slack` loosens each by so much, for a quick first look."""

    least: float  # that the solver's move scores
    most: float
    others: float  # the most that any other move scores

    def admit_best(self, score: float, slack: float = 0.0) -> bool:
        return self.least - slack <= score <= self.most + slack

    def admit_other(self, score: float, slack: float = 0.0) -> bool:
        return score <= self.others + slack


BARS = {Goal.WIN: Bars(1.8, float("inf"), 0.15), Goal.SAVE: Bars(-0.15, 0.7, -2.0)}


def only_line(engine: Engine, position: Position, goal: Goal, nodes: int, slack: float = 0.0) -> Line:
    """The only moves that reach the goal against the best defence; empty if there is no such line."""
    game = Game(position)
    while not game.outcome and game.plies < _MOST_PLIES:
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
            move = engine.search(game, Limit(nodes=nodes // _REPLY_SHARE)).move
        game = game.after(move)
        if is_solvers and _is_end(position, move, game.position, goal):
            is_drawn = game.outcome is not None and game.outcome.winner is None
            return () if is_drawn and goal == Goal.WIN else game.moves
    return ()


def cut_at_goal(position: Position, moves: Sequence[Move], goal: Goal) -> Line:
    """Empty if the moves stop short of it."""
    reached = position
    for ply, move in enumerate(moves):
        reached = reached._after_legal(move)
        if ply % 2 == 0 and _is_end(position, move, reached, goal):
            return tuple(moves[: ply + 1])
    return ()


def _is_end(start: Position, move: Move, reached: Position, goal: Goal) -> bool:
    """Whether the solver's move leaves nothing to take back, and shows the win or the rescue on the board."""
    if not reached._moves():
        return True
    if goal == Goal.SAVE and reached.count(Side.WHITE) == reached.count(Side.BLACK) == 1:
        return True
    if can_capture(reached):
        return False
    if goal == Goal.SAVE:
        return bool(move.captured) or not can_capture(passed(reached))
    return lead(reached, start.turn) > max(0, lead(start, start.turn))


def lead(position: Position, side: Side) -> int:
    *armies, kings, _ = position._board
    worth = [army.bit_count() + (KING_WORTH - 1) * (army & kings).bit_count() for army in armies]
    return worth[side] - worth[side.opponent]


def passed(position: Position) -> Position:
    """With the other side to move."""
    white, black, kings, turn = position._board
    return Position._of((white, black, kings, 1 - turn))


def can_capture(position: Position) -> bool:
    moves = position._moves()
    return bool(moves and moves[0].captured)
