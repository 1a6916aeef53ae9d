"""The collection, or the file outside the library, that a document belongs to. Only Save writes to such a file."""

from itertools import islice
from pathlib import Path
from typing import Annotated

import msgspec

from dama_engine import DamaError
from dama_engine.pdn import Collection, NotPdnError, Record, write_game
from dama_qt.document.collection_names import collection_name
from dama_qt.document.game_files import digest
from dama_qt.document.library_folder import LibraryFolder


class Source(msgspec.Struct, frozen=True):
    """As last read or written. A game that was not read whole has none, so Save never loses unread moves."""

    location: Annotated[str, msgspec.Meta(pattern=r"^[^\x00]+$")] = msgspec.field(name="path")
    number: int  # the game's, from 1, in a file of several; otherwise 0
    file_sha256: str
    game_sha256: str
    is_pdn: bool = True  # False for a score sheet, which is never written to
    key: str = ""  # the game's, in a collection

    @property
    def name(self) -> str:
        return collection_name(self.path) if self.key else self.path.name

    @property
    def path(self) -> Path:
        return Path(self.location)

    @property
    def file_id(self) -> object:
        return self.path, self.file_sha256

    @property
    def game_id(self) -> object:
        return self.file_id, self.number, self.key


def write_source(
    library: LibraryFolder, record: Record, source: Source | None, path: Path, *, may_replace: bool, as_utf8: bool
) -> Source:
    """For the path's queue. Raises OSError or DamaError, with the file as it was."""
    old = library.read(path) if path.is_file() else b""
    data = game = write_game(record).encode()
    number = 0
    if source and not source.key and source.path == path and (not path.exists() or digest(old) == source.file_sha256):
        if old:
            number = source.number
            try:
                data = Collection(old).replaced(max(0, number - 1), record, as_utf8=as_utf8)
            except IndexError:  # a damaged bookmark
                raise DamaError("the game's place in the file is no longer known") from None
    elif not may_replace:
        raise DamaError("the file has changed since it was opened, and those changes would be lost")
    else:
        check_replaceable(library, path, old)
    library.disk.write(path, data)
    return Source(str(path), number, digest(data), digest(game))


def check_replaceable(library: LibraryFolder, path: Path, old: bytes) -> None:
    """Raises DamaError if writing over the file would lose anything but one sound game in PDN."""
    if old:
        try:
            collection = Collection(old)
        except DamaError:
            collection = None
        if collection is None or not collection.is_pdn(0):
            raise NotPdnError("it is not a PDN file, and what it holds would be lost")
        game = collection.read(0)
        if len(list(islice(collection, 2))) > 1 or (game.error and game.record):
            raise DamaError("it holds other games, or moves that cannot be read, and they would be lost")
    check_outside(library, path)


def check_outside(library: LibraryFolder, path: Path) -> None:
    if library.holds(path) or path.parent.resolve() == library.collections.folder.resolve():
        raise DamaError("that folder is the library, where Dama keeps the games itself")
