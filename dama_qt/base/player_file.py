"""One player's progress file, and the history beside it."""

import re
from contextlib import suppress
from datetime import date, timedelta
from enum import StrEnum, auto
from functools import partial
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
from PySide6.QtCore import QObject

from dama_qt.base import history
from dama_qt.base.history import Event, GameReviewed, Practised, encode_event
from dama_qt.base.json_file import JsonFile, Trouble

FIRST = "first"  # the id of the player whose files the first release wrote
PLAYER_ID = re.compile(rf"{FIRST}|[0-9a-f]{{8}}")
DETAILS_KEY, DAYS_KEY = "player", "days"
LONGEST_NAME = 40

Model = TypeVar("Model", bound=msgspec.Struct)


class Experience(StrEnum):
    """A player's answer to the one question."""

    NEW = auto()
    PLAYS = auto()
    STRONG = auto()
    SKIPPED = auto()  # or never asked


class Details(msgspec.Struct, frozen=True):
    name: str = ""
    experience: str = ""
    is_removed: bool = False
    game: str = ""  # the library file that was in play when another player took over
    identity: str = ""  # the first player's id on other computers, from their first backup on


class _Days(msgspec.Struct):
    last: date | None = None
    in_a_row: Annotated[int, msgspec.Meta(ge=0, lt=10**6)] = 0


def progress_name(player: str) -> str:
    return "progress.json" if player == FIRST else f"progress-{player}.json"


def history_name(player: str) -> str:
    return f"history-{player}.jsonl"


def plain_name(text: str) -> str:
    """One short line."""
    return " ".join(text.split())[:LONGEST_NAME].encode(errors="replace").decode()


def read_model(stored: object, model: type[Model]) -> Model:
    """What is not understood reads as the defaults."""
    with suppress(msgspec.ValidationError):
        return msgspec.convert(stored, model)
    return model()


class PlayerFile(JsonFile):
    """It stays this player's, whoever is playing."""

    def __init__(self, profile: Path, player: str, parent: QObject | None = None) -> None:
        super().__init__(profile / progress_name(player), parent)
        self.player = player
        self.history_path = profile / history_name(player)
        self._unwritten = b""

    @property
    def details(self) -> Details:
        return read_model(self.value(DETAILS_KEY), Details)

    @property
    def identity(self) -> str:
        """What tells the player from all others on any computer. The first has none until a backup is made."""
        identity = self.details.identity if self.player == FIRST else self.player
        return identity if identity != FIRST and PLAYER_ID.fullmatch(identity) else ""

    @property
    def experience(self) -> Experience:
        return next((each for each in Experience if each == self.details.experience), Experience.SKIPPED)

    @property
    def last_day(self) -> date | None:
        return read_model(self.value(DAYS_KEY), _Days).last

    @property
    def days_in_a_row(self) -> int:
        """Yesterday's run still stands, since today is not over."""
        days = read_model(self.value(DAYS_KEY), _Days)
        return days.in_a_row if days.last and (history.today() - days.last).days <= 1 else 0

    def set_details(self, **changes: object) -> None:
        self.update(DETAILS_KEY, partial(_with_fields, changes))

    def record(self, event: Event) -> None:
        """Add to the history. Any event but a review makes its day count."""
        is_new_day = not isinstance(event, GameReviewed) and self.last_day != event.day
        if is_new_day or not isinstance(event, Practised):
            self._append(encode_event(event))
        if is_new_day:
            self.update(DAYS_KEY, partial(_with_day, event.day))

    def _append(self, line: bytes) -> None:
        """Like a draft, it reaches only the system's cache. The file is never replaced, so it needs no queue."""
        self._unwritten += line
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.history_path.open("ab") as file:
                file.write(self._unwritten)
        except OSError as error:
            self._report(
                Trouble(self.tr("The file {name} could not be saved: {cause}."), self.history_path.name, error)
            )
        else:
            self._unwritten = b""


def _with_fields(changes: dict[str, object], stored: object) -> object:
    return {"version": 1} | (stored if isinstance(stored, dict) else {}) | changes


def _with_day(day: date, stored: object) -> object:
    days = read_model(stored, _Days)
    gap = day - days.last if days.last else None
    if gap in (timedelta(0), timedelta(-1)):  # the latter after a journey westwards
        return stored
    return _with_fields({"last": day.isoformat(), "in_a_row": days.in_a_row + 1 if gap == timedelta(1) else 1}, stored)
