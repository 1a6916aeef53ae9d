"""Other people's files and pasted text, listed and then read a game at a time. No Qt here: these run in the pool."""

import hashlib
import threading
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from dama_engine import DamaError
from dama_engine.pdn import Collection, Entry, ReadGame, read_file, read_games
from dama_qt.background import Steps

_LISTED_TAGS = ("White", "Black", "Event", "Date", "Result")


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class Listing:
    """The games of a file, or of pasted text, which has no path."""

    def __init__(self, path: Path | None, data: bytes) -> None:
        self.path, self.digest = path, digest(data)
        self.entries: list[Entry] = []  # with only the tags that a list shows
        self._collection = Collection(data)
        self._lock = threading.Lock()  # a cancelled job may still be reading

    def scan(self) -> Steps[None]:
        shared: dict[str, str] = {}
        for entry in self._collection:
            tags = {name: shared.setdefault(text, text) for name in _LISTED_TAGS if (text := entry.tags.get(name))}
            self.entries.append(entry._replace(tags=tags))
            yield entry.progress

    def load(self, index: int) -> "Loaded":
        with self._lock:
            return Loaded(self, index, self._collection.read(index))


@dataclass(frozen=True, slots=True)
class Loaded:
    listing: Listing
    index: int
    game: ReadGame


@dataclass(frozen=True, slots=True)
class Failure:
    path: Path | None
    error: OSError | DamaError


def load(source: Path | str) -> Steps[Loaded | Listing | Failure]:
    """A lone game is read, and several are listed."""
    path = source if isinstance(source, Path) else None
    try:
        listing = Listing(path, read_file(source) if isinstance(source, Path) else source.encode(errors="replace"))
        yield from listing.scan()
    except (OSError, DamaError) as error:
        return Failure(path, error)
    return listing if len(listing.entries) > 1 else listing.load(0)


def is_unsafe_to_replace(path: Path) -> bool:
    """Whether writing one game here would lose others, or moves that could not be read."""
    if not path.is_file():
        return False
    try:
        games = list(islice(read_games(read_file(path)), 2))
    except DamaError:
        return path.stat().st_size > 0
    return len(games) > 1 or any(game.error and game.record for game in games)
