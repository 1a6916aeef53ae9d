"""Writing a file whole or not at all. Not QSaveFile, which leaves the folder unsynced and is a Qt object."""

import errno
import os
import secrets
import shutil
import sys
import time
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

_WAITS_S = (0.01, 0.03, 0.1, 0.3)


def write_atomically(path: Path, data: bytes, modified_ns: int | None = None) -> None:
    """Waits for the disk, on any thread. Raises OSError, with the old file as it was."""
    path = Path(os.path.realpath(path))  # a link stays a link
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    draft = path.with_name(f".dama-{secrets.token_hex(6)}.tmp")
    try:
        draft.write_bytes(data)
        with suppress(OSError):  # no old file, or a disk without permissions
            shutil.copymode(path, draft)
        if modified_ns is not None:
            with suppress(OSError):
                os.utime(draft, ns=(modified_ns, modified_ns))
        put_in_place(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def free_name(path: Path) -> Path:
    return path.with_stem(f"{path.stem}-{secrets.token_hex(3)}") if path.exists() else path


def numbered_name(path: Path) -> Path:
    """The path, or the first of `name-2`, `name-3` and so on that is free."""
    names = chain([path], (path.with_stem(f"{path.stem}-{number}") for number in count(2)))
    return next(name for name in names if not os.path.lexists(name))


def put_in_place(draft: Path, path: Path) -> None:
    """Rename, in the order that leaves the old file or the new one after a power cut."""
    if sys.platform == "win32":
        for wait in _WAITS_S:
            with suppress(PermissionError):  # a virus scanner or an indexer holds one of the two for a moment
                _sync_and_rename(draft, path)
                return
            time.sleep(wait)
    _sync_and_rename(draft, path)


def _sync_and_rename(draft: Path, path: Path) -> None:
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    draft.replace(path)
    if sys.platform != "win32":
        with suppress(OSError):  # not every file system syncs folders
            folder = os.open(path.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)
