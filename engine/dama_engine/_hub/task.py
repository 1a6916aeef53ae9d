"""One `go`: a search on its own thread, so that `stop`, `ping` and `ponder-hit` are still heard."""

import threading
from collections.abc import Callable

from dama_engine._core.searcher import StopFlag
from dama_engine._engine import Engine
from dama_engine._game import Game
from dama_engine._hub.options import Options
from dama_engine._hub.text import format_move, format_score
from dama_engine._levels import Level
from dama_engine._limits import Limit
from dama_engine._search_result import SearchResult
from dama_engine._values import Move

# Too little to show on any clock. It has a time, so that it never waits for the tables.
_REPLY_LIMIT = Limit(depth=2, nodes=500, seconds=1)


class Task:
    """It uses the engine without its lock: the server stops one task before it starts the next."""

    def __init__(
        self, engine: Engine, game: Game, options: Options, limit: Limit, mode: str, send: Callable[[str], None]
    ) -> None:
        self._engine, self._game, self._strength, self._send = engine, game, options.strength, send
        self._stop = StopFlag()
        self._may_answer = threading.Event()
        self._reported: tuple[object, ...] = ()
        self.is_pondering = mode == "ponder"
        if mode == "analyze":
            self._thinking = engine._begin(game, Level.HARD, Limit(), self._stop)
        else:
            self._thinking = engine._begin_move(game, options.strength, limit, self._stop, options.book)
        self._limit = self._thinking.limit
        if self.is_pondering and options.strength == Level.HARD:
            self._thinking.set_limit(Limit())
        if mode == "think":
            self._may_answer.set()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def ponder_hit(self) -> None:
        self.is_pondering = False
        self._thinking.set_limit(self._limit)
        self._may_answer.set()

    def stop(self) -> None:
        self._stop.set()
        self._may_answer.set()
        self._thread.join()
        self.is_pondering = False

    def finish(self) -> None:
        """Wait for the answer, stopping first a search that would never give one."""
        limit = self._limit
        if self.is_pondering or all(bound is None for bound in (limit.seconds, limit.depth, limit.nodes, limit.clock)):
            self.stop()
        self._thread.join()

    def _run(self) -> None:
        result = self._thinking.run(on_depth=self._report)
        self._report(result)
        self._may_answer.wait()
        reply = self._expected_reply(result)
        self._send(f"done move={format_move(result.move)}" + (f" ponder={format_move(reply)}" if reply else ""))

    def _expected_reply(self, result: SearchResult) -> Move | None:
        """None if the move ends the game. A line with no reply in it takes a search of its own."""
        game = self._game.after(result.move)
        if game.outcome:
            return None
        if len(result.line) > 1:
            return result.line[1]
        return self._engine._begin(game, self._strength, _REPLY_LIMIT, StopFlag()).run().move

    def _report(self, result: SearchResult) -> None:
        if (news := (result.depth, result.nodes)) != self._reported:
            self._reported = news
            self._send(
                f"info depth={result.depth} score={format_score(result)} nodes={result.nodes} "
                f'time={result.seconds:.3f} pv="{" ".join(map(format_move, result.line))}"'
            )
