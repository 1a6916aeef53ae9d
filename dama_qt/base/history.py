"""What a player did, day by day: a JSON line for each event, in a file that only grows and has no limit."""

from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Annotated, Literal

import msgspec

_Rating = Annotated[float, msgspec.Meta(ge=-10_000, le=10_000)]


def today() -> date:
    return date.today()


class _Event(msgspec.Struct, frozen=True, kw_only=True, tag_field="event"):
    version: Literal[1] = 1
    day: date = msgspec.field(default_factory=lambda: today())


class PuzzleTried(_Event, frozen=True, tag="puzzle"):
    themes: tuple[str, ...]
    is_solved: bool
    rating: _Rating | None = None  # afterwards, if the puzzle was rated
    before: _Rating | None = None


class GameRated(_Event, frozen=True, tag="rated"):
    rating: _Rating  # afterwards
    before: _Rating | None = None


class GameReviewed(_Event, frozen=True, tag="reviewed"):
    """Its day is the game's. A later review of the same game takes its place."""

    game: str
    accuracy: Annotated[float, msgspec.Meta(ge=0, le=100)]
    blunders: Annotated[int, msgspec.Meta(ge=0, le=10_000)]


class Practised(_Event, frozen=True, tag="practised"):
    """Anything else that makes the day count."""


Event = PuzzleTried | GameRated | GameReviewed | Practised


def encode_event(event: Event) -> bytes:
    """The line break comes first, so that a line which a power cut has torn spoils no other."""
    return b"\n" + msgspec.json.encode(event)


def read_history(path: Path) -> list[Event]:
    """In the order written, without the lines that this release does not understand. Raises OSError."""
    decoder, events = msgspec.json.Decoder(Event), []
    with suppress(FileNotFoundError), path.open("rb") as lines:
        for line in lines:
            with suppress(ValueError, RecursionError):
                events.append(decoder.decode(line))
    return events
