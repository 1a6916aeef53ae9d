"""Other people's files and pasted text, listed and then read a game at a time. No Qt here: these run in the pool."""

import hashlib
import threading
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from dama_engine import AmbiguousMoveError, DamaError, Move
from dama_engine.pdn import Collection, Entry, NotPdnError, ReadGame, read_file
from dama_qt.base.jobs import Steps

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


def load(source: Path | str) -> Steps[Loaded | Listing | Failure]:
    """A lone game is read, and several are listed."""
    path = source if isinstance(source, Path) else None
    try:
        listing = Listing(path, read_file(source) if isinstance(source, Path) else source.encode(errors="replace"))
        yield from listing.scan()
    except (OSError, DamaError) as error:
        return Failure(path, error)
    return listing if len(listing.entries) > 1 else listing.load(0)


def check_replaceable(path: Path) -> None:
    """Raises DamaError if writing one game here would lose anything but one sound game in PDN."""
    if not path.is_file() or not path.stat().st_size:
        return
    try:
        collection = Collection(read_file(path))
    except DamaError:
        collection = None
    if collection is None or not collection.is_pdn(0):
        raise NotPdnError("it is not a PDN file, and what it holds would be lost")
    game = collection.read(0)
    if len(list(islice(collection, 2))) > 1 or (game.error and game.record):
        raise DamaError("it holds other games, or moves that cannot be read, and they would be lost")
