"""Settings: one versioned JSON file in the profile folder."""

import itertools
import json
from collections.abc import Container
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from dama_qt.storage.atomic import write_atomically

VERSION = 1
MAX_BYTES = 1 << 20

T = TypeVar("T", str, int, bool)


@dataclass(frozen=True)
class Setting(Generic[T]):
    """Declared by the module that uses it. A stored value of another type, or not a choice, reads as the default."""

    key: str
    default: T
    choices: Container[T] | None = None


class Settings(QObject):
    """Keys that this release does not know are kept, and a damaged file is set aside under another name."""

    changed = Signal(str)  # key
    troubled = Signal()  # `trouble` is new

    def __init__(self, path: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.trouble = ""  # a sentence for the player, about the last thing that went wrong
        self._path = path
        self._values: dict[str, Any] = {}
        try:
            self._values = self._read()
        except OSError as error:
            self._report(self.tr("The settings could not be read: {cause}.").format(cause=error.strerror))

    def get(self, setting: Setting[T]) -> T:
        value: T = self._values.get(setting.key, setting.default)
        is_valid = type(value) is type(setting.default) and (setting.choices is None or value in setting.choices)
        return value if is_valid else setting.default

    def set(self, setting: Setting[T], value: T) -> None:
        if value == self.get(setting):
            return
        self._values[setting.key] = value
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            # Read again, to keep what another running copy has stored since.
            stored = {"version": VERSION, **self._read(), setting.key: value}
            write_atomically(self._path, json.dumps(stored, indent=2).encode() + b"\n")
        except OSError as error:
            self._report(self.tr("The settings could not be saved: {cause}.").format(cause=error.strerror))
        self.changed.emit(setting.key)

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
        self._report(self.tr("The settings were damaged, and have been set aside as {name}.").format(name=aside.name))

    def _report(self, trouble: str) -> None:
        if trouble != self.trouble:
            self.trouble = trouble
            self.troubled.emit()
