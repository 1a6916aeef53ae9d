"""The file outside the library that the game on the board belongs to. Only Save writes to it."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from dama_engine import DamaError
from dama_engine.pdn import Collection, read_file, write_game
from dama_qt.base.atomic import write_atomically
from dama_qt.document.autosave import Autosave
from dama_qt.document.game_files import Loaded, check_replaceable, digest
from dama_qt.document.library_folder import LibraryFolder
from dama_qt.game.session import GameSession
from dama_qt.game.tags import write_outcome


class _Source(NamedTuple):
    """As last read or written. The bookmark stores these fields by name."""

    path: str
    number: int  # the game's, from 1, in a file of several; otherwise 0
    file_sha256: str
    game_sha256: str

    @property
    def game_index(self) -> int:
        return self.number - 1 if self.number else 0


class Document(QObject):
    """`path` is set only for a game that was read whole, so Save never loses moves that could not be read."""

    changed = Signal()

    def __init__(
        self, session: GameSession, autosave: Autosave, library_folder: LibraryFolder, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._session, self._autosave, self._library_folder = session, autosave, library_folder
        self._source: _Source | None = None
        session.started.connect(self._detach)
        session.edited.connect(self.changed)
        autosave.resumed.connect(self._resume)

    @property
    def path(self) -> Path | None:
        return Path(self._source.path) if self._source else None

    @property
    def is_modified(self) -> bool:
        return self._source is not None and self._source.game_sha256 != self._game_digest()

    @property
    def is_pdn(self) -> bool:
        """False while the game's place in its file holds something else, such as a score sheet."""
        with suppress(OSError, DamaError, IndexError):  # a save names the cause
            if self._source:
                return Collection(read_file(Path(self._source.path))).is_pdn(self._source.game_index)
        return True

    def open(self, loaded: Loaded) -> None:
        record, listing = loaded.game.record, loaded.listing
        assert record is not None
        is_alone = len(listing.entries) == 1
        if loaded.game.error:
            write_outcome(record, record.end.game.outcome)  # the file's result belongs to moves that were not read
        if listing.path is None:
            self._session.start(record)  # pasted, so stored nowhere yet
        elif loaded.game.error:
            self._autosave.open(record)
        elif is_alone and loaded.is_pdn and not loaded.choices and self._library_folder.holds(listing.path):
            self._autosave.open(record, self._library_folder.folder / listing.path.name, listing.digest)
        else:
            if loaded.choices:
                self._session.start(record)  # the file lacks the player's choices, so the library keeps them
            else:
                self._autosave.open(record)
            self._attach(listing.path, 0 if is_alone else loaded.index + 1, listing.digest)

    def save_to(self, path: Path, *, may_replace: bool = True, as_utf8: bool = False) -> None:
        """Raises OSError or DamaError, with the file as it was. `may_replace` allows the loss of one sound game.

        `as_utf8` rewrites the whole file in UTF-8, which is the way past an EncodingError.
        """
        source = self._source if path == self.path else None
        old = read_file(path) if source and path.exists() else None
        is_own = source and (old is None or digest(old) == source.file_sha256)
        if not is_own and not may_replace:
            raise DamaError("the file has changed since it was opened, and those changes would be lost")
        if not is_own:
            check_replaceable(path)
        if not is_own and self._library_folder.holds(path):
            raise DamaError("that folder is the library, where Dama keeps the games itself")
        number, record = 0, self._session.record
        try:
            if source and is_own and old:
                number, data = source.number, Collection(old).replaced(source.game_index, record, as_utf8=as_utf8)
            else:
                data = write_game(record).encode()
        except IndexError:  # a damaged bookmark
            raise DamaError("the game's place in the file is no longer known") from None
        write_atomically(path, data)
        self._attach(path, number, digest(data))

    def _game_digest(self) -> str:
        with suppress(DamaError):  # past the limits, so not what any file holds
            return digest(write_game(self._session.record).encode())
        return ""

    def _attach(self, path: Path, number: int, file_digest: str) -> None:
        self._source = _Source(str(path), number, file_digest, self._game_digest())
        self._autosave.note_source(self._source._asdict())
        self.changed.emit()

    def _detach(self) -> None:
        self._source = None
        self.changed.emit()

    def _resume(self, source: object) -> None:
        match source:
            case {"path": str(path), "number": int(number), "file_sha256": str(file), "game_sha256": str(game)} if (
                "\0" not in path
            ):
                self._source = _Source(path, number, file, game)
