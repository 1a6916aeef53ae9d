"""How hard a puzzle is likely to be. No person's results went into this: the weights only spread the set out."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from dama_engine import Engine, Game, Limit, Move, Position, SearchResult, StopFlag
from training.puzzles.lines import NODES, WINS
from training.puzzles.themes import steps

_LEVELS = range(2, 9)
_FEWEST_NODES = 64  # a search heeds its stop flag no sooner
_EASIEST, _HARDEST = 600, 2400


class Effort(NamedTuple):
    nodes: int  # that the full engine searches before it sees the win
    failures: int  # of the levels 2 to 8, at one try each


def effort_of(engine: Engine, position: Position, line: Sequence[Move]) -> Effort:
    seen = StopFlag()

    def watch(result: SearchResult) -> None:
        if result.move.key == line[0].key and result.score >= WINS:
            seen.set()

    engine.clear()
    nodes = engine.search(Game(position), Limit(nodes=NODES), stop=seen, on_depth=watch).nodes
    choices = [step for step in steps(position, line)[::2] if step.is_choice]
    failures = sum(
        any(engine.choose_move(Game(step.before), level).move.key != step.move.key for step in choices)
        for level in _LEVELS
    )
    return Effort(nodes, failures)


def rating_of(position: Position, line: Sequence[Move], effort: Effort) -> int:
    choices = sum(step.is_choice for step in steps(position, line)[::2])
    # A move that leaves the defender free is far harder to find than one that makes him capture.
    quiet_moves = sum(not reply.captured for reply in line[1::2])
    rating = (
        130 * (len(line) // 2 + 1)
        + 90 * choices
        + 160 * quiet_moves
        + 45 * sum(len(move.captured) for move in line)
        + 10 * len(position._moves())
        + 80 * math.log2(max(1, effort.nodes / _FEWEST_NODES))
        + 50 * effort.failures
    )
    return max(_EASIEST, min(_HARDEST, int(round(rating, -1))))
