"""Work done off the main thread, behind signals."""

import gc
import itertools
import time
from collections.abc import Callable, Generator
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QThreadPool, Signal, Slot

from dama_engine import StopFlag

# A job runs on a pool thread, so it may hold immutable values only: no Qt object, no node of a document's record.
Job = Callable[[StopFlag], Any]
ReportingJob = Callable[[Callable[[Any], None], StopFlag], Any]  # passes what it has so far to its first argument

T = TypeVar("T")
Steps = Generator[float, None, T]  # long work, which yields the share done so far and returns its result

_SLICE_S = 0.2
_THREADS = 10  # more than the runners that are ever busy together, so that none queues behind another


class _CollectorPause:
    """Python collects garbage on whichever thread allocates, and must not destroy a widget off the main thread."""

    def __init__(self) -> None:
        self._jobs = 0

    def job_began(self) -> None:
        self._jobs += 1
        gc.disable()

    def job_ended(self) -> None:
        self._jobs -= 1
        if self._jobs:
            gc.collect(0)
        else:
            gc.enable()


garbage_collector = _CollectorPause()


class Workers(QObject):
    """A private thread pool. Each request has a number and a stop flag; a stopped one's result is dropped."""

    finished = Signal(int, object, object)  # number, result, exception
    reported = Signal(int, object)  # number, what a job has so far
    _progressed = Signal(int, object)
    _returned = Signal(int, object, object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._pool = QThreadPool(self)
        self._pool.setMaxThreadCount(_THREADS)
        self._numbers = itertools.count(1)
        self._flags: dict[int, StopFlag] = {}
        self._wanted: set[int] = set()
        self._is_closed = False
        self._progressed.connect(self._pass_on, Qt.ConnectionType.QueuedConnection)
        self._returned.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def submit(self, job: Job) -> int:
        return self._start(next(self._numbers), job)

    def submit_reporting(self, job: ReportingJob) -> int:
        number = next(self._numbers)
        return self._start(number, partial(job, partial(self._report, number)))

    def cancel(self, number: int) -> None:
        self._wanted.discard(number)
        if number in self._flags:
            self._flags[number].set()

    def close(self) -> None:
        """Stop everything and wait for the threads. Nothing is delivered afterwards."""
        self._is_closed = True
        for number in self._flags:
            self.cancel(number)
        self._pool.clear()
        self._pool.waitForDone()
        while self._flags:
            self._flags.popitem()
            garbage_collector.job_ended()

    def _start(self, number: int, job: Job) -> int:
        if not self._is_closed:
            self._flags[number] = stop = StopFlag()
            self._wanted.add(number)
            garbage_collector.job_began()
            self._pool.start(partial(self._run, number, job, stop))
        return number

    def _report(self, number: int, value: object) -> None:
        self._progressed.emit(number, value)

    @Slot(int, object)
    def _pass_on(self, number: int, value: object) -> None:
        if number in self._wanted:
            self.reported.emit(number, value)

    def _run(self, number: int, job: Job, stop: StopFlag) -> None:
        try:
            self._returned.emit(number, job(stop), None)
        except Exception as error:
            self._returned.emit(number, None, error)

    @Slot(int, object, object)
    def _deliver(self, number: int, result: object, error: object) -> None:
        if self._flags.pop(number, None) is not None:
            garbage_collector.job_ended()
        if number in self._wanted:
            self._wanted.remove(number)
            self.finished.emit(number, result, error)


class JobRunner(QObject):
    """Runs one job at a time: a new request replaces the last, so a stale answer never arrives."""

    reported = Signal(object)  # what a followed job has so far
    answered = Signal(object)

    def __init__(self, workers: Workers, parent: QObject) -> None:
        super().__init__(parent)
        self._workers = workers
        self._number: int | None = None
        workers.reported.connect(self._take_report)
        workers.finished.connect(self._take)

    @property
    def is_busy(self) -> bool:
        return self._number is not None

    def ask(self, job: Job) -> None:
        self.cancel()
        self._number = self._workers.submit(job)

    def follow(self, job: ReportingJob) -> None:
        self.cancel()
        self._number = self._workers.submit_reporting(job)

    def cancel(self) -> None:
        if self._number is not None:
            self._workers.cancel(self._number)
            self._number = None

    @Slot(int, object)
    def _take_report(self, number: int, value: object) -> None:
        if number == self._number:
            self.reported.emit(value)

    @Slot(int, object, object)
    def _take(self, number: int, result: object, error: Exception | None) -> None:
        if number == self._number:
            self._number = None
            if error is not None:
                raise error  # jobs return the failures they expect, so this one is a fault of ours
            self.answered.emit(result)


class Task(QObject):
    """Long work with progress and cancel. Its steps run in the pool a slice at a time, under a job's rules."""

    advanced = Signal(float)  # never for work that fits one slice
    finished = Signal(object)

    def __init__(self, workers: Workers, parent: QObject) -> None:
        super().__init__(parent)
        self._runner = JobRunner(workers, self)
        self._runner.answered.connect(self._take)

    @property
    def is_busy(self) -> bool:
        return self._runner.is_busy

    def start(self, steps: Steps[Any]) -> None:
        """Replaces any work under way."""
        self._runner.ask(partial(_run_slice, steps))

    def cancel(self) -> None:
        self._runner.cancel()

    def _take(self, answer: tuple[Steps[Any] | None, Any]) -> None:
        rest, value = answer
        if rest is None:
            self.finished.emit(value)
        else:
            self.start(rest)
            self.advanced.emit(value)


def _run_slice(steps: Steps[Any], stop: StopFlag) -> tuple[Steps[Any] | None, Any]:
    """The steps that are left and the share done, or None and the result."""
    deadline, share = time.monotonic() + _SLICE_S, 0.0
    try:
        while not stop.is_set() and time.monotonic() < deadline:
            share = next(steps)
    except StopIteration as end:
        return None, end.value
    return steps, share
