"""A small versioned JSON file in the profile folder, which two running copies may share."""

import errno
import itertools
import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from dama_qt.base.atomic import write_atomically
from dama_qt.ui.wording import error_text

VERSION = 1
MAX_BYTES = 1 << 20

Change = Callable[[Any], object]


class JsonFile(QObject):
    """Keys that this release does not know are kept, and a damaged file is set aside under another name.

    An older release writes to a newer one's file too, so a key never changes its meaning: a new one takes a new name.
    """

    changed = Signal(str)  # key
    troubled = Signal()  # `trouble` is new

    def __init__(self, path: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.trouble = ""  # a sentence for the player, about the last thing that went wrong
        self._told = ""
        self._path = path
        self._saved: dict[str, Any] = {}  # as last seen in the file, which may since have been lost
        self._unsaved: list[tuple[str, Change]] = []
        try:
            self._saved = self._read()
        except OSError as error:
            self._report(self.tr("The file {name} could not be read: {cause}."), cause=error_text(error))
        self._values = dict(self._saved)

    def untold_trouble(self) -> str:
        """The trouble, once."""
        told, self._told = self._told, self.trouble
        return "" if told == self.trouble else self.trouble

    def value(self, key: str) -> object:
        """Whatever is stored, or None: the reader checks its shape."""
        return self._values.get(key)

    def update(self, key: str, change: Change) -> None:
        """Store at once what change makes of the value, which is read afresh in case another copy has stored since.

        Until a save succeeds, change is made again at each try, so it must leave its argument alone.
        """
        self._unsaved.append((key, change))
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._saved |= self._read()
        except OSError as error:
            self._values[key] = change(self._values.get(key))
            self._report_unsaved(error)
        else:
            self._save()
        self.changed.emit(key)

    def _save(self) -> None:
        values = {"version": VERSION, **self._saved}
        for key, change in self._unsaved:
            self._values[key] = values[key] = change(values.get(key))
        data = json.dumps(values, indent=1).encode() + b"\n"
        try:
            if len(data) > MAX_BYTES:  # it would be taken for damaged at the next start
                raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
            write_atomically(self._path, data)
        except OSError as error:
            self._report_unsaved(error)
        else:
            self._saved = values
            self._unsaved.clear()

    def _read(self) -> dict[str, Any]:
        try:
            with self._path.open("rb") as file:
                values = json.loads(file.read(MAX_BYTES))
        except FileNotFoundError:
            return {}
        except (ValueError, RecursionError):
            values = None
        if isinstance(values, dict) and type(values.get("version")) is int:
            return values
        self._set_aside()
        return {}

    def _set_aside(self) -> None:
        names = (self._path.with_suffix(f".damaged-{number}.json") for number in itertools.count(1))
        aside = self._path.rename(next(name for name in names if not name.exists()))
        self._report(self.tr("The file {name} was damaged, and has been set aside as {aside}."), aside=aside.name)

    def _report_unsaved(self, error: OSError) -> None:
        self._report(self.tr("The file {name} could not be saved: {cause}."), cause=error_text(error))

    def _report(self, template: str, **values: str | None) -> None:
        if (trouble := template.format(name=self._path.name, **values)) != self.trouble:
            self.trouble = trouble
            self.troubled.emit()
