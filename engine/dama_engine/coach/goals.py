"""What it takes to win or to save a game, and where a solution ends: for the puzzle miner and the problem checker."""

from collections.abc import Sequence
from typing import NamedTuple

from dama_engine._position import Position
from dama_engine._values import Move, Side
from dama_engine.coach.puzzles import Goal
from dama_engine.coach.story import material_lead

NODES = 100_000  # for each choice in a line that is accepted
REPLY_SHARE = 4  # the defender's search is so many times shorter
MOST_PLIES = 19
WINNING_LEAD = 1.8  # men
HOLDING = -1.0  # men: between what a shipped puzzle's saving move scores and what its other moves do
SLACK = 0.3  # men by which two searches of one position may differ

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


BARS = {Goal.WIN: Bars(WINNING_LEAD, float("inf"), 0.15), Goal.SAVE: Bars(-0.15, 0.7, -2.0)}


def cut_at_goal(position: Position, moves: Sequence[Move], goal: Goal) -> Line:
    """Empty if the moves stop short of it."""
    reached = position
    for ply, move in enumerate(moves):
        reached = reached._after_legal(move)
        if ply % 2 == 0 and is_end(position, move, reached, goal):
            return tuple(moves[: ply + 1])
    return ()


def is_end(start: Position, move: Move, reached: Position, goal: Goal) -> bool:
    """Whether the solver's move leaves nothing to take back, and shows the win or the rescue on the board."""
    if not reached._moves():
        return True
    if goal == Goal.SAVE and reached.count(Side.WHITE) == reached.count(Side.BLACK) == 1:
        return True
    if can_capture(reached):
        return False
    if goal == Goal.SAVE:
        return bool(move.captured) or not can_capture(passed(reached))
    return material_lead(reached, start.turn) > max(0, material_lead(start, start.turn))


def passed(position: Position) -> Position:
    """With the other side to move."""
    white, black, kings, turn = position._board
    return Position._of((white, black, kings, 1 - turn))


def can_capture(position: Position) -> bool:
    moves = position._moves()
    return bool(moves and moves[0].captured)
