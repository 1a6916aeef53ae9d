"""What the endgame tables add to one search: the moves that it may play, and exact results."""

from collections.abc import Iterator
from dataclasses import replace

from dama_engine._core.endgame import Endgames
from dama_engine._core.searcher import WIN_SCORE, StopFlag
from dama_engine._core.slices import SlicedEndgames
from dama_engine._game import Game
from dama_engine._position import Position
from dama_engine._search_result import SearchResult
from dama_engine._values import Move
from dama_engine.tables._sliced_ending import SlicedEnding, ending_of
from dama_engine.tables._verdict import Ending


class TableAdvice:
    def __init__(self, game: Game, endgames: Endgames, stop: StopFlag) -> None:
        self._game, self._endgames, self._stop = game, endgames, stop
        self._ending: Ending | SlicedEnding | None = None

    def consult(self, lines: int, nodes: int) -> list[Move]:
        """Begin to prove the result, within nodes. Returns the moves to search, or none for all of them.

        A search does not see the sliced tables' distances and counts, so they pick the moves that it may play.
        """
        value, moves = self.value(self._game.position), list[Move]()
        if value is None or self._game.outcome:
            return moves
        is_whole = len(self._game.position.pieces()) <= self._endgames.pieces
        if value or not is_whole:
            self._ending = ending_of(self._game, self._endgames, self._stop, nodes)
        if isinstance(self._endgames, SlicedEndgames) and not (is_whole and self.is_proven()):
            for equals in SlicedEnding(self._game, self._endgames, self._stop, nodes).ranked_moves():
                moves += equals[: max(0, lines - len(moves)) if moves else None]
        return moves

    def is_proven(self) -> bool:
        """Whether the result of this ending is known under all the draw rules, within the proof's share of effort."""
        try:
            return bool(self._ending and self._ending.verdict())
        except InterruptedError:
            self._ending = None
            return False

    def made_exact(self, results: list[SearchResult]) -> list[SearchResult]:
        """The search takes the tables' word, and they know neither the move limit nor repetitions."""
        if not (ending := self._ending):
            return results
        try:
            if (move := ending.best_move(results[0].move)) not in [result.move for result in results]:
                results = [replace(results[0], line=(move,)), *results[:-1]]
            return sorted((self._with_verdict(result, ending) for result in results), key=lambda r: -r.score)
        except InterruptedError:
            return results

    def _with_verdict(self, result: SearchResult, ending: Ending | SlicedEnding) -> SearchResult:
        verdict = ending.verdict([result.move])
        if verdict.winner is None:
            return replace(result, score=0.0, line=result.line[: 1 if result.score else None])
        sign = 1 if verdict.winner == self._game.position.turn else -1
        return replace(result, score=sign * (WIN_SCORE - verdict.plies - 1) / 100, line=ending.play_out(result.move))

    def on_course(self, result: SearchResult) -> SearchResult:
        """In a table win that is not proven to come in time, keep to a quickest way, with a man if one will do."""
        position = self._game.position
        value = self.value(position)
        if (
            not value
            or value % 2
            or result.plies_to_end
            or result.alternatives
            or isinstance(self._endgames, SlicedEndgames)
        ):
            return result
        quickest = self.quickest_moves(position, value)
        move = min(quickest, key=lambda m: (position.pieces()[m.start].is_king, m != result.move))
        return result if move == result.move else replace(result, line=(move,))

    def quickest_moves(self, position: Position, value: int) -> Iterator[Move]:
        return (move for move in position._moves() if self.value(position._after_legal(move)) == value - 1)

    def value(self, position: Position) -> int | None:
        return self._endgames.value(*position._board)
