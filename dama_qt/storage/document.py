"""The file outside the library that the game on the board belongs to. Only Save writes to it."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from dama_engine import DamaError
from dama_engine._pdn import read_file, write_game
from dama_qt.game.session import GameSession
from dama_qt.game.tags import write_outcome
from dama_qt.storage.atomic import write_atomically
from dama_qt.storage.game_files import Loaded, holds_more_than_one_game
from dama_qt.storage.keeper import Keeper
from dama_qt.storage.shelf import Shelf


class Document(QObject):
    """`path` is set only for a game that was read whole, so Save never loses moves that could not be read."""

    changed = Signal()

    def __init__(self, session: GameSession, keeper: Keeper, shelf: Shelf, parent: QObject) -> None:
        super().__init__(parent)
        self.path: Path | None = None
        self.is_modified = False
        self._session, self._keeper, self._shelf = session, keeper, shelf
        self._on_disk = b""  # as last read or written
        self._among: Loaded | None = None  # the game's place, in a file of several
        session.started.connect(self._detach)
        session.edited.connect(self._touch)

    def open(self, loaded: Loaded) -> None:
        record, listing = loaded.game.record, loaded.listing
        assert record is not None
        is_alone = len(listing.entries) == 1
        if loaded.game.error:
            write_outcome(record, record.end.game.outcome)  # the file's result belongs to moves that were not read
        if listing.path is None:
            self._session.start(record)  # pasted, so stored nowhere yet
        elif loaded.game.error:
            self._keeper.open(record)
        elif is_alone and self._shelf.holds(listing.path):
            self._keeper.open(record, self._shelf.folder / listing.path.name, listing.data)
        else:
            self._keeper.open(record)
            self._attach(listing.path, listing.data, None if is_alone else loaded)

    def save_to(self, path: Path, *, may_replace: bool = True) -> None:
        """Raises OSError or DamaError, with the file as it was. `may_replace` allows the loss of one sound game."""
        is_own = path == self.path and (not path.exists() or read_file(path) == self._on_disk)
        if not is_own and not may_replace:
            raise DamaError("the file has changed since it was opened, and those changes would be lost")
        if not is_own and holds_more_than_one_game(path):
            raise DamaError("it holds other games, or moves that cannot be read, and they would be lost")
        if not is_own and self._shelf.holds(path):
            raise DamaError("that folder is the library, where Dama keeps the games itself")
        among, record = self._among if is_own else None, self._session.record
        data = among.listing.replaced(among.index, record) if among else write_game(record).encode()
        write_atomically(path, data)
        self._attach(path, data, among)

    def _attach(self, path: Path | None, data: bytes, among: Loaded | None) -> None:
        self.path, self._on_disk, self._among, self.is_modified = path, data, among, False
        self.changed.emit()

    def _detach(self) -> None:
        self._attach(None, b"", None)

    def _touch(self) -> None:
        self.is_modified = True
        self.changed.emit()
