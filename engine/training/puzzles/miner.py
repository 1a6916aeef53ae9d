"""One kind's puzzles from one file of samples: cheap looks first, and the full proof for the few that pass them."""

from collections.abc import Iterator

import numpy as np

from dama_engine import Engine, Move, Position
from dama_engine.coach import Puzzle
from dama_engine.coach.goals import BARS, NODES, SLACK, Line, cut_at_goal
from training.layout import Array
from training.puzzles.backwards import earlier_steps
from training.puzzles.candidates import with_pieces
from training.puzzles.kinds import Kind
from training.puzzles.lines import only_line
from training.puzzles.scout import Scout
from training.puzzles.selection import Selection

_LOOKS = ((2000, SLACK), (12_000, SLACK / 3), (NODES, 0.0))
_LEAD_IN_NODES = 300


def mine(samples: Array, kind: Kind, selection: Selection) -> Iterator[Puzzle]:
    """Puzzles that selection lacks, as yet without a rating or themes."""
    scout, engine = Scout(), Engine(hash_mb=2)
    # Samples of one game lie together, and are much alike.
    shuffled = np.random.default_rng(0).permutation(with_pieces(samples, kind.pieces))
    for position, given, known in kind.source(shuffled, scout):
        line = known or _glimpsed_line(scout, position, kind)
        # A known line is a long one, which the first look would miss.
        for nodes, slack in _LOOKS[bool(known) :]:
            if line and selection.is_new(position, line):
                line = only_line(engine, position, kind.goal, nodes, slack)
                line = line if kind.fits(position, line) else ()
        if line and selection.is_new(position, line) and (lead_in := given or _likely_lead_in(scout, position)):
            yield Puzzle.of(*lead_in, line, 0, (), kind.goal)


def _glimpsed_line(scout: Scout, position: Position, kind: Kind) -> Line:
    if len(position._moves()) < 2:
        return ()
    bars, glance = BARS[kind.goal], scout.glance(position, kind.nodes)
    if not bars.admit_best(glance.score, SLACK):
        return ()
    line = cut_at_goal(position, glance.line, kind.goal)
    if not kind.fits(position, line):
        return ()
    return line if bars.admit_other(scout.glance(position, kind.nodes, without=line[0]).score, SLACK) else ()


def _likely_lead_in(scout: Scout, position: Position) -> tuple[Position, Move] | None:
    """Samples keep no moves. This is the step before which the game stood most nearly level."""
    return min(earlier_steps(position), key=lambda step: abs(scout.glance(step[0], _LEAD_IN_NODES).score), default=None)
