"""Settings: typed values in one file of the profile folder."""

from collections.abc import Container
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar, cast

from PySide6.QtCore import QObject

from dama_qt.base.json_file import JsonFile

T = TypeVar("T", str, int, bool)

# A setting whose key begins so follows the player. The others are the computer's.
PERSONAL = ("new_game.", "play.", "coach.", "hint.", "puzzles.", "lessons.")


@dataclass(frozen=True)
class Setting(Generic[T]):
    """Declared by the module that uses it. A stored value of another type, or not a choice, reads as the default."""

    key: str
    default: T
    choices: Container[T] | None = None


class Settings(JsonFile):
    def __init__(self, path: Path, parent: QObject | None = None) -> None:
        super().__init__(path, parent)
        self._personal: JsonFile | None = None

    def get(self, setting: Setting[T]) -> T:
        value = cast("T", self._file_of(setting.key).value(setting.key))
        is_valid = type(value) is type(setting.default) and (setting.choices is None or value in setting.choices)
        return value if is_valid else setting.default

    def set(self, setting: Setting[T], value: T) -> None:
        if value != self.get(setting):
            file = self._file_of(setting.key)
            file.put(setting.key, value)
            if file is not self:
                self.changed.emit(setting.key)

    def keep_personal_in(self, file: JsonFile | None) -> None:
        """With None they are kept here, among the others."""
        keys = (self._personal or self).stored_keys() | (file or self).stored_keys()
        self._personal = file
        for key in sorted(keys):
            if key.startswith(PERSONAL):
                self.changed.emit(key)

    def _file_of(self, key: str) -> JsonFile:
        return self._personal if self._personal and key.startswith(PERSONAL) else self
