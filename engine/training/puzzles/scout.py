"""A glance at a position. Millions are needed, so it drives the core directly: `Engine.search` costs twice as much."""

import math
from typing import NamedTuple

from dama_engine import Engine, Move, Position, Rules, StopFlag
from dama_engine._core.searcher import PlyValues
from dama_engine._game import RULES_CODES
from dama_engine._values import squares_of
from training.puzzles.lines import GAP, OTHERS, WINS, is_payoff

SLACK = 0.3  # men by which a glance may miss each of the bars
_MOST_DEPTH = 20


class Glance(NamedTuple):
    position: Position
    score: float  # in men, for the side to move
    plies: list[PlyValues]

    @property
    def moves_to_payoff(self) -> int:
        """The moves that the side to move needs to cash in a win, or 0 if the line shows none."""
        if self.score < WINS - SLACK:
            return 0
        position = self.position
        for ply, (start, end, taken) in enumerate(self.plies):
            position = position._after_legal(Move((start, end), tuple(squares_of(taken))))
            if ply % 2 == 0 and is_payoff(self.position, position):
                return ply // 2 + 1
        return 0


class Scout:
    def __init__(self, nodes: int) -> None:
        engine = Engine(hash_mb=1)
        self._searcher, self._endgames = engine._searchers[0], engine._endgames(Rules.TUDAF)
        self._nodes, self._stop = nodes, StopFlag()

    def glance(self, position: Position) -> Glance:
        return self._search(position, [])

    def sees_one_way(self, glance: Glance) -> bool:
        other = self._search(glance.position, glance.plies[:1]).score
        return other <= OTHERS + SLACK and glance.score - other >= GAP - SLACK

    def _search(self, position: Position, banned: list[PlyValues]) -> Glance:
        searcher = self._searcher
        searcher.set_root([position._board], 0, RULES_CODES[Rules.TUDAF], self._endgames, self._stop)
        searcher.set_limits(self._nodes, math.inf)
        score, choice, plies = 0, -1, list[PlyValues]()
        for depth in range(1, _MOST_DEPTH):
            score, choice, plies = searcher.deepen(depth, score, choice, banned) or (score, choice, plies)
            if searcher.is_stopped:
                break
        return Glance(position, score / 100, plies)
