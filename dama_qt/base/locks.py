"""Locks between running copies. The system drops them when a process dies, so none is ever stale."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, Self

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


class Lock:
    """Not QLockFile: that waits for the disk, and a kill can leave it with no owner written in it."""

    def __init__(self, path: Path, file: BinaryIO) -> None:
        self._path, self._file = path, file

    @classmethod
    def take(cls, path: Path) -> Self | None:
        """None if it is held. Raises OSError."""
        path.parent.mkdir(parents=True, exist_ok=True)
        file = path.open("ab")
        try:
            _lock(file.fileno())
            if os.path.samestat(os.fstat(file.fileno()), path.stat()):  # or else its last owner has just removed it
                return cls(path, file)
        except (BlockingIOError, PermissionError, FileNotFoundError):
            pass
        except OSError:  # a file system without locks, where the game must still be saved
            return cls(path, file)
        file.close()
        return None

    def release(self) -> None:
        if sys.platform == "win32":  # which removes no open file, and so never one that another copy has just locked
            self._file.close()
        with suppress(OSError):
            self._path.unlink()
        self._file.close()
