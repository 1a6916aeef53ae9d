"""Locks between running copies. The system drops them when a process dies, so none is ever stale."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout


class Locks:
    """One copy's locks, for any thread. A lock that is taken twice is free once it is released twice."""

    def __init__(self, profile: Path) -> None:
        self._folder = profile / "locks"
        self._held: dict[str, BaseFileLock] = {}
        self._mutex = threading.Lock()

    def take(self, name: str) -> bool:
        """False if another copy holds it. Where no lock can be made, the game must still be saved: True."""
        with self._mutex:
            lock = self._held.get(name) or FileLock(self._folder / f"{name}.lock", blocking=False, thread_local=False)
            try:
                lock.acquire()
            except (OSError, NotImplementedError) as error:
                return not isinstance(error, Timeout)
            self._held[name] = lock
            return True

    def release(self, name: str) -> None:
        with self._mutex:
            if lock := self._held.get(name):
                if lock.lock_counter == 1:
                    del self._held[name]
                    with suppress(OSError):  # Windows refuses, and there filelock removes it
                        Path(lock.lock_file).unlink()
                lock.release()

    def remove_unheld(self) -> None:
        """The files that a killed copy left."""
        for path in self._folder.glob("*.lock"):
            if self.take(path.stem):
                self.release(path.stem)

    @contextmanager
    def holding(self, name: str) -> Iterator[bool]:
        is_held = self.take(name)
        try:
            yield is_held
        finally:
            if is_held:
                self.release(name)
