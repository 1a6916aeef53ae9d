"""Other people's files and pasted text, listed and then read a game at a time. These run in the pool."""

import hashlib
import threading
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from dama_engine import AmbiguousMoveError, DamaError, Move, Position
from dama_engine.pdn import Collection, Entry, ReadGame, Record, check_size, read_games, split_parts
from dama_qt.base.disk import Disk
from dama_qt.base.jobs import Steps

_LISTED_TAGS = ("White", "Black", "Event", "Date", "Result", "FEN")
_PART = 1 << 20
_START = Position.start().fen


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class _Part(NamedTuple):
    games_before: int
    lines_before: int
    start: int
    end: int


class Listing:
    """The games of a file, or of pasted text, which has no path. Only one part of it is held as text at a time."""

    def __init__(self, path: Path | None, data: bytes) -> None:
        self.path, self.data, self.digest = path, data, digest(data)
        self.entries: list[Entry] = []  # with only the tags that a list shows
        self.set_positions = 0  # the games that begin at a position of their own
        self.has_goals = False  # some are marked as puzzles
        self._parts: list[_Part] = []
        self._open: tuple[_Part, Collection] | None = None
        self._lock = threading.Lock()  # a cancelled job may still be reading

    def scan(self) -> Steps[None]:
        """Raises DamaError for data that is too large, is not text or holds no game."""
        check_size(len(self.data))
        shared: dict[str, str] = {}
        lines = counted = 0
        for start, end in split_parts(self.data, _PART):
            lines, counted = lines + self.data.count(b"\n", counted, start), start
            self._parts.append(part := _Part(len(self.entries), lines, start, end))
            for entry in self._collection(part):
                tags = {name: shared.setdefault(text, text) for name in _LISTED_TAGS if (text := entry.tags.get(name))}
                self.entries.append(entry._replace(tags=tags))
                self.set_positions += entry.tags.get("FEN", _START) != _START
                self.has_goals |= "DamaGoal" in entry.tags
                yield (start + entry.progress * (end - start)) / len(self.data)

    def load(self, index: int, choices: tuple[Move, ...] = ()) -> "Loaded":
        part = next(part for part in reversed(self._parts) if part.games_before <= index)
        with self._lock:
            collection, place = self._collection(part), index - part.games_before
            return Loaded(self, index, collection.read(place, choices=choices), collection.is_pdn(place), choices)

    def _collection(self, part: _Part) -> Collection:
        if not self._open or self._open[0] != part:
            data = self.data[part.start : part.end]
            self._open = part, Collection(data, games_before=part.games_before, lines_before=part.lines_before)
        return self._open[1]


@dataclass(frozen=True, slots=True)
class Loaded:
    listing: Listing
    index: int
    game: ReadGame
    is_pdn: bool
    choices: tuple[Move, ...]  # the player's, for each capture so far that was written ambiguously

    @property
    def routes(self) -> tuple[Move, ...]:
        """The captures to choose from, if it is only for want of a choice that the reading has stopped."""
        cause = self.game.error.values.get("cause") if self.game.error else None
        return tuple(cause.moves) if isinstance(cause, AmbiguousMoveError) and self.game.record else ()


@dataclass(frozen=True, slots=True)
class Failure:
    path: Path | None
    error: OSError | DamaError


def load(disk: Disk, source: Path | str) -> Steps[Loaded | Listing | Failure]:
    """A lone game is read, and several are listed. So is a puzzle that was sent, whose solution must not show."""
    path = source if isinstance(source, Path) else None
    try:
        listing = Listing(path, disk.read(source) if isinstance(source, Path) else source.encode(errors="replace"))
        yield from listing.scan()
    except (OSError, DamaError) as error:
        return Failure(path, error)
    is_sent_puzzle = listing.has_goals and path is not None and not path.is_relative_to(disk.profile)
    return listing if len(listing.entries) > 1 or is_sent_puzzle else listing.load(0)


def sound_game(data: bytes | str) -> Record | None:
    """The game, if there is just one and it reads whole."""
    games = read_games(data)
    game = next(games)
    return None if game.error or next(games, None) else game.record
