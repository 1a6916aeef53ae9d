"""Growing a combination backwards, by putting one sacrifice after another in front of it."""

import math
from collections.abc import Iterator

from dama_engine import Engine, Move, Position, Side
from dama_engine.coach import Goal
from dama_engine.coach.goals import BARS, SLACK, Line, can_capture, cut_at_goal, passed
from training.puzzles.backwards import earlier_captures, earlier_steps
from training.puzzles.lines import only_line
from training.puzzles.scout import Scout
from training.puzzles.themes import LONG

_BARS = BARS[Goal.WIN]
_SEED_NODES = (150, 2000)
_DRAFT_NODES = 4000
_GROWTH_NODES = (64, 1000)
_MOST_SACRIFICES = 3
_HOPELESS = -1.8  # men; without the combination the solver must still have a game


def lengthened(scout: Scout, engine: Engine, seed: Position) -> Iterator[tuple[Position, Line]]:
    """Positions whose one way to win seems to be a long combination that ends as the seed's does."""
    glances = (scout.glance(seed, nodes) for nodes in _SEED_NODES)
    glance = next((each for each in glances if _BARS.admit_best(each.score)), None)
    if not glance or len(seed._moves()) < 2:
        return
    line = cut_at_goal(seed, glance.line, Goal.WIN)
    missing = max(0, LONG - len(line[::2]))
    if missing > _MOST_SACRIFICES:
        return
    # Each sacrifice gives the solver one more man to begin with, so first he loses as many as would win by themselves.
    other = scout.glance(seed, _SEED_NODES[0], without=line[0]).score
    surplus = max(0, math.ceil(other + missing - _BARS.others - SLACK))
    if not _BARS.admit_best(glance.score - surplus):
        return
    position = _without_idle_men(seed, line, surplus)
    if can_capture(position):
        return
    if _is_only_win(scout, position, line[0]) and (line := only_line(engine, position, Goal.WIN, _DRAFT_NODES)):
        yield from _grown(scout, position, line, _MOST_SACRIFICES)


def _without_idle_men(position: Position, line: Line, count: int) -> Position:
    """The solver's hindmost, of those that stand beside no square of the line."""
    pieces, used = position.pieces(), {square for move in line for square in (*move.route, *move.captured)}
    near = {square + step for square in used for step in (0, -1, 1, -8, 8)}
    idle = [square for square, piece in pieces.items() if piece == (position.turn, False) and square not in near]
    gone = sorted(idle, reverse=position.turn == Side.BLACK)[:count]
    return Position({square: piece for square, piece in pieces.items() if square not in gone}, position.turn)


def _is_only_win(scout: Scout, position: Position, move: Move) -> bool:
    return all(_BARS.admit_other(scout.glance(position, nodes, move).score, SLACK) for nodes in _GROWTH_NODES)


def _grown(scout: Scout, position: Position, line: Line, sacrifices: int) -> Iterator[tuple[Position, Line]]:
    """The longest first."""
    moves, other = len(line[::2]), scout.glance(position, _GROWTH_NODES[0], without=line[0]).score
    if sacrifices and moves + sacrifices >= LONG and other < 0:
        for offered, capture in earlier_captures(position):
            if len(offered._moves()) == 1:
                for earlier, sacrifice in earlier_steps(offered):
                    is_calm = len(earlier._moves()) > 1 and not can_capture(passed(earlier))
                    if is_calm and _is_only_win(scout, earlier, sacrifice):
                        yield from _grown(scout, earlier, (sacrifice, capture, *line), sacrifices - 1)
    if moves >= LONG and other >= _HOPELESS:
        yield position, line
