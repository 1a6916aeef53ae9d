"""A glance at a position. Millions are needed, so it drives the core directly: `Engine.search` costs twice as much."""

import math
from typing import NamedTuple

from dama_engine import Engine, Move, Position, Rules, StopFlag
from dama_engine._core.searcher import PlyValues
from dama_engine._engine import _NO_TABLES
from dama_engine._game import RULES_CODES
from dama_engine._thinking import _move_of, _ply_of
from dama_engine.coach.goals import Line

_MOST_DEPTH = 20


class Glance(NamedTuple):
    position: Position
    score: float  # in men, for the side to move
    plies: list[PlyValues]

    @property
    def line(self) -> Line:
        position, moves = self.position, list[Move]()
        for ply in self.plies:
            moves.append(_move_of(position, ply))
            position = position._after_legal(moves[-1])
        return tuple(moves)


class Scout:
    """It has no endgame tables, so that it finds only what a player could work out."""

    def __init__(self) -> None:
        self._engine, self._stop = Engine(hash_mb=1), StopFlag()

    def clear(self) -> None:
        self._engine._table.clear()
        self._engine._searchers[0].forget()

    def glance(self, position: Position, nodes: int, without: Move | None = None) -> Glance:
        if without and len(position._moves()) < 2:
            return Glance(position, -math.inf, [])  # with every move banned, the search would never return
        searcher, banned = self._engine._searchers[0], [_ply_of(without)] if without else []
        searcher.set_root([position._board], 0, RULES_CODES[Rules.TUDAF], _NO_TABLES, self._stop)
        searcher.set_limits(nodes, math.inf)
        score, choice, plies = 0, -1, list[PlyValues]()
        for depth in range(1, _MOST_DEPTH):
            score, choice, plies = searcher.deepen(depth, score, choice, banned) or (score, choice, plies)
            if searcher.is_stopped:
                break
        return Glance(position, score / 100, plies)
