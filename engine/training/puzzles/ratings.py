"""How hard a puzzle is likely to be. No person's results went into this: the weights only spread the set out."""

from typing import NamedTuple

from dama_engine import Engine, Game
from dama_engine.coach import Goal, Puzzle
from dama_engine.coach.goals import BARS, SLACK, can_capture, passed
from training.puzzles.scout import Scout
from training.puzzles.themes import steps

FIRST_STEP_MOVES, FIRST_STEP_PIECES = 2, 12
PAST_FIRST_STEPS = 800  # the least rating of a puzzle with more moves or pieces than those
_LEVELS = range(2, 9)
_FEWEST_NODES = 64  # a search heeds its limit no sooner
_MOST_DOUBLINGS = 8
_EASIEST, _HARDEST = 600, 2400


class Effort(NamedTuple):
    doublings: int  # of the shortest glance, until it sees that the first move alone reaches the goal
    failures: int  # of the levels 2 to 8, at one try each


def effort_of(scout: Scout, engine: Engine, puzzle: Puzzle) -> Effort:
    scout.clear()
    doublings = next((n for n in range(_MOST_DOUBLINGS) if _sees(scout, puzzle, _FEWEST_NODES << n)), _MOST_DOUBLINGS)
    choices = [step for step in steps(puzzle.position, puzzle.line)[::2] if step.is_choice]
    failures = sum(
        any(engine.choose_move(Game(step.before), level).move.key != step.move.key for step in choices)
        for level in _LEVELS
    )
    return Effort(doublings, failures)


def _sees(scout: Scout, puzzle: Puzzle, nodes: int) -> bool:
    best, other = (scout.glance(puzzle.position, nodes, without).score for without in (None, puzzle.line[0]))
    bars = BARS[puzzle.goal]
    return best - other >= bars.least - bars.others - 2 * SLACK


def rating_of(puzzle: Puzzle, effort: Effort) -> int:
    played = steps(puzzle.position, puzzle.line)
    # A move that neither makes the defender capture nor attacks him is far harder to find than one that does.
    quiet_moves = sum(not (can_capture(step.after) or can_capture(passed(step.after))) for step in played[:-1:2])
    rating = (
        280
        + 100 * puzzle.solver_moves
        + 70 * sum(step.is_choice for step in played[::2])
        + 160 * quiet_moves
        + 30 * sum(len(move.captured) for move in puzzle.line)
        + 5 * len(puzzle.position._moves())
        + 10 * puzzle.piece_count
        + 80 * (puzzle.goal == Goal.SAVE)
        + 55 * effort.doublings
        + 40 * effort.failures
    )
    is_first_step = puzzle.solver_moves <= FIRST_STEP_MOVES and puzzle.piece_count <= FIRST_STEP_PIECES
    return max(_EASIEST if is_first_step else PAST_FIRST_STEPS, min(_HARDEST, round(rating, -1)))
