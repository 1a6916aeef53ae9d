"""Writing a file whole or not at all."""

import errno
import os
import shutil
import sys
import time
from contextlib import suppress
from pathlib import Path

_WAITS_S = (0.01, 0.03, 0.1, 0.3)


def write_file(path: Path, *parts: bytes | memoryview, temporary: Path | None = None) -> None:
    """Replace a file so that a kill or a power cut leaves the old one or the new one. Waits for the disk.

    The parts go to `temporary` first, by default the path with the suffix `.partial`. Raises OSError.
    """
    path = Path(os.path.realpath(path))  # a link stays a link
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    temporary = temporary or path.with_suffix(".partial")
    try:
        with temporary.open("wb") as file:
            with suppress(OSError):  # no old file, or a disk without permissions
                shutil.copymode(path, temporary)
            file.writelines(parts)
            file.flush()
            _sync(file.fileno())
        _rename(temporary, path)
    finally:
        with suppress(OSError):
            temporary.unlink()


def _rename(temporary: Path, path: Path) -> None:
    if sys.platform == "win32":
        for wait in _WAITS_S:
            with suppress(PermissionError):  # a virus scanner holds every new file for a moment
                temporary.replace(path)
                return
            time.sleep(wait)
    temporary.replace(path)
    with suppress(OSError):  # Windows and some file systems cannot sync a folder
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            _sync(folder)
        finally:
            os.close(folder)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # where fsync leaves the data in the drive's own cache
        import fcntl

        with suppress(OSError):  # network disks lack it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
