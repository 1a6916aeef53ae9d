"""One search: iterative deepening over the core's threads, with its clock."""

import math
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice

from dama_engine._core.endgame import Endgames
from dama_engine._core.searcher import (
    LINE_LIMIT,
    PAST_LIMIT,
    WIN_SCORE,
    WON_SCORE,
    PlyValues,
    Searcher,
    StopFlag,
)
from dama_engine._game import RULES_CODES, Game
from dama_engine._limits import MAX_DEPTH, Limit, time_budget
from dama_engine._position import Position
from dama_engine._search_result import SearchResult
from dama_engine._table_advice import TableAdvice
from dama_engine._values import Move
from dama_engine.tables._table_set import TableSet

_NO_NODE_LIMIT = 1 << 62
_DEAD_DRAW_DEPTH = 8  # enough to choose among moves that all draw
_PROOF_NODES_A_SECOND = 150_000  # so that proving an ending's result takes a part of the time at most


Found = tuple[int, int, list[PlyValues]]  # score, index of the first move, line


def _set_root(searcher: Searcher, game: Game, endgames: Endgames, stop: StopFlag) -> None:
    boards = [position._board for position in islice(game._repeatable(), PAST_LIMIT + 1)]
    searcher.set_root(boards, game._idle, RULES_CODES[game.rules], endgames, stop)


def _ply_of(move: Move) -> PlyValues:
    return move.start, move.end, sum(1 << square for square in move.captured)


def _move_of(position: Position, ply: PlyValues) -> Move:
    start, end, taken = ply
    if not taken:
        return Move((start, end), ())
    return next(move for move in position._moves(start) if _ply_of(move) == ply)


class Thinking:
    """The first searcher gives the result; the others search some of its moves, into the shared hash table."""

    def __init__(
        self,
        searchers: Sequence[Searcher],
        game: Game,
        endgames: Endgames,
        limit: Limit,
        stop: StopFlag,
        awaited: TableSet | None = None,
    ) -> None:
        self._awaited, self._stop = awaited, stop
        self._endgames, self._tables = endgames, TableAdvice(game, endgames, stop)
        self._banned: list[PlyValues] = []
        self._reached = 0
        self._searchers = searchers
        self._game = game
        self._began = time.perf_counter()
        _set_root(searchers[0], game, endgames, stop)
        self.set_limit(limit)

    def set_limit(self, limit: Limit) -> None:
        """Count limit's time from now. Another thread may call this during `run`, as when pondering ends."""
        aim, most = time_budget(limit)
        self.limit, self._limit_began, self._aim = limit, time.perf_counter(), aim
        nodes = _NO_NODE_LIMIT if limit.nodes is None else min(int(limit.nodes), _NO_NODE_LIMIT)
        is_deep_enough = limit.depth is not None and 0 < limit.depth <= self._reached
        self._searchers[0].set_limits(nodes, 0 if is_deep_enough else most)

    def insist_on(self, *moves: Move) -> None:
        """Search these first moves alone."""
        keys = {move.key for move in moves}
        self._banned = [_ply_of(other) for other in self._game.position._moves() if other.key not in keys]

    def run(self, lines: int = 1, on_depth: Callable[[SearchResult], None] | None = None) -> SearchResult:
        if self._awaited and (endgames := self._awaited.wait(stop=self._stop)) is not self._endgames:
            self._endgames, self._began = endgames, time.perf_counter()
            self._tables = TableAdvice(self._game, endgames, self._stop)
            _set_root(self._searchers[0], self._game, endgames, self._stop)
            self.set_limit(self.limit)
        nodes = int(min(self._aim * _PROOF_NODES_A_SECOND, self.limit.nodes or _NO_NODE_LIMIT))
        if not self._banned and (moves := self._tables.consult(lines, nodes)):
            self.insist_on(*moves)
        finished = StopFlag()
        helpers: list[threading.Thread] = []
        for searcher in self._searchers[1:]:
            _set_root(searcher, self._game, self._endgames, finished)
            searcher.share_work()
            self._searchers[0].share_work()
            helpers.append(threading.Thread(target=searcher.assist, args=(MAX_DEPTH,), daemon=True))
            helpers[-1].start()
        try:
            return self._deepen(lines, on_depth)
        finally:
            finished.set()
            for helper in helpers:
                helper.join()

    def _deepen(self, lines: int, on_depth: Callable[[SearchResult], None] | None) -> SearchResult:
        if lines > 1:
            lines = min(lines, LINE_LIMIT, len(self._game.position._moves()) - len(self._banned))
        searcher = self._searchers[0]
        best: list[Found] = []
        steady = 0
        is_proven = self._tables.is_proven()
        for depth in range(1, MAX_DEPTH + 1):
            found = _best_lines(searcher, depth, lines, best, self._banned)
            if len(found) == lines or not best:
                steady = steady + 1 if found and best and found[0][1] == best[0][1] else 0
                best = found
            if searcher.is_stopped:
                break
            self._reached = depth
            if on_depth:
                on_depth(self._result(best, depth))
            if self._is_enough(best, depth, steady) or (is_proven and depth >= _DEAD_DRAW_DEPTH):
                break
        return self._tables.on_course(self._result(best, self._reached))

    def _is_enough(self, best: list[Found], depth: int, steady: int) -> bool:
        if self.limit.depth is not None and depth >= self.limit.depth:
            return True
        if all(abs(score) > WON_SCORE and depth >= WIN_SCORE - abs(score) + 4 for score, _, _ in best):
            return True
        # On a clock, a choice that keeps changing earns more time.
        patience = 1.0 if self.limit.clock is None else max(0.7, 1.5 - 0.15 * steady)
        if self._searchers[0].is_dead_draw and depth >= _DEAD_DRAW_DEPTH:
            return True
        return self._aim < math.inf and time.perf_counter() - self._limit_began >= patience * self._aim

    def _result(self, best: list[Found], depth: int) -> SearchResult:
        nodes = sum(searcher.nodes for searcher in self._searchers)
        seconds = time.perf_counter() - self._began
        results = [
            SearchResult(
                line=self._line(score, plies), score=self._men(score), depth=depth, nodes=nodes, seconds=seconds
            )
            for score, _, plies in best
        ] or [SearchResult(line=(self._any_move(),), score=0.0, depth=0, nodes=nodes, seconds=seconds)]
        first, *rest = self._tables.made_exact(results)
        return replace(first, alternatives=tuple(rest)) if rest else first

    def _any_move(self) -> Move:
        return next(move for move in self._game.position._moves() if _ply_of(move) not in self._banned)

    def _men(self, score: int) -> float:
        return 0.0 if self._searchers[0].is_dead_draw and score > -WON_SCORE else score / 100

    def _line(self, score: int, plies: list[PlyValues]) -> tuple[Move, ...]:
        position, line = self._game.position, list[Move]()
        for ply in plies:
            move = _move_of(position, ply)
            position = position._after_legal(move)
            if line and self._searchers[0].is_dead_draw and self._tables.value(position):
                break  # a drawn ending is searched without the tables, and here its line goes astray
            line.append(move)
        # The search stops where the tables prove the result; the line goes on to the end.
        while abs(score) > WON_SCORE and (value := self._tables.value(position)) and value > 1:
            line.append(next(self._tables.quickest_moves(position, value)))
            position = position._after_legal(line[-1])
        return tuple(line)


def _best_lines(
    searcher: Searcher, depth: int, lines: int, earlier: list[Found], banned: list[PlyValues]
) -> list[Found]:
    """The best lines at depth, best first; fewer than asked if the search is stopped."""
    found: list[Found] = []
    while len(found) < lines and not searcher.is_stopped:
        taken = {index for _, index, _ in found}
        guess, choice = next(((score, index) for score, index, _ in earlier if index not in taken), (0, -1))
        if line := searcher.deepen(depth, guess, choice, banned + [plies[0] for _, _, plies in found]):
            found.append(line)
    return sorted(found, key=lambda line: -line[0])
