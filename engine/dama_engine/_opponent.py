"""One move of a level below Hard: a handicapped search, bent to a style, and checked for giving a man away."""

import time
from collections.abc import Callable
from dataclasses import replace

from dama_engine._exchanges import gain_of, safest_moves, takes_back
from dama_engine._game import Game
from dama_engine._levels import Handicap
from dama_engine._limits import MAX_DEPTH, Limit
from dama_engine._search_result import SearchResult
from dama_engine._styles import favourites
from dama_engine._thinking import Thinking
from dama_engine._values import Move

_CHECK_NODES = 5000  # at least, for a second look at a sacrifice
_COMBINATION_MARGIN, _QUIET_MARGIN = -0.2, 0.3  # men by which a sacrifice must beat keeping the man


class Opponent:
    """Used as a Thinking is. `begin` prepares a search of the game with a limit, a sight and a noise."""

    def __init__(
        self, game: Game, handicap: Handicap, limit: Limit, begin: Callable[[Limit, int, int], Thinking]
    ) -> None:
        self._game, self._handicap, self._begin = game, handicap, begin
        self._legal = game.position._moves()
        self.set_limit(limit)

    def set_limit(self, limit: Limit) -> None:
        self.limit, self._began = limit, time.perf_counter()

    def run(self, on_depth: Callable[[SearchResult], None] | None = None) -> SearchResult:
        position = self._game.position
        result = self._choose(self._legal, on_depth)
        if self._handicap.is_careful and gain_of(position, result.move) < 0:
            safe = safest_moves(position)
            if result.move not in safe and not self._is_sound(result.move, safe):
                return self._choose(safe)
        return result

    def search_without_handicap(self, moves: list[Move], nodes: int) -> SearchResult:
        return self._search(moves, replace(self.limit, depth=None, nodes=nodes), is_handicapped=False)

    def _choose(self, moves: list[Move], on_depth: Callable[[SearchResult], None] | None = None) -> SearchResult:
        handicap = self._handicap
        best = self._search(moves, self.limit, on_depth=on_depth)
        if not handicap.bias or not best.depth or best.plies_to_end:
            return best
        liked = favourites(handicap.style, self._game, moves)
        if best.move in liked:
            return best
        other = self._search(liked, replace(self.limit, depth=best.depth))
        return other if other.depth == best.depth and 100 * (best.score - other.score) <= handicap.bias else best

    def _is_sound(self, sacrifice: Move, safe: list[Move]) -> bool:
        """Most fail within the level's own nodes, which saves the longer search."""
        for nodes in sorted({self._handicap.nodes, max(_CHECK_NODES, self._handicap.nodes)}):
            given, kept = (self.search_without_handicap(moves, nodes) for moves in ([sacrifice], safe))
            margin = _COMBINATION_MARGIN if takes_back(given.line) else _QUIET_MARGIN
            if not (given.depth and kept.depth) or given.score < kept.score + margin:
                return False
        return True

    def _search(
        self,
        moves: list[Move],
        limit: Limit,
        *,
        is_handicapped: bool = True,
        on_depth: Callable[[SearchResult], None] | None = None,
    ) -> SearchResult:
        """The best of these moves. Its depth is 0 if it was stopped at once."""
        if limit.clock is not None:
            limit = replace(limit, clock=max(0.0, limit.clock - (time.perf_counter() - self._began)))
        sight, noise = (self._handicap.sight, self._handicap.noise) if is_handicapped else (MAX_DEPTH, 0)
        thinking = self._begin(limit, sight, noise)
        if moves is not self._legal:
            thinking.insist_on(*moves)
        return thinking.run(on_depth=on_depth)
