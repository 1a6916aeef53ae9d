"""Every file that the app reads or writes has one thread, so the app never collides with itself on Windows."""

import os
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Qt, Signal, Slot

from dama_engine import DamaError
from dama_engine.pdn import read_file, write_file
from dama_qt.base.jobs import garbage_collector
from dama_qt.base.locks import Locks

T = TypeVar("T")
FileError = OSError | DamaError

_LONGEST_WRITE_S = 600
_SHARING_VIOLATIONS = (5, 32, 33)  # Windows answers a rename onto an open file with 5, "access denied"
_serial = 0


class FileQueue(QObject):
    """One thread that does its jobs in the order they were given."""

    _job_ended = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._local = threading.local()
        self._thread = ThreadPoolExecutor(1, "files", setattr, (self._local, "is_own_thread", True))
        self._jobs: deque[tuple[Future[Any], Callable[[Any], None] | None]] = deque()
        self._job_ended.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def submit(self, job: Callable[[], T], done: Callable[[T | FileError], None] | None = None) -> None:
        """For the main thread, which does not wait. `done` is given the result there, or the failure."""
        garbage_collector.job_began()
        future = self._thread.submit(job)
        self._jobs.append((future, done))
        future.add_done_callback(lambda _: self._job_ended.emit())

    def call(self, job: Callable[[], T]) -> T:
        """Waits for the job's turn and its result."""
        if threading.current_thread() is not threading.main_thread():
            return job() if hasattr(self._local, "is_own_thread") else self._thread.submit(job).result()
        garbage_collector.job_began()
        try:
            return self._thread.submit(job).result()
        finally:
            garbage_collector.job_ended()

    def wait(self) -> None:
        """For the main thread: until every job is done and delivered."""
        while self._jobs:
            self._jobs[-1][0].exception()
            self._deliver()

    @Slot()
    def _deliver(self) -> None:
        while self._jobs and self._jobs[0][0].done():
            future, done = self._jobs.popleft()
            garbage_collector.job_ended()
            error = future.exception()
            result = error if isinstance(error, FileError) else future.result()
            if done:
                done(result)


# Three, so that a large file or a slow network folder does not hold up the saving of moves.
# A job of the collections' queue may wait for the other two, and never the other way round.
profile_queue, collections_queue, outside_queue = FileQueue(), FileQueue(), FileQueue()


class Disk(NamedTuple):
    """Reads and writes wait for their turn, so call them from a job. They raise OSError or DamaError."""

    profile: Path

    def queue(self, path: Path) -> FileQueue:
        if path.is_relative_to(self.profile) and "collections" in path.relative_to(self.profile).parts[:2]:
            return collections_queue
        return profile_queue if path.is_relative_to(self.profile) else outside_queue

    def read(self, path: Path) -> bytes:
        with naming_file_in_use(path):
            return self.queue(path).call(lambda: read_file(path))

    def write(self, path: Path, *parts: bytes) -> None:
        with naming_file_in_use(path):
            self.queue(path).call(lambda: self._write(path, *parts))

    def remove_temporary_files(self) -> None:
        """Those that a killed copy left, wherever they are."""
        locks = Locks(self.profile)
        for note in self.profile.glob("drafts/.dama-*.tmp.v1"):
            with suppress(OSError, ValueError), locks.holding(note.name) as is_held:
                if is_held:
                    folder = Path(os.fsdecode(note.read_bytes()))
                    (folder / note.stem).unlink(missing_ok=True)
                    if folder.exists():  # or else its disk may be plugged in again
                        note.unlink()
        for pattern in ".dama-*.tmp", "games/.dama-*.tmp", "deleted/.dama-*.tmp":  # the first release wrote no notes
            for temporary in self.profile.glob(pattern):
                with suppress(OSError):
                    if time.time() - temporary.stat().st_mtime > _LONGEST_WRITE_S:
                        temporary.unlink()

    def _write(self, path: Path, *parts: bytes) -> None:
        """A note in the profile says where the temporary file is, for as long as it may exist."""
        temporary = Path(os.path.realpath(path)).with_name(f".dama-{os.urandom(6).hex()}.tmp")
        note = self.profile / "drafts" / f"{temporary.name}.v1"
        with Locks(self.profile).holding(note.name):
            with suppress(OSError):  # a full profile must not keep a game from being saved elsewhere
                note.parent.mkdir(parents=True, exist_ok=True)
                note.write_bytes(os.fsencode(temporary.parent))
            try:
                write_file(path, *parts, temporary=temporary)
            finally:
                with suppress(OSError):
                    note.unlink()


@contextmanager
def naming_file_in_use(path: Path) -> Iterator[None]:
    """Windows reports a file that another program holds as a lack of permission."""
    try:
        yield
    except PermissionError as error:
        is_held = getattr(error, "winerror", None) in _SHARING_VIOLATIONS or error.filename == str(path)
        if sys.platform == "win32" and is_held and path.is_file() and os.access(path, os.W_OK):
            raise DamaError("“{name}” is in use by another program", name=path.name) from error
        raise


def next_serial() -> int:
    """A number greater than the last, and than those of earlier runs: the time, which on Windows often stands still."""
    global _serial
    _serial = max(_serial + 1, time.time_ns())
    return _serial


def free_name(path: Path) -> Path:
    """The path, or the first of `name-2`, `name-3` and so on that is free."""
    names = chain([path], (path.with_stem(f"{path.stem}-{number}") for number in count(2)))
    return next(name for name in names if not os.path.lexists(name))
