"""Searches, run in the pool."""

import threading
from collections.abc import Callable
from queue import Empty, LifoQueue
from typing import Concatenate, ParamSpec

from PySide6.QtCore import QObject, QThread

from dama_engine import Engine, Game, Level, Limit, Move, Side, StopFlag
from dama_qt.base.jobs import Job, JobRunner, Task, Workers

P = ParamSpec("P")

_LONGEST_MOVE_S = 2.0  # however much is on the clock: the player is waiting
_MOST_THREADS = 8


def search_threads() -> int:
    """One for each core that this process may use, less one for the window."""
    return max(1, min(_MOST_THREADS, QThread.idealThreadCount() - 1))


class EngineService:
    """Hard's moves, hints and analysis take turns on one engine of several threads, which leaves the window its core.

    Any other search is brief. It is lent a one-thread engine of its own, and never waits.

    Ask with `runner.ask(service.move(game, level))`, and take the result from `runner.answered`.
    """

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._idle: LifoQueue[Engine] = LifoQueue()
        self._strong: list[Engine] = []  # made at its first search, to keep it out of the start
        self._turn = threading.Lock()

    def runner(self, parent: QObject) -> JobRunner:
        return JobRunner(self._workers, parent)

    def task(self, parent: QObject) -> Task:
        return Task(self._workers, parent)

    def move(self, game: Game, level: int) -> Job:
        """Answers with the move that this level plays."""
        return self._choose(game, level, None)

    def timed_move(self, game: Game, level: int, clock: float, increment: float) -> Job:
        return self._choose(game, level, Limit(seconds=_LONGEST_MOVE_S, clock=clock, increment=increment))

    def accepts_draw(self, game: Game, side: Side) -> Job:
        return self.job(lambda engine, stop: engine.accepts_draw(game, side, stop=stop))

    def judge(self, game: Game, move: Move) -> Job:
        """Answers with the Judgement of a move made in game."""
        from dama_engine.coach import judge

        return self.job(lambda engine, stop: judge(engine, game, move, stop))

    def advise(self, game: Game, move: Move) -> Job:
        """Answers with the Advice that says why a move is good."""
        from dama_engine.coach import advise

        return self.job(lambda engine, stop: advise(engine, game, move, stop))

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

    def strong_job(self, work: Callable[Concatenate[Engine, P], object]) -> Callable[P, object]:
        """Calls work with the engine of several threads, then the job's own arguments.

        Whoever asks for long work must cancel it when Hard is to move.
        """
        strong, turn, threads = self._strong, self._turn, search_threads()

        def run(*args: P.args, **kwargs: P.kwargs) -> object:
            with turn:
                if not strong:
                    strong.append(Engine(threads=threads))
                return work(strong[0], *args, **kwargs)

        return run

    def _choose(self, game: Game, level: int, limit: Limit | None) -> Job:
        def choose(engine: Engine, stop: StopFlag) -> object:
            return engine.choose_move(game, level, limit=limit, stop=stop).move

        return self.strong_job(choose) if level == Level.HARD else self.job(choose)
