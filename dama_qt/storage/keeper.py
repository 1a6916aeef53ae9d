"""Keeps the game on the board in the library, move by move, and brings it back at the next start."""

import json
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal, Slot

from dama_engine import DamaError
from dama_engine._pdn import read_file, read_games, write_game
from dama_engine._record import Node, Record
from dama_qt.game.session import GameSession
from dama_qt.storage.journal import Journal
from dama_qt.storage.locks import Lock
from dama_qt.storage.shelf import Shelf, is_worth_keeping

VERSION = 1


class Keeper(QObject):
    """Any record that the session starts is kept once it has a move; one given to `open`, once it is changed."""

    stored = Signal()  # a file of the library has changed
    troubled = Signal(object)  # OSError or DamaError: once a game, until a save has worked again
    _written = Signal(object, object)

    def __init__(self, session: GameSession, shelf: Shelf, parent: QObject) -> None:
        super().__init__(parent)
        self.path: Path | None = None  # the game's file in the library, locked against other copies
        self._session = session
        self._shelf = shelf
        self._bookmark = shelf.profile / "current.json"
        self._lock: Lock | None = None
        self._old_end: Node | None = None  # of a finished or imported game, which a takeback must not cut short
        self._was_finished = False
        self._original: Path | None = None  # the file left behind by such a takeback
        self._is_opening = self._is_troubled = self._is_unsaved = False
        self.journal = Journal(shelf.profile / "drafts", self._written.emit)
        self._written.connect(self._note_written, Qt.ConnectionType.QueuedConnection)

    def resume(self, otherwise: Record) -> None:
        """Start the game that was on the board last, unless another copy is playing it. Called once."""
        self._recover()
        try:
            record = self._last_game()
        except (OSError, ValueError, RecursionError):
            record = None
        self._session.start(record or otherwise)
        self._session.started.connect(self._begin)
        self._session.edited.connect(self._save)

    def open(self, record: Record, path: Path | None = None, data: bytes = b"") -> None:
        """Start a record that is stored already. `path` is its file in the library, read as `data`."""
        if path and path == self.path:
            record = self._session.record  # which may have gone on since the file was read
        else:
            self._let_go()
            if path:
                self._adopt(record, path, data)
        self._is_opening = True
        self._session.start(record)

    def close(self) -> None:
        if self._is_unsaved:
            self._save()
        self._let_go()
        self.journal.close()

    def _recover(self) -> None:
        for name in self.journal.unfinished():
            path = self._bookmark if name == self._bookmark.name else self._shelf.folder / name
            with suppress(OSError):  # the drafts stay for the next start
                if lock := self._shelf.lock(path):
                    try:
                        self.journal.recover(path)
                    finally:
                        lock.release()

    def _last_game(self) -> Record | None:
        match json.loads(read_file(self._bookmark)):
            case {"version": 1, "file": str(name)} if (path := self._shelf.folder / Path(name).name).exists():
                data = read_file(path)
                record = _sound_game(data)
                return record if record and self._adopt(record, path, data) else None
            case {"version": 1, "pdn": str(text)}:
                return _sound_game(text)
        return None

    def _adopt(self, record: Record, path: Path, data: bytes) -> bool:
        """False if another copy has the file, or has changed it: the game then goes on in a file of its own."""
        with suppress(OSError, DamaError):
            self._lock = self._shelf.lock(path)
            if self._lock and read_file(path) == data:
                self.path = path
                self._was_finished = _is_finished(record)
                self._old_end = record.end if self._was_finished or self._shelf.is_imported(path) else None
                return True
        self._let_go()
        return False

    def _let_go(self) -> None:
        if self._lock:
            self.journal.then(self._lock.release)
        self.path = self._lock = self._old_end = None
        self._is_unsaved = False

    def _begin(self) -> None:
        is_stored, self._is_opening = self._is_opening, False
        self._is_troubled, self._original = False, None
        if is_stored:
            self._store(is_changed=False)
        else:
            self._let_go()
            self._save()

    def _save(self) -> None:
        record = self._session.record
        if self._old_end and (self._old_end not in record.root.walk() or self._was_finished > _is_finished(record)):
            self._original = self.path
            self._let_go()
        elif self._original and self._return_to(self._original):
            return
        self._store(is_changed=True)

    def _return_to(self, original: Path) -> bool:
        """If Redo has made the game what it was, drop its copy."""
        record, copy = self._session.record, self.path
        try:
            data = read_file(original)
            if data != write_game(record).encode():
                return False
        except (OSError, DamaError):
            return False
        self._mark({"file": original.name})
        if copy:
            self.journal.write(copy, b"")
        self._let_go()
        self.journal.wait()  # for the original's lock
        self._original = None
        self._adopt(record, original, data)
        return True

    def _store(self, *, is_changed: bool) -> None:
        record = self._session.record
        try:
            text = write_game(record)
            if is_changed and is_worth_keeping(record):
                if not self.path:
                    path = self._shelf.new_path()
                    self._lock, self.path = self._shelf.lock(path), path
                    self._mark({"file": path.name, "pdn": text})  # or a kill just now would leave a stray twin
                if not self.journal.write(self.path, text.encode()):
                    return
            elif is_changed and self.path:
                self._mark({"pdn": text})  # first, so that the bookmark never names a file that is gone
                self.journal.write(self.path, b"")
                self._let_go()
                return
        except (OSError, DamaError) as error:
            self._fail(error)
            return
        # With every move, so that of two running copies the one played last comes back.
        self._mark({"file": self.path.name} if self.path else {"pdn": text})

    def _mark(self, place: dict[str, str]) -> None:
        self.journal.write(self._bookmark, json.dumps({"version": VERSION, **place}).encode())

    @Slot(object, object)
    def _note_written(self, path: Path, error: OSError | None) -> None:
        if path == self._bookmark:
            return
        if error:
            self._fail(error)
        else:
            self._is_troubled = self._is_unsaved = False
            self.stored.emit()

    def _fail(self, error: OSError | DamaError) -> None:
        self._is_unsaved = True
        if not self._is_troubled:
            self._is_troubled = True
            self.troubled.emit(error)


def _is_finished(record: Record) -> bool:
    return record.tags.get("Result", "*") != "*"


def _sound_game(data: bytes | str) -> Record | None:
    games = read_games(data)
    game = next(games)
    return None if game.error or next(games, None) else game.record
