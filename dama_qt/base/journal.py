"""Saves that survive a kill at once, and a power cut a moment later, without a wait for the disk.

The caller's thread writes a draft, which only reaches the system's cache. One thread behind it syncs each draft and
renames it, in order. A draft's name holds its checksum, so the next start can finish the ones that are whole.
"""

import errno
import re
import time
import zlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dama_qt.base.atomic import free_name, put_in_place, write_atomically

_DRAFT = re.compile(r"v1-\d+-([0-9a-f]{8})-(.+)\.draft")


class _Debt(NamedTuple):
    """A write that failed."""

    data: bytes
    draft: Path | None  # the last whole one, for the next start
    stamp: int | None  # of the file that it was to replace


class Journal:
    def __init__(self, folder: Path, report: Callable[[Path, OSError | None], None]) -> None:
        """`report` hears how each write ended, on either thread."""
        self._folder = folder
        self._report = report
        self._serial = 0
        self._debts: dict[Path, _Debt] = {}  # changed on the journal's thread only
        self._thread = ThreadPoolExecutor(1, "journal")

    def write(self, path: Path, data: bytes) -> bool:
        """No data removes the file. False if there is no draft, so that a kill would lose the data."""
        self._serial = max(self._serial + 1, time.time_ns())
        draft = self._folder / f"v1-{self._serial:020}-{zlib.crc32(data):08x}-{path.name}.draft"
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(data)
        except OSError as error:
            _discard(draft)
            self._thread.submit(self._owe, path, data, None, error)
            return False
        self._thread.submit(self._finish, draft, path, data)
        return True

    def retry(self, apart_from: set[Path | None]) -> None:
        """Try the failed writes again. A file that has changed meanwhile stays, and the data goes beside it."""
        self._thread.submit(self._retry, apart_from)

    def owes(self, path: Path) -> bool:
        return path in self._debts

    def then(self, step: Callable[[], object]) -> None:
        """Run a step on the journal's thread, after the writes so far."""
        self._thread.submit(step)

    def wait(self) -> None:
        """Until the writes so far are in place. For any thread but the journal's."""
        self._thread.submit(int).result()

    def close(self) -> None:
        self._thread.shutdown()

    def unfinished(self) -> set[str]:
        """The names of the files that have drafts."""
        return {found[2] for _, found in self._drafts()}

    def recover(self, path: Path) -> None:
        """Finish what a killed process left for this file. Raises OSError."""
        for draft, found in self._drafts():
            if found[2] == path.name:
                is_newer = not path.exists() or draft.stat().st_mtime_ns >= path.stat().st_mtime_ns
                if is_newer and zlib.crc32(draft.read_bytes()) == int(found[1], 16):
                    _commit(draft, path)
                draft.unlink(missing_ok=True)

    def _drafts(self) -> list[tuple[Path, re.Match[str]]]:
        drafts = sorted(self._folder.glob("*.draft"))
        return [(draft, found) for draft in drafts if (found := _DRAFT.fullmatch(draft.name))]

    def _finish(self, draft: Path, path: Path, data: bytes) -> None:
        try:
            _commit(draft, path)
        except OSError as error:
            self._owe(path, data, draft, error)
        else:
            self._settle(path)

    def _owe(self, path: Path, data: bytes, draft: Path | None, error: OSError) -> None:
        older = self._debts[path].draft if path in self._debts else None
        if draft:
            _discard(older)
        self._debts[path] = _Debt(data, draft or older, _stamp(path))
        self._report(path, error)

    def _settle(self, path: Path) -> None:
        if debt := self._debts.pop(path, None):
            _discard(debt.draft)
        self._report(path, None)

    def _retry(self, apart_from: set[Path | None]) -> None:
        for path in self._debts.keys() - apart_from:
            assert path
            data, _, stamp = self._debts[path]
            with suppress(OSError):  # told already
                is_unchanged = _stamp(path) in (stamp, None)
                if data and (is_unchanged or path.read_bytes() != data):
                    path.parent.mkdir(parents=True, exist_ok=True)
                    write_atomically(path if is_unchanged else free_name(path), data)
                elif is_unchanged:
                    path.unlink(missing_ok=True)
                self._settle(path)


def _stamp(path: Path) -> int | None:
    with suppress(OSError):
        return path.stat().st_mtime_ns
    return None


def _discard(draft: Path | None) -> None:
    if draft:
        with suppress(OSError):
            draft.unlink()


def _commit(draft: Path, path: Path) -> None:
    stat = draft.stat()
    if not stat.st_size:
        path.unlink(missing_ok=True)
    else:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            put_in_place(draft, path)
        except OSError as error:
            if error.errno != errno.EXDEV:
                raise
            # The folder is on another disk. The file takes the draft's time, by which `recover` orders them.
            write_atomically(path, draft.read_bytes(), modified_ns=stat.st_mtime_ns)
    draft.unlink(missing_ok=True)
