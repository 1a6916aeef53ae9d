"""Settings: typed values in one file of the profile folder."""

from collections.abc import Container
from dataclasses import dataclass
from typing import Generic, TypeVar, cast

from dama_qt.base.json_file import JsonFile

T = TypeVar("T", str, int, bool)


@dataclass(frozen=True)
class Setting(Generic[T]):
    """Declared by the module that uses it. A stored value of another type, or not a choice, reads as the default."""

    key: str
    default: T
    choices: Container[T] | None = None


class Settings(JsonFile):
    def get(self, setting: Setting[T]) -> T:
        value = cast("T", self.value(setting.key))
        is_valid = type(value) is type(setting.default) and (setting.choices is None or value in setting.choices)
        return value if is_valid else setting.default

    def set(self, setting: Setting[T], value: T) -> None:
        if value != self.get(setting):
            self.update(setting.key, lambda _: value)
