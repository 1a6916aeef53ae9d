"""Saves in the profile that survive a kill at once, and a power cut a moment later, without a wait for the disk.

The main thread writes a draft, which only reaches the system's cache. The profile's queue then writes the file itself
and removes the draft. A draft's name holds its checksum, so the next start can finish the ones that are whole,
and that of the game it replaces, so that it does not overwrite what another program has put there.
"""

import os
import re
import zlib
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from dama_engine import DamaError
from dama_qt.base.disk import Disk, FileError, free_name, naming_file_in_use, next_serial, profile_queue
from dama_qt.base.locks import Locks

_DRAFT = re.compile(
    r"v(?:1-\d+-|2-\d+-(?P<folder>[a-z]*)-(?P<replaced>[0-9a-f]*)-)(?P<checksum>[0-9a-f]{8})-(?P<name>.+)\.draft"
)
_RETRY_MS = 3000


@dataclass(eq=False)
class _Write:
    data: bytes
    game: bytes
    replaced: str  # the checksum that the file should have, or nothing where it may hold anything
    has_failed: bool  # this write, or the one to the same file that it replaces


class Journal(QObject):
    written = Signal(object, object)  # the path asked for, and the one used: another if the file had been changed
    unsaved_changed = Signal()  # `is_unsaved`
    troubled = Signal(object)  # FileError: once, until all is safe again

    def __init__(self, disk: Disk, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._disk, self._folder = disk, disk.profile / "drafts"
        self.is_unsaved = False  # some game could not be written
        self._unfinished: dict[Path, _Write] = {}
        self._checksums: dict[Path, str] = {}  # of the files given to `expect`, once the writes so far are done
        self._retry_timer = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry_timer.timeout.connect(self._retry)
        # These three belong to the queue's thread.
        self._expected: dict[Path, bytes] = {}
        self._diverted: dict[Path, Path] = {}
        self._kept_drafts: dict[Path, Path] = {}  # of failed writes, for the next start

    def write(self, path: Path, data: bytes, game: bytes = b"") -> bool:
        """No data removes the file. `game` is what a failure would lose. False if a kill now would lose the data."""
        older = self._unfinished.get(path)
        if older and older.has_failed:
            write = _Write(data, game, older.replaced, has_failed=True)
        else:
            write = _Write(data, game, self._checksums.get(path, ""), has_failed=False)
        self._unfinished[path] = write
        if path in self._checksums:
            self._checksums[path] = _checksum(data)
        folder = "" if path.parent == self._disk.profile else path.parent.name
        draft = self._folder / f"v2-{next_serial():020}-{folder}-{write.replaced}-{_checksum(data)}-{path.name}.draft"
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(data)
        except OSError as error:
            _discard(draft)
            self._take_result(path, write, error)
            return False
        profile_queue.submit(partial(self._finish, draft, path, data), partial(self._take_result, path, write))
        return True

    def expect(self, path: Path, data: bytes) -> None:
        """From now on, if another program changes the file from this, it stays and the writes go beside it."""
        self._checksums[path] = _checksum(data)
        profile_queue.submit(partial(self._expect, path, data))

    def unsaved_games(self) -> dict[Path, bytes]:
        return {path: write.game for path, write in self._unfinished.items() if write.has_failed and write.game}

    def _retry(self) -> None:
        self._retry_timer.stop()
        for path, write in list(self._unfinished.items()):
            if write.has_failed:
                self.write(path, write.data, write.game)

    def flush(self) -> None:
        """Wait for the writes so far, and try the failed ones once more."""
        profile_queue.wait()
        self._retry()
        profile_queue.wait()

    def close(self) -> None:
        self.flush()
        self._retry_timer.stop()

    def recover(self) -> None:
        """Finish what a killed copy left. For the queue's thread."""
        locks, drafts = Locks(self._disk.profile), dict[Path, dict[Path, re.Match[str]]]()
        for draft in sorted(self._folder.glob("*.draft"), reverse=True):
            if found := _DRAFT.fullmatch(draft.name):
                first_version = "games" if found["name"].endswith(".pdn") else ""
                folder = first_version if found["folder"] is None else found["folder"]
                path = self._disk.profile / folder / found["name"]
                drafts.setdefault(path, {})[draft] = found
        for path, newest_first in drafts.items():
            with suppress(OSError, DamaError), locks.holding(path.name) as is_held:  # or else they stay for later
                if is_held:
                    self._recover(path, newest_first)

    def _recover(self, path: Path, newest_first: dict[Path, re.Match[str]]) -> None:
        ours = {found[part] for found in newest_first.values() for part in ("replaced", "checksum")}
        for draft, found in newest_first.items():
            if _checksum(data := draft.read_bytes()) == found["checksum"]:
                if not path.exists() or _checksum(self._disk.read(path)) in ours:
                    self._put_in_place(draft, path, data)
                elif found["replaced"]:
                    self._put_in_place(draft, free_name(path), data)
                elif draft.stat().st_mtime_ns >= path.stat().st_mtime_ns:
                    self._put_in_place(draft, path, data)
                break
        for draft in reversed(newest_first):
            draft.unlink()

    def _take_result(self, path: Path, write: _Write, result: Path | FileError) -> None:
        if isinstance(result, Path):
            if self._unfinished.get(path) is write:
                del self._unfinished[path]
            if result != path:
                self._checksums[result] = _checksum(write.data)
            self.written.emit(path, result)
        elif newest := self._unfinished.get(path):
            if not newest.has_failed:  # the file stays as it was before the first failure
                newest.has_failed, newest.replaced = True, write.replaced
            self._retry_timer.start()
        if self.is_unsaved != bool(self.unsaved_games()):
            self.is_unsaved = not self.is_unsaved
            self.unsaved_changed.emit()
            if self.is_unsaved and not isinstance(result, Path):
                self.troubled.emit(result)

    def _expect(self, path: Path, data: bytes) -> None:
        self._expected[path] = data
        self._diverted.pop(path, None)

    def _finish(self, draft: Path, path: Path, data: bytes) -> Path:
        _discard(self._kept_drafts.get(path))
        self._kept_drafts[path] = draft
        target = self._diverted.get(path, path)
        if target in self._expected and target.is_file() and self._disk.read(target) != self._expected[target]:
            target = self._diverted[path] = free_name(path)
        self._put_in_place(draft, target, data)
        if path in self._expected:
            self._expected[target] = data
        _discard(self._kept_drafts.pop(path))
        return target

    def _put_in_place(self, draft: Path, path: Path, data: bytes) -> None:
        if not data:
            with naming_file_in_use(path):
                path.unlink(missing_ok=True)
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        self._disk.write(path, data)
        with suppress(OSError):  # the file takes its draft's time, by which `recover` orders them
            os.utime(path, ns=(draft.stat().st_mtime_ns,) * 2)


def _checksum(data: bytes) -> str:
    return f"{zlib.crc32(data):08x}"


def _discard(draft: Path | None) -> None:
    if draft:
        with suppress(OSError):
            draft.unlink()
