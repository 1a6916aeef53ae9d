"""A small versioned JSON file in the profile folder, which two running copies may share."""

import errno
import itertools
import json
import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import msgspec
from PySide6.QtCore import QObject, Signal
from shiboken6 import isValid

from dama_engine import DamaError
from dama_qt.base.disk import Disk, FileError, next_serial, profile_queue

VERSION = 1
MAX_BYTES = 1 << 20

Change = Callable[[Any], object]


class KeyValues(Protocol):
    """A JsonFile, or what stands for one."""

    def value(self, key: str) -> object: ...

    def update(self, key: str, change: Change) -> None: ...


class _Versioned(msgspec.Struct):
    version: int


class _Update(NamedTuple):
    key: str
    before: object
    after: object
    change: Change


class Trouble(NamedTuple):
    """What last went wrong with a file."""

    template: str  # a translated sentence, with {name} and either {cause} or {aside}
    name: str
    cause: FileError | None = None
    aside: str = ""

    def text(self, error_text: Callable[[FileError], str]) -> str:
        return self.template.format(name=self.name, aside=self.aside, cause=self.cause and error_text(self.cause))


class _Store:
    """The file itself, for the profile's queue."""

    def __init__(self, path: Path) -> None:
        self.set_aside_as = ""
        self._path, self._disk, self._drafts = path, Disk(path.parent), path.parent / "drafts"
        self._saved: dict[str, Any] = {}  # as last seen in the file, which may since have been lost
        self._unsaved: list[_Update] = []

    def read(self) -> dict[str, Any]:
        try:
            values = json.loads(self._disk.read(self._path)[:MAX_BYTES])  # msgspec refuses a path that is not UTF-8
            msgspec.convert(values, _Versioned)
            self._saved |= values
        except FileNotFoundError:
            pass
        except (ValueError, RecursionError, msgspec.ValidationError) as error:
            if isinstance(error.__cause__, PermissionError):  # in use, and not damaged
                raise
            names = (self._path.with_suffix(f".damaged-{number}.json") for number in itertools.count(1))
            self.set_aside_as = self._path.rename(next(name for name in names if not name.exists())).name
        return dict(self._saved)

    def write_draft(self, update: _Update) -> Path:
        """For the main thread. It reaches only the system's cache, which is enough to survive a kill."""
        draft = self._drafts / f"{self._path.name}.{next_serial():020}.v1"
        with suppress(OSError):  # the write that follows reports the trouble
            self._drafts.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(json.dumps([update.key, update.before, update.after]).encode())
        return draft

    def recover(self) -> dict[str, Any]:
        """As `read`, after the updates that a killed copy left, unless their keys have been changed since."""
        for draft in sorted(self._drafts.glob(f"{self._path.name}.*.v1")):
            with suppress(OSError, ValueError, RecursionError, msgspec.ValidationError):
                key, before, after = msgspec.convert(json.loads(draft.read_bytes()), tuple[str, Any, Any])
                if self.read().get(key) == before:
                    self.write(_Update(key, before, after, lambda stored: stored), draft)
            with suppress(OSError):
                draft.unlink()
        return self.read()

    def write(self, update: _Update, draft: Path) -> object:
        """Returns the value that the key now has."""
        self._unsaved.append(update)
        try:
            return self._write_unsaved()[update.key]
        finally:
            with suppress(OSError):
                draft.unlink()

    def _write_unsaved(self) -> dict[str, Any]:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        values = {"version": VERSION, **self.read()}
        for key, before, after, change in self._unsaved:
            values[key] = after if values.get(key) == before else change(values.get(key))
        data = json.dumps(values, indent=1).encode() + b"\n"
        if len(data) > MAX_BYTES:  # it would be taken for damaged at the next start
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        self._disk.write(self._path, data)
        self._saved = values
        self._unsaved.clear()
        return values


class JsonFile(QObject):
    """Keys that this release does not know are kept, and a damaged file is set aside under another name.

    An older release writes to a newer one's file too, so a key never changes its meaning: a new one takes a new name.
    """

    changed = Signal(str)  # key
    troubled = Signal()  # `trouble` is new

    def __init__(self, path: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.path = path
        self.trouble: Trouble | None = None
        self._is_told = False
        self._values: dict[str, Any] = {}
        self.load()

    def load(self) -> None:
        """Forget what is in memory. Call it only while no update is on its way to the disk."""
        self._store = _Store(path := self.path)
        self.read_error: FileError | None = None  # with one, the file may hold more than `value` gives
        try:
            self._values = profile_queue.call(self._store.recover)
        except (OSError, DamaError) as error:
            self.read_error = error
            self._report(Trouble(self.tr("The file {name} could not be read: {cause}."), path.name, error))
        else:
            self._report_damage()

    def untold_trouble(self) -> Trouble | None:
        """The trouble, once."""
        was_told, self._is_told = self._is_told, True
        return None if was_told else self.trouble

    def stored_keys(self) -> set[str]:
        return self._values.keys() - {"version"}

    def value(self, key: str) -> object:
        """Whatever is stored, or None: the reader checks its shape."""
        return self._values.get(key)

    def update(self, key: str, change: Change) -> None:
        """Take what change makes of the value, and store it in the background.

        If another copy has stored that key meanwhile, change is made again from its value, on another thread. So it
        must leave its argument alone, and use only immutable values.
        """
        update = _Update(key, before := self._values.get(key), change(before), change)
        self._values[key] = update.after
        draft = self._store.write_draft(update)
        profile_queue.submit(partial(self._store.write, update, draft), partial(self._take_result, update))
        self.changed.emit(key)

    def put(self, key: str, value: object) -> None:
        self.update(key, lambda _: value)

    def _take_result(self, update: _Update, result: object) -> None:
        if not isValid(self):
            return
        if isinstance(result, FileError):
            self._report(Trouble(self.tr("The file {name} could not be saved: {cause}."), self.path.name, result))
            return
        self._report_damage()
        if self._values[update.key] is update.after and result != update.after:
            self._values[update.key] = result
            self.changed.emit(update.key)

    def _report_damage(self) -> None:
        if aside := self._store.set_aside_as:
            self._store.set_aside_as = ""
            template = self.tr("The file {name} was damaged, and has been set aside as {aside}.")
            self._report(Trouble(template, self.path.name, aside=aside))

    def _report(self, trouble: Trouble) -> None:
        if not self.trouble or (trouble.template, trouble.aside) != (self.trouble.template, self.trouble.aside):
            self.trouble, self._is_told = trouble, False
            self.troubled.emit()
