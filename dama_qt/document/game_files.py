"""Other people's files and pasted text, listed and then read a game at a time. These run in the pool."""

import hashlib
import threading
from dataclasses import dataclass
from pathlib import Path

from dama_engine import AmbiguousMoveError, DamaError, Move
from dama_engine.pdn import Collection, Entry, ReadGame, Record, read_games
from dama_qt.base.disk import Disk
from dama_qt.base.jobs import Steps

_LISTED_TAGS = ("White", "Black", "Event", "Date", "Result")


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class Listing:
    """The games of a file, or of pasted text, which has no path."""

    def __init__(self, path: Path | None, data: bytes) -> None:
        self.path, self.data, self.digest = path, data, digest(data)
        self.entries: list[Entry] = []  # with only the tags that a list shows
        self._collection = Collection(data)
        self._lock = threading.Lock()  # a cancelled job may still be reading

    def scan(self) -> Steps[None]:
        shared: dict[str, str] = {}
        for entry in self._collection:
            tags = {name: shared.setdefault(text, text) for name in _LISTED_TAGS if (text := entry.tags.get(name))}
            self.entries.append(entry._replace(tags=tags))
            yield entry.progress

    def load(self, index: int, choices: tuple[Move, ...] = ()) -> "Loaded":
        with self._lock:
            game = self._collection.read(index, choices=choices)
            return Loaded(self, index, game, self._collection.is_pdn(index), choices)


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
    """A lone game is read, and several are listed."""
    path = source if isinstance(source, Path) else None
    try:
        listing = Listing(path, disk.read(source) if isinstance(source, Path) else source.encode(errors="replace"))
        yield from listing.scan()
    except (OSError, DamaError) as error:
        return Failure(path, error)
    return listing if len(listing.entries) > 1 else listing.load(0)


def sound_game(data: bytes | str) -> Record | None:
    """The game, if there is just one and it reads whole."""
    games = read_games(data)
    game = next(games)
    return None if game.error or next(games, None) else game.record
