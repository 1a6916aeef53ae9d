"""Keeps one document safe, edit by edit: in its library file, or else in its bookmark."""

import os
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from dama_engine import DamaError
from dama_engine.pdn import Node, Record, write_game
from dama_qt.base.disk import profile_queue
from dama_qt.base.journal import Journal
from dama_qt.document.bookmark import VERSION, Bookmark
from dama_qt.document.document import Document
from dama_qt.document.game_files import digest
from dama_qt.document.library_folder import LibraryFolder, is_worth_keeping
from dama_qt.document.source_file import Source
from dama_qt.document.tree import ONLINE_TAG, place_of, without_online_state
from dama_qt.game.tags import ID_TAG, is_played_here, is_study

_TAKEBACK = 2  # plies; a larger cut leaves the old form of the game among the deleted ones
_CURSOR_DELAY_MS = 500


class LibraryFile(NamedTuple):
    path: Path
    data: bytes  # as last read or written; none while there is no such file


class Origin(NamedTuple):
    """Where a document comes from."""

    file: LibraryFile | None = None
    source: Source | None = None
    is_new: bool = False  # stored nowhere yet, so the library takes it without waiting for an edit


class Autosave(QObject):
    refused = Signal(object)  # DamaError: no file can hold the record
    online_state_changed = Signal()  # and nothing else, in a game whose file has been given to a tab

    def __init__(
        self, document: Document, origin: Origin, bookmark: Path, library: LibraryFolder, journal: Journal
    ) -> None:
        super().__init__()
        self.document, self.bookmark, self.source = document, bookmark, origin.source
        self.file: LibraryFile | None = None  # the one that it writes, locked against other copies
        self.original: LibraryFile | None = None  # one that it came from and must leave as it is
        self.may_take_original = True  # False once a tab has been given that file
        self.shown_at, self.mode = 0, ""  # of a tab
        self.text = b""  # the record as last stored, and as a copy would hold it
        self._own_text = b""  # with what resumes an online game
        self.is_safe = True  # that text would survive a kill
        self._library, self._journal = library, journal
        self._original_text = b""
        self._size = 0
        self._old_end: Node | None = None  # of a finished or imported game, which a takeback must not cut short
        self._was_finished = False
        self._needs_id = not (origin.file or document.record.root.children)
        self._cursor_timer = QTimer(self, singleShot=True, interval=_CURSOR_DELAY_MS)
        self._cursor_timer.timeout.connect(self.write_bookmark)
        self._serialise()
        if origin.file and not self._adopt(origin.file):
            self.original, self._original_text = origin.file, self.text
        document.edited.connect(self.save)
        document.changed.connect(self._note_cursor)

    @property
    def origin(self) -> Origin:
        return Origin(self.file or self.original, self.source)

    @property
    def is_modified(self) -> bool:
        """Whether the source file lacks some edits."""
        return self.source is not None and self.source.game_sha256 != digest(self.text)

    @property
    def is_only_in_bookmark(self) -> bool:
        return self.is_modified and not (self.file or self.original)

    def save(self) -> None:
        old_text, old_own_text = self.text, self._own_text
        if not self._serialise() or (self._own_text == old_own_text and self.is_safe):
            return
        if self._is_cut_short():
            self.original, self._original_text = self.file, old_text
            self._release()
        if self.original and self.text == self._original_text:
            self._return_to(self.original)
            if not self.file and ONLINE_TAG in self.document.record.tags:
                self.online_state_changed.emit()
        else:
            self.store()

    def store(self) -> None:
        record = self.document.record
        is_kept = is_worth_keeping(record)
        if is_kept and not self.file and (self.original or not self.source):
            self._take_new_file()
        # The bookmark goes first, with the text while there may be no file, or a kill now would leave a stray twin.
        self.is_safe = self.write_bookmark()
        if self.file:
            self._write(self.file, self._own_text if is_kept else b"")
            if is_finished(record) and not is_study(record):
                self._old_end, self._was_finished = record.end, True

    def write_bookmark(self) -> bool:
        self._cursor_timer.stop()
        document, file = self.document, self.file or self.original
        has_file = file and file.data and is_worth_keeping(document.record)
        text = None if has_file else self._own_text.decode()
        bookmark = Bookmark(VERSION, file.path.name if file else None, text, self.source)
        if self.shown_at:
            bookmark.cursor, bookmark.is_flipped = place_of(document.current), document.is_flipped
            bookmark.shown_at, bookmark.mode = self.shown_at, self.mode
        return self._journal.write(self.bookmark, bookmark.encode(), self.text if self.is_only_in_bookmark else b"")

    def give_up_file(self) -> None:
        """A tab writes the file from now on, and any edit here goes to a copy."""
        self.original, self._original_text, self.may_take_original = self.file, self.text, False
        self._release()

    def move_to(self, path: Path) -> None:
        """The journal has put the game in another file."""
        if file := self.file:
            self._release()
            self._library.locks.take(path.name)
            self.file = file._replace(path=path)
            self.write_bookmark()

    def close(self) -> Origin:
        self.document.about_to_save.emit()
        if self._cursor_timer.isActive():
            self.write_bookmark()
        self.document.edited.disconnect(self.save)
        self.document.changed.disconnect(self._note_cursor)
        origin = self.origin
        self._release()
        return origin

    def _is_cut_short(self) -> bool:
        record = self.document.record
        if ONLINE_TAG in record.tags and not self.shown_at:  # crossing messages may withdraw an ending
            return False
        end = self._old_end
        return end is not None and (end not in record.root.walk() or self._was_finished > is_finished(record))

    def _note_cursor(self) -> None:
        if self.shown_at:
            self._cursor_timer.start()

    def _serialise(self) -> bool:
        record = self.document.record
        try:
            self._own_text = write_game(record, private=True).encode()
            self.text = write_game(record).encode() if ONLINE_TAG in record.tags else self._own_text
        except DamaError as error:
            self.is_safe = False
            self.refused.emit(error)
            return False
        return True

    def _adopt(self, file: LibraryFile) -> bool:
        """False if another copy has the file."""
        if not self._library.locks.take(file.path.name):
            return False
        record = self.document.record
        self.file, self.original, self._size = file, None, _size(record)
        if file.path not in self._journal.unsaved_games():
            self._journal.expect(file.path, file.data)
        self._was_finished = is_finished(record)
        self._old_end = record.end if self._was_finished or self._library.is_imported(file.path) else None
        return True

    def _release(self) -> None:
        if self.file:
            profile_queue.submit(partial(self._library.locks.release, self.file.path.name))
        self.file, self._old_end, self._was_finished = None, None, False

    def _return_to(self, original: LibraryFile) -> None:
        """Redo has made the game what it was, so its copy goes."""
        copy = self.file
        self._release()
        if self.may_take_original:
            self._adopt(original)
        self.is_safe = self.write_bookmark()
        if copy:
            self._journal.write(copy.path, b"")

    def _take_new_file(self) -> None:
        self.file, self._size = LibraryFile(self._library.new_path(), b""), 0
        self._library.locks.take(self.file.path.name)
        self._journal.expect(*self.file)
        if self._needs_id and not self.shown_at and is_played_here(self.document.record):
            self.document.record.tags[ID_TAG] = self.file.path.stem
            self._serialise()
        elif self.original and self.shown_at:
            without_online_state(self.document.record)
            self._own_text = self.text
        self._needs_id = False

    def _write(self, old: LibraryFile, data: bytes) -> None:
        """No data removes the file."""
        size = _size(self.document.record)
        if old.data and (not data or self._size - size > _TAKEBACK):
            name = f"{old.path.stem}-{os.urandom(3).hex()}.pdn"
            self._journal.write(self._library.deleted / name, old.data, old.data)
        self.file, self._size = old._replace(data=data), size
        self.is_safe = self._journal.write(old.path, data, data)


def _size(record: Record) -> int:
    return sum(1 for _ in record.root.walk())


def is_finished(record: Record) -> bool:
    return record.tags.get("Result", "*") != "*"
