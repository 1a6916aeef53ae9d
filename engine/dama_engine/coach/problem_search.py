"""The searches of one problem's check: remembered, deepened round by round, and held to the check's time."""

import math
import time
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dama_engine._core.searcher import WIN_SCORE, WON_SCORE, StopFlag
from dama_engine._engine import Engine
from dama_engine._game import Game, Rules
from dama_engine._limits import Limit
from dama_engine._thinking import _PROOF_NODES_A_SECOND
from dama_engine._values import Move
from dama_engine.coach.endings import is_known
from dama_engine.coach.goals import NODES, Line
from dama_engine.tables import table_set
from dama_engine.tables._sliced_ending import ending_of
from dama_engine.tables._verdict import MOST_NODES

LEAST_NODES = NODES // 4  # a shorter search can show a win, but not that there is none
_FEWEST_NODES = 2000

# Shares of the time. Once a win is found, at least as long must be left to look for a second one.
_FOR_TABLES, _FOR_FIRST_WIN, _FOR_DEEPENING = 0.6, 0.45, 0.85
_POLL_S = 0.02
_MOST_DETOURS = 24  # searches for a way round a repetition


class Finding(NamedTuple):
    line: Line
    score: float  # in men, for the side to move
    nodes: float  # that it rests on; infinite if no more of them would change it

    @property
    def is_proven(self) -> bool:
        """Whether it is a win that is forced to the end."""
        return round(100 * self.score) > WON_SCORE


class ProblemSearch:
    """Raises TimeoutError when a new question cannot be answered in time, and InterruptedError once stopped."""

    def __init__(self, engine: Engine, seconds: float, stop: StopFlag) -> None:
        self._engine, self._stop = engine, stop
        self._began, self._seconds = time.perf_counter(), seconds
        self._found: dict[tuple[Game, frozenset[Move]], Finding] = {}
        # In less than a second a long line is only gone through with shorter searches.
        self.first_nodes = max(_FEWEST_NODES, int(LEAST_NODES * min(seconds, 1)))
        self.begin_round(self.first_nodes, has_win=False)

    def await_tables(self, rules: Rules) -> None:
        """For a part of the time, whose shares then count anew. What is built is kept for the next program."""
        if not (tables := table_set(rules)).is_ready:
            tables.start(threads=2)
            while not (tables.is_ready or self._stop.is_set()) and self.left_until(_FOR_TABLES) > 0:
                time.sleep(_POLL_S)
            self._began, self._seconds = time.perf_counter(), max(self.left_until(1), 0.0)

    def begin_round(self, nodes: int, *, has_win: bool) -> None:
        self.nodes, self.has_win = nodes, has_win
        self.is_final = True  # whether more nodes would change none of this round's findings
        self.is_shallow = False  # whether one of them rests on less than the least nodes

    @property
    def can_deepen(self) -> bool:
        return self._time_to_deepen() > 0

    def left_until(self, share: float) -> float:
        """The seconds until this share of the time is spent."""
        return self._began + share * self._seconds - time.perf_counter()

    def best(self, game: Game, moves: Sequence[Move], shorter: int = 1) -> Finding:
        """The best of these moves, by a search so many times shorter than the round's."""
        key, nodes = (game, frozenset(moves)), max(self.first_nodes, self.nodes // shorter)
        found = self._found.get(key)
        if not found or found.nodes < math.inf:
            found = self._from_tables(game, moves) or found
        if not found or (found.nodes < nodes and self.can_deepen):
            deeper = self._search(game, moves, nodes, self._time_to_deepen())
            if deeper and (not found or deeper.nodes > found.nodes):
                found = deeper
        if not (found := found or self._search(game, moves, self.first_nodes, self.left_until(1))):
            raise TimeoutError
        self._found[key] = found
        self.is_final &= found.nodes == math.inf
        self.is_shallow |= found.nodes < LEAST_NODES
        return found

    def ranked(self, game: Game, moves: Sequence[Move], shorter: int = 1) -> Iterator[Finding]:
        """Each of the moves, the best first. Each is searched only when it is asked for."""
        while moves:
            yield (found := self.best(game, moves, shorter))
            moves = [move for move in moves if move.key != found.line[0].key]

    def without_return(self, game: Game, found: Finding, bar: float) -> Finding | None:
        """The win, by a line that comes back to no position of the game so far. None if it only loses time."""
        barred, tried, pending = set(game._repeatable()), set[object](), [found]
        while pending and len(tried) < _MOST_DETOURS:
            way, stops, played = pending.pop(), list[Game](), game
            for move in way.line:
                stops.append(played)
                if (played := played.after(move)).position in barred:
                    break
            else:
                return way
            for ply in range(2, len(stops), 2):  # the solver might turn off at any later move
                tried.add((stops[ply].position, way.line[ply].key))
                position = stops[ply].position
                if moves := [move for move in position._moves() if (position, move.key) not in tried]:
                    turned = self.best(stops[ply], moves)
                    if turned.score >= bar:
                        score = turned.score - turned.is_proven * ply / 100
                        pending.append(Finding(way.line[:ply] + turned.line, score, turned.nodes))
        return found if pending else None  # in doubt it stays a win, so that nothing is wrongly called unique

    def _time_to_deepen(self) -> float:
        return self.left_until(_FOR_DEEPENING if self.has_win or self.first_nodes < LEAST_NODES else _FOR_FIRST_WIN)

    def _search(self, game: Game, moves: Sequence[Move], nodes: int, seconds: float) -> Finding | None:
        """None if the time ends before the nodes of the first round."""
        if seconds <= 0:
            return None
        deadline = time.perf_counter() + seconds
        with self._engine._alone():
            limit = Limit(nodes=nodes, seconds=None if seconds == math.inf else seconds)
            thinking = self._engine._begin_full(game, limit, self._stop)
            thinking.insist_on(*moves)
            result = thinking.run()
        if self._stop.is_set():
            raise InterruptedError
        is_final = result.plies_to_end is not None or (result.nodes < nodes and time.perf_counter() < deadline)
        found = Finding(result.line, result.score, math.inf if is_final else result.nodes)
        return found if found.nodes >= self.first_nodes else None

    def _from_tables(self, game: Game, moves: Sequence[Move]) -> Finding | None:
        """Unlike a search's look at the tables, this heeds the move limit."""
        nodes = min(MOST_NODES, self.left_until(1) * _PROOF_NODES_A_SECOND)
        if nodes <= 0 or not is_known(game):
            return None
        ending = ending_of(game, table_set(game.rules).at_hand(), self._stop, int(nodes))

        def score(move: Move) -> float:
            verdict = ending.verdict([move])
            if verdict.winner is None:
                return 0.0
            return (WIN_SCORE - 1 - verdict.plies) / (100 if verdict.winner == game.position.turn else -100)

        try:
            move = max(moves, key=score)
            return Finding(ending.play_out(move) if (best := score(move)) else (move,), best, math.inf)
        except InterruptedError:  # too long to prove, or stopped, which the search then sees
            return None
