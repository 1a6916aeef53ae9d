"""One key of the progress file: an object whose fields are checked when read, and never dropped when not understood."""

from collections.abc import Callable
from datetime import date
from typing import Any, TypeVar

T = TypeVar("T")
Reader = Callable[[Any], T | None]  # None for a value of the wrong shape

VERSION = 1


class Fields:
    def __init__(self, stored: object) -> None:
        self.values: dict[str, Any] = {"version": VERSION}
        if isinstance(stored, dict):
            self.values |= stored
        elif stored is not None:
            self.set_aside(stored)

    def get(self, name: str, read: Reader[T], default: T) -> T:
        value = read(self.values.get(name))
        return default if value is None else value

    def list_at(self, name: str) -> list[Any]:
        return as_list(self.values.get(name)) or []

    def dict_at(self, name: str) -> dict[str, Any]:
        return as_dict(self.values.get(name)) or {}

    def put(self, name: str, read: Reader[Any], value: object) -> None:
        if (old := self.values.get(name)) is not None and read(old) is None:
            self.set_aside({name: old})
        self.values[name] = value

    def set_aside(self, value: object) -> None:
        earlier = self.values.get("unread", [])
        self.values["unread"] = [*(earlier if isinstance(earlier, list) else [earlier]), value]


def as_count(value: object) -> int | None:
    return value if type(value) is int and 0 <= value < 10**9 else None


def as_list(value: object) -> list[Any] | None:
    return value if isinstance(value, list) else None


def as_dict(value: object) -> dict[str, Any] | None:
    return value if isinstance(value, dict) else None


def as_day(value: object) -> date | None:
    try:
        return date.fromisoformat(value) if isinstance(value, str) else None
    except ValueError:
        return None
