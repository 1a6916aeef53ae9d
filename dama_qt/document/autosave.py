"""Keeps one document safe, edit by edit: in its library file, or else in its bookmark.

Some library files must stay as they are: one that a tab or another running copy writes, and a finished or imported
game in which moves are taken back. Such a file becomes the document's `original`, and the edits go to a new one.
"""

import os
import re
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from dama_engine import DamaError
from dama_engine.pdn import Node, Record, write_game
from dama_qt.base.journal import Journal
from dama_qt.document.bookmark import VERSION, Bookmark
from dama_qt.document.document import Document
from dama_qt.document.game_files import digest
from dama_qt.document.library_folder import LibraryFile, LibraryFolder, is_worth_keeping
from dama_qt.document.source_file import Source
from dama_qt.document.tree import ONLINE_TAG, nearest_attached, node_count, without_online_state
from dama_qt.game.help_used import HELP_TAG
from dama_qt.game.tags import ID_TAG, is_played_here, is_study

_HELP_LINE = re.compile(rf'^\[{HELP_TAG} "."\]\n'.encode(), re.MULTILINE)
TAKEBACK = 2  # plies; a larger cut leaves the old form of the game among the deleted ones


class Autosave(QObject):
    refused = Signal(object)  # DamaError: no file can hold the record
    online_state_changed = Signal()  # and nothing else, in a game whose file has been given to a tab

    is_in_play = True

    def __init__(self, document: Document, bookmark: Path, library: LibraryFolder, journal: Journal) -> None:
        super().__init__()
        self.document, self.bookmark = document, bookmark
        self.original: LibraryFile | None = None
        self.text = b""  # the record as last stored, and as a copy would hold it
        self.is_safe = True  # that text would survive a kill
        self._library, self._journal = library, journal
        self._own_text = b""  # with what resumes an online game
        self._original_text = b""
        self._owns_file = False
        self._may_take_original = True  # False once a tab has been given that file
        self._size = 0
        self._is_scratch = document.is_scratch  # at the last save
        self._old_end: Node | None = None  # of a finished or imported game, which a takeback must not cut short
        self._was_finished = False
        self._needs_id = self.is_in_play and not (document.file or document.record.root.children)
        self._serialise()
        if document.file and not self._adopt(document.file):
            self.original, self._original_text = document.file, self.text
        if document.source and not document.source.game_sha256:
            document.source = replace(document.source, game_sha256=digest(self.text))
        document.edited.connect(self.save)

    @property
    def file(self) -> LibraryFile | None:
        """The document's file, if this is what writes it."""
        return self.document.file if self._owns_file else None

    @property
    def is_modified(self) -> bool:
        """Whether the source file lacks some edits."""
        return self.document.source is not None and self.document.source.game_sha256 != digest(self.text)

    @property
    def is_only_in_bookmark(self) -> bool:
        return self.is_modified and not self.document.file

    def writes(self, file: LibraryFile | None) -> bool:
        return bool(file and self.file and self.file.path == file.path)

    def start(self) -> None:
        """The first save. A game that is only being looked at gets a bookmark, and no file."""
        document = self.document
        is_new = document.is_pasted or (not document.file.data if document.file else self.is_in_play)
        document.is_pasted = False
        if is_new:
            self._store()
        else:
            self.write_bookmark()

    def save(self) -> None:
        old_text, old_own_text = self.text, self._own_text
        was_scratch, self._is_scratch = self._is_scratch, self.document.is_scratch
        is_newly_kept = was_scratch and not self._is_scratch
        if not self._serialise() or (self._own_text == old_own_text and self.is_safe and not is_newly_kept):
            return
        if self._is_cut_short():
            self.original, self._original_text = self.file, old_text
            self._release()
        if self.original and self._is_as_original():
            self._return_to(self.original)
            if not self.file and ONLINE_TAG in self.document.record.tags:
                self.online_state_changed.emit()
        else:
            self._store()

    def _store(self) -> None:
        record = self.document.record
        is_kept = is_worth_keeping(record)
        is_begun_here = self._needs_id and record.root.children and is_played_here(record)  # even after a Save As
        belongs_in_library = self.original or is_begun_here or not self.document.source
        if is_kept and belongs_in_library and not (self.file or self.document.is_scratch):
            self._take_new_file()
        # The bookmark goes first, with the text while there may be no file, or a kill now would leave a stray twin.
        self.is_safe = self.write_bookmark()
        if self.file:
            self._write(self.file, self._own_text if is_kept else b"")
            if is_finished(record) and not is_study(record):
                self._old_end, self._was_finished = record.end, True

    def write_bookmark(self) -> bool:
        at_stake = self.text if self.is_only_in_bookmark else b""
        return self._journal.write(self.bookmark, self._make_bookmark().encode(), at_stake)

    def discard_scratch(self) -> None:
        """It goes among the deleted games, in case it was wanted after all."""
        document = self.document
        if document.is_scratch and not document.source and is_worth_keeping(document.record):
            self._journal.write(self._library.deleted / self._library.new_path().name, self.text, self.text)

    def give_up_file(self) -> None:
        """A tab writes the file from now on, and any edit here goes to a copy."""
        self.original, self._original_text, self._may_take_original = self.file, self.text, False
        self._release()

    def leave_library(self, source: Source) -> None:
        """The source holds the game now, so its file goes."""
        file = self.file
        self._release()
        self.document.file, self.document.source, self.original = None, source, None
        self.is_safe = self.write_bookmark()
        if file and self.is_safe:
            self._journal.write(file.path, b"")

    def note_rewritten(self, file: LibraryFile | None) -> None:
        """Keep up with the original, if that is the file."""
        if file and self.original and self.original.path == file.path:
            self.original = file
            self.document.file = self.file or file

    def move_to(self, path: Path) -> None:
        """The journal has put the game in another file."""
        if file := self.file:
            self._release()
            self._library.locks.take(path.name)
            self.document.file, self._owns_file = file._replace(path=path), True
            self.write_bookmark()

    def close(self) -> None:
        self.document.about_to_save.emit()
        self.document.edited.disconnect(self.save)
        self._release()

    def _make_bookmark(self) -> Bookmark:
        file = self.document.file
        text = None if file and file.data and is_worth_keeping(self.document.record) else self._own_text.decode()
        return Bookmark(VERSION, file.path.name if file else None, text, self.document.source)

    def _is_as_original(self) -> bool:
        """A game that ends again just as it did is no other game for the take-back in between."""
        if is_finished(self.document.record):
            return _HELP_LINE.sub(b"", self.text) == _HELP_LINE.sub(b"", self._original_text)
        return self.text == self._original_text

    def _is_cut_short(self) -> bool:
        record = self.document.record
        if ONLINE_TAG in record.tags and self.is_in_play:  # crossing messages may withdraw an ending
            return False
        end = self._old_end
        return end is not None and (nearest_attached(end) is not end or self._was_finished > is_finished(record))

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
        self._owns_file, self.original, self._size = True, None, node_count(record)
        if file.path not in self._journal.unsaved_games():
            self._journal.expect(file.path, file.data)
        self._was_finished = is_finished(record)
        self._old_end = record.end if self._was_finished or self._library.is_imported(file.path) else None
        return True

    def _release(self) -> None:
        if self.file:
            self._library.unlock_after_saves(self.file.path)
        self._owns_file, self._old_end, self._was_finished = False, None, False

    def _return_to(self, original: LibraryFile) -> None:
        """Redo has made the game what it was, so its copy goes."""
        copy = self.file
        self._release()
        self.document.file = original
        if self._may_take_original:
            self._adopt(original)
        self.is_safe = self.write_bookmark()
        if copy:
            self._journal.write(copy.path, b"")

    def _take_new_file(self) -> None:
        self.document.file = file = LibraryFile(self._library.new_path(), b"")
        self._owns_file, self._size = True, 0
        self._library.locks.take(file.path.name)
        self._journal.expect(*file)
        if self._needs_id and is_played_here(self.document.record):
            self.document.record.tags[ID_TAG] = file.path.stem
            self._serialise()
        elif self.original and not self.is_in_play:
            without_online_state(self.document.record)
            self._own_text = self.text
        self._needs_id = False

    def _write(self, old: LibraryFile, data: bytes) -> None:
        """No data removes the file."""
        size = node_count(self.document.record)
        if old.data and (not data or self._size - size > TAKEBACK):
            name = f"{old.path.stem}-{os.urandom(3).hex()}.pdn"
            self._journal.write(self._library.deleted / name, old.data, old.data)
        self.document.file, self._size = old._replace(data=data), size
        self.is_safe = self._journal.write(old.path, data, data)


def is_finished(record: Record) -> bool:
    return record.tags.get("Result", "*") != "*"
