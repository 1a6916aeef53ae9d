"""Keeps the game on the board in the library, move by move, and brings it back at the next start."""

import json
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal, Slot

from dama_engine import DamaError
from dama_engine.pdn import Node, Record, read_file, read_games, write_game
from dama_qt.base.journal import Journal
from dama_qt.base.locks import Lock
from dama_qt.document.game_files import digest
from dama_qt.document.library_folder import LibraryFolder, is_worth_keeping
from dama_qt.game.session import GameSession
from dama_qt.game.tags import ID_TAG, is_played_here, is_study

VERSION = 1
_TAKEBACK = 2  # plies; a larger cut leaves the old form of the game among the deleted ones


class Autosave(QObject):
    """Any record that the session starts is kept once it has a move; one given to `open`, once it is changed."""

    stored = Signal()  # a file of the library has changed
    troubled = Signal(object)  # OSError or DamaError: once a game, until a save has worked again
    diverted = Signal()  # another program has changed the game's file, so the game goes on in a new one
    resumed = Signal(object)  # what `note_source` was last told of the game that is back on the board
    _written = Signal(object, object)

    def __init__(self, session: GameSession, library_folder: LibraryFolder, parent: QObject) -> None:
        super().__init__(parent)
        self.path: Path | None = None  # the game's file in the library, locked against other copies
        self._session = session
        self._library_folder = library_folder
        self._bookmark = library_folder.profile / "current.json"
        self._lock: Lock | None = None
        self._old_end: Node | None = None  # of a finished or imported game, which a takeback must not cut short
        self._was_finished = False
        self._original: Path | None = None  # the file left behind by such a takeback
        self._versions: set[str] = set()  # digests of all that this copy has read from `path` or sent there
        self._last = b"", 0  # the newest of them, and its number of nodes
        self._source: object = None
        self._is_opening = self._is_troubled = self._needs_id = self._is_closed = False
        self.journal = Journal(library_folder.profile / "drafts", self._written.emit)
        self._written.connect(self._note_written, Qt.ConnectionType.QueuedConnection)

    def resume(self, otherwise: Record) -> None:
        """Start the game that was on the board last, unless another copy is playing it. Called once."""
        self._recover()
        try:
            record = self._last_game()
        except (OSError, ValueError, RecursionError):
            record = None
        self._session.start(record or otherwise)
        self._needs_id = not (self.path or self._session.record.root.children)
        self._source = self._source if record else None
        self.resumed.emit(self._source)
        self._session.started.connect(self._begin)
        self._session.mirrored.connect(self._forget_end)
        self._session.sending.connect(self._save)
        self._session.edited.connect(self._save)

    def open(self, record: Record, path: Path | None = None, version: str = "") -> None:
        """Start a record that is stored already. `path` is its library file, and `version` that file's digest."""
        if path and path == self.path and version in self._versions:
            record = self._session.record  # which may have gone on since the file was read
        else:
            self._let_go()
            if path:
                self.journal.wait()  # for its lock, if it was this copy's
                self._adopt(record, path, version)
        self._is_opening = True
        self._session.start(record)

    def note_source(self, source: object) -> None:
        """Keep any JSON value with the game on the board."""
        self._source = source
        self._store(is_changed=False)

    def close(self) -> None:
        if not self._is_closed:
            self._is_closed = True
            self.journal.retry({self._bookmark})
            self._let_go()
            self.journal.close()

    def _recover(self) -> None:
        for name in self.journal.unfinished():
            path = self._bookmark if name == self._bookmark.name else self._library_folder.folder / name
            with suppress(OSError):  # the drafts stay for the next start
                if lock := self._library_folder.lock(path):
                    try:
                        self.journal.recover(path)
                    finally:
                        lock.release()

    def _last_game(self) -> Record | None:
        mark = json.loads(read_file(self._bookmark))
        if not isinstance(mark, dict) or mark.get("version") != VERSION:
            return None
        self._source, name, text = mark.get("source"), mark.get("file"), mark.get("pdn")
        path = self._library_folder.folder / Path(name).name if isinstance(name, str) else None
        if path and path.exists():
            data = read_file(path)
            record = _sound_game(data)
            return record if record and self._adopt(record, path, digest(data)) else None
        record = _sound_game(text) if isinstance(text, str) else None
        if record and path and self._library_folder.is_home(path, record) and (lock := self._library_folder.lock(path)):
            self._lock, self.path = lock, path
        return record

    def _adopt(self, record: Record, path: Path, version: str) -> bool:
        """False if another copy has the file, or has changed it: the game then goes on in a file of its own."""
        with suppress(OSError, DamaError):
            self._lock = self._library_folder.lock(path)
            if self._lock and not self.journal.owes(path) and digest(data := read_file(path)) == version:
                self.path, self._versions, self._last = path, {version}, (data, _size(record))
                self._was_finished = _is_finished(record)
                self._old_end = record.end if self._was_finished or self._library_folder.is_imported(path) else None
                return True
        self._let_go()
        return False

    def _let_go(self) -> None:
        if self._lock:
            self.journal.then(self._lock.release)
        self.path = self._lock = self._old_end = None
        self._versions, self._last = set(), (b"", 0)

    def _begin(self) -> None:
        is_stored, self._is_opening = self._is_opening, False
        self._is_troubled, self._original, self._source = False, None, None
        self._needs_id = not self._session.record.root.children
        if is_stored:
            self._store(is_changed=False)
        else:
            self._let_go()
            self._save()

    def _forget_end(self) -> None:
        """Crossing messages may undo an online game's ending, and it is still the same game."""
        self._old_end, self._was_finished = None, False

    def _save(self) -> None:
        record = self._session.record
        if self._old_end and (self._old_end not in record.root.walk() or self._was_finished > _is_finished(record)):
            self._original = self.path
            self._let_go()
        elif self._original and self._return_to(self._original):
            return
        elif self._is_changed_outside():
            self._let_go()
            self.diverted.emit()
        self._store(is_changed=True)
        if self.path and _is_finished(record) and not is_study(record):
            self._old_end, self._was_finished = record.end, True

    def _is_changed_outside(self) -> bool:
        try:
            return self.path is not None and digest(read_file(self.path)) not in self._versions
        except DamaError:
            return True
        except OSError:  # not there yet, or deleted
            return False

    def _return_to(self, original: Path) -> bool:
        """If Redo has made the game what it was, drop its copy."""
        record, copy = self._session.record, self.path
        if not (_is_finished(record) or self._library_folder.is_imported(original)):
            return False
        self.journal.wait()  # the game may have ended a moment ago
        try:
            data = read_file(original)
            if data != write_game(record).encode():
                return False
        except (OSError, DamaError):
            return False
        self._mark({"file": original.name})
        if copy and not self._is_changed_outside():
            self.journal.write(copy, b"")
        self._let_go()
        self.journal.wait()  # for the original's lock
        self._original = None
        self._adopt(record, original, digest(data))
        return True

    def _store(self, *, is_changed: bool) -> None:
        record = self._session.record
        is_kept = is_worth_keeping(record)
        if is_changed and is_kept and not self.path:
            self._take_new_file(record)
        self._needs_id &= self.path is None
        try:
            text = write_game(record)
            # With every move, so that of two running copies the one played last comes back. It goes first, and has
            # the text while there may be no file, or a kill just now would leave a stray twin.
            place = {"file": self.path.name} if self.path else {}
            self._mark(place if is_kept and self._last[0] else place | {"pdn": text})
            if is_changed and self.path:
                self._write(self.path, text.encode() if is_kept else b"", _size(record))
        except DamaError as error:
            self._session.is_unsaved = True
            self._fail(error)
        self.journal.retry({self.path, self._bookmark})

    def _take_new_file(self, record: Record) -> None:
        self.path = self._library_folder.new_path()
        with suppress(OSError):  # nobody else knows the name yet, and the game must still be saved
            self._lock = self._library_folder.lock(self.path)
        if self._needs_id and is_played_here(record):
            record.tags[ID_TAG] = self.path.stem

    def _write(self, path: Path, data: bytes, size: int) -> None:
        """No data removes the file."""
        old_data, old_size = self._last
        if old_data and (not data or old_size - size > _TAKEBACK):
            try:
                self._library_folder.set_aside(path.name, old_data)
            except OSError:  # then the old form stays where it is
                self._let_go()
                self._store(is_changed=True)
                return
        self._versions.add(digest(data))
        self._last = data, size
        self._session.is_unsaved = not self.journal.write(path, data)

    def _mark(self, place: dict[str, str]) -> None:
        source = {"source": self._source} if self._source else {}
        self.journal.write(self._bookmark, json.dumps({"version": VERSION, **place, **source}).encode())

    @Slot(object, object)
    def _note_written(self, path: Path, error: OSError | None) -> None:
        if path == self._bookmark:
            return
        if error:
            self._fail(error)
        else:
            self._is_troubled &= path != self.path
            self.stored.emit()

    def _fail(self, error: OSError | DamaError) -> None:
        if not self._is_troubled:
            self._is_troubled = True
            self.troubled.emit(error)


def _size(record: Record) -> int:
    return sum(1 for _ in record.root.walk())


def _is_finished(record: Record) -> bool:
    return record.tags.get("Result", "*") != "*"


def _sound_game(data: bytes | str) -> Record | None:
    games = read_games(data)
    game = next(games)
    return None if game.error or next(games, None) else game.record
