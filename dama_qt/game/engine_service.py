"""Searches, run in the pool."""

from collections.abc import Callable
from queue import Empty, LifoQueue

from PySide6.QtCore import QObject

from dama_engine import Engine, Game, Limit, Side, StopFlag
from dama_qt.background import Job, Lane, Workers

_LONGEST_MOVE_S = 2.0  # however much is on the clock: the player is waiting


class EngineService:
    """Lends each search an engine of its own, so that one never waits for another.

    Ask with `lane.ask(service.move(game, level))`, and take the result from `lane.answered`.
    """

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._idle: LifoQueue[Engine] = LifoQueue()

    def lane(self, parent: QObject) -> Lane:
        return Lane(self._workers, parent)

    def move(self, game: Game, level: int) -> Job:
        """Answers with the move that this level plays."""
        return self.job(lambda engine, stop: engine.choose_move(game, level, stop=stop).move)

    def timed_move(self, game: Game, level: int, clock: float, increment: float) -> Job:
        limit = Limit(seconds=_LONGEST_MOVE_S, clock=clock, increment=increment)
        return self.job(lambda engine, stop: engine.choose_move(game, level, limit=limit, stop=stop).move)

    def accepts_draw(self, game: Game, side: Side) -> Job:
        return self.job(lambda engine, stop: engine.accepts_draw(game, side, stop=stop))

    def job(self, work: Callable[[Engine, StopFlag], object]) -> Job:
        """Any work that needs an engine."""
        idle = self._idle

        def run(stop: StopFlag) -> object:
            try:
                engine = idle.get_nowait()
            except Empty:
                engine = Engine()
            try:
                return work(engine, stop)
            finally:
                idle.put(engine)

        return run
