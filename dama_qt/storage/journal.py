"""Saves that survive a kill at once, and a power cut a moment later, without a wait for the disk.

The caller's thread writes a draft, which only reaches the system's cache. One thread behind it syncs each draft and
renames it, in order. A draft's name holds its checksum, so the next start can finish the ones that are whole.
"""

import re
import time
import zlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from dama_qt.storage.atomic import put_in_place

_DRAFT = re.compile(r"v1-\d+-([0-9a-f]{8})-(.+)\.draft")


class Journal:
    def __init__(self, folder: Path, report: Callable[[Path, OSError | None], None]) -> None:
        """`report` hears how each write ended, on either thread."""
        self._folder = folder
        self._report = report
        self._serial = 0
        self._thread = ThreadPoolExecutor(1, "journal")

    def write(self, path: Path, data: bytes) -> bool:
        """No data removes the file. False if not even the draft could be written."""
        self._serial = max(self._serial + 1, time.time_ns())
        draft = self._folder / f"v1-{self._serial:020}-{zlib.crc32(data):08x}-{path.name}.draft"
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(data)
        except OSError as error:
            self._give_up(draft, path, error)
            return False
        self._thread.submit(self._finish, draft, path)
        return True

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

    def _finish(self, draft: Path, path: Path) -> None:
        try:
            _commit(draft, path)
        except OSError as error:
            self._give_up(draft, path, error)
        else:
            self._report(path, None)

    def _give_up(self, draft: Path, path: Path, error: OSError) -> None:
        with suppress(OSError):
            draft.unlink()
        self._report(path, error)


def _commit(draft: Path, path: Path) -> None:
    if draft.stat().st_size:
        path.parent.mkdir(parents=True, exist_ok=True)
        put_in_place(draft, path)
    else:
        path.unlink(missing_ok=True)
        draft.unlink()
