"""One game's puzzles: cheap looks first, and the full proof for the few slips that pass them."""

import random
from typing import NamedTuple

from dama_engine import Engine
from dama_engine.coach.puzzles import Puzzle
from training.puzzles.games import LONG, Slip, slips
from training.puzzles.lines import NODES, winning_line
from training.puzzles.ratings import Effort, effort_of
from training.puzzles.scout import SLACK, Scout

_SCOUT_NODES = (400, 400, 400, 600, 600, 1200)  # the deeper glances find the harder puzzles
_DRAFT_NODES = 3000
_SHARES_TRIED = {2: 0.14, 3: 0.55}  # short shots abound, and would crowd out the rest
_SPARSE_PIECES = 14


class Find(NamedTuple):
    puzzle: Puzzle  # as yet without a rating or themes
    effort: Effort


def mine_game(seed: int, number: int, short: float = 1.0) -> list[Find]:
    """The same arguments, engine and endgame tables always give the same puzzles."""
    rng = random.Random(f"{seed}/{number}")
    scout, engine = Scout(rng.choice(_SCOUT_NODES)), Engine(hash_mb=1, seed=rng.getrandbits(32))
    finds: list[Find] = []
    # A shot often stays on the board for many moves. It is known again by its first move and its length.
    known: set[tuple[int, int, int]] = set()
    for slip in slips(scout, rng):
        shot = (*slip.glance.plies[0][:2], slip.length)
        if shot in known or rng.random() >= _share_tried(slip, short) or not scout.sees_one_way(slip.glance):
            continue
        position = slip.glance.position
        draft = winning_line(engine, position, _DRAFT_NODES, SLACK)
        if len(draft) >= 2 * min(slip.length, LONG) - 1 and (line := winning_line(engine, position, NODES)):
            known.add(shot)
            finds.append(Find(Puzzle.of(slip.before, slip.move, line, 0, ()), effort_of(engine, position, line)))
    return finds


def _share_tried(slip: Slip, short: float) -> float:
    """Endings, and combinations that begin without a sacrifice, are scarcer."""
    is_scarce = len(slip.before.pieces()) <= _SPARSE_PIECES or not slip.glance.plies[1][2]
    return short * _SHARES_TRIED[slip.length] * (3 if is_scarce else 1) if slip.length < LONG else 1.0
