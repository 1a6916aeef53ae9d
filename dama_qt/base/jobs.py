"""Work done off the main thread, behind signals."""

import gc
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


def job_of(function: Callable[..., object], *arguments: object) -> Job:
    """For a call that is too brief to need stopping."""
    return lambda _stop: function(*arguments)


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
    """A private thread pool. A request is known by its stop flag."""

    finished = Signal(object, object, object)  # StopFlag, result, exception
    reported = Signal(object, object)  # StopFlag, what the job has so far
    _progressed = Signal(object, object)
    _returned = Signal(object, object, object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._pool = QThreadPool(self)
        self._pool.setMaxThreadCount(_THREADS)
        self._running: set[StopFlag] = set()
        self.is_closed = False
        self._progressed.connect(self.reported, Qt.ConnectionType.QueuedConnection)
        self._returned.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def submit(self, job: Job) -> StopFlag:
        stop = StopFlag()
        if not self.is_closed:
            self._running.add(stop)
            garbage_collector.job_began()
            self._pool.start(partial(self._run, job, stop))
        return stop

    def report(self, stop: StopFlag, value: object) -> None:
        """For a job's thread."""
        self._progressed.emit(stop, value)

    def close(self) -> None:
        """Stop everything and wait for the threads. Nothing is delivered afterwards."""
        self.is_closed = True
        for stop in self._running:
            stop.set()
        self._pool.clear()
        self._pool.waitForDone()
        while self._running:
            self._running.pop()
            garbage_collector.job_ended()

    def _run(self, job: Job, stop: StopFlag) -> None:
        try:
            self._returned.emit(stop, job(stop), None)
        except Exception as error:
            self._returned.emit(stop, None, error)

    @Slot(object, object, object)
    def _deliver(self, stop: StopFlag, result: object, error: object) -> None:
        if not self.is_closed:
            self._running.remove(stop)
            garbage_collector.job_ended()
            self.finished.emit(stop, result, error)


class JobRunner(QObject):
    """Runs one job at a time: a new request replaces the last, so a stale answer never arrives."""

    reported = Signal(object)  # what a followed job has so far
    answered = Signal(object)

    def __init__(self, workers: Workers, parent: QObject) -> None:
        super().__init__(parent)
        self._workers = workers
        self._request: StopFlag | None = None
        workers.reported.connect(self._take_report)
        workers.finished.connect(self._take)

    @property
    def is_busy(self) -> bool:
        return self._request is not None

    def ask(self, job: Job) -> None:
        self.cancel()
        self._request = self._workers.submit(job)

    def follow(self, job: ReportingJob) -> None:
        report = self._workers.report
        self.ask(lambda stop: job(partial(report, stop), stop))

    def cancel(self) -> None:
        if self._request is not None:
            self._request.set()
            self._request = None

    @Slot(object, object)
    def _take_report(self, request: StopFlag, value: object) -> None:
        if request is self._request and not self._workers.is_closed:
            self.reported.emit(value)

    @Slot(object, object, object)
    def _take(self, request: StopFlag, result: object, error: Exception | None) -> None:
        if request is self._request:
            self._request = None
            if error is not None:
                raise error  # jobs return the failures they expect, so this one is a fault of ours
            self.answered.emit(result)


class Task(JobRunner):
    """Long work with progress and cancel. Its steps run in the pool a slice at a time, under a job's rules."""

    advanced = Signal(float)  # never for work that fits one slice
    finished = Signal(object)

    def __init__(self, workers: Workers, parent: QObject) -> None:
        super().__init__(workers, parent)
        self.answered.connect(self._take_slice)

    def start(self, steps: Steps[Any]) -> None:
        """Replaces any work under way."""
        self.ask(partial(_run_slice, steps))

    def _take_slice(self, answer: tuple[Steps[Any] | None, Any]) -> None:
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
