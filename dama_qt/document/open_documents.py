"""The game in play and the tabs: each is kept safe while it is open, and comes back at the next start."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from dama_engine.pdn import Record, write_game
from dama_qt.base.disk import FileError, collections_queue, outside_queue, profile_queue
from dama_qt.base.journal import Journal
from dama_qt.document.autosave import Autosave, is_finished
from dama_qt.document.bookmark import read_bookmark
from dama_qt.document.collection_saves import CollectionSaves
from dama_qt.document.document import Document
from dama_qt.document.game_files import Loaded, sound_game
from dama_qt.document.library_folder import LibraryFile, LibraryFolder
from dama_qt.document.source_file import Source, check_replaceable, write_source
from dama_qt.document.tabs import Tab, Tabs
from dama_qt.document.tree import ONLINE_TAG, copy_record, node_at, place_of, without_online_state, without_standing
from dama_qt.game.setup import Setup
from dama_qt.game.tags import ID_TAG, is_study, new_record, write_outcome
from dama_qt.game.wording import translate_reader_notes

_IN_PLAY = "current.json"


class OpenDocuments(QObject):
    play_changed = Signal()  # `in_play` is another document
    tabs_changed = Signal()  # `tabs` or `active`
    source_changed = Signal()  # `source_of` or `is_modified` may have a new answer
    saved = Signal(object, object, object)  # a `save` has ended: Document, Path, and None or the FileError
    stored = Signal()  # a file of the library has changed
    unsaved_changed = Signal()  # `is_unsaved`
    troubled = Signal(object)  # FileError: once, until all is safe again
    diverted = Signal()  # another program has changed a game's file, so the game goes on in a new one

    def __init__(self, profile: Path, parent: QObject | None = None, *, new_game: Record | None = None) -> None:
        """`new_game` is put in play if there is no game to resume."""
        super().__init__(parent)
        self.library = LibraryFolder(profile := profile.absolute())
        self._journal = Journal(self.library.disk, self)
        self._journal.written.connect(self._note_written)
        self._journal.unsaved_changed.connect(self.unsaved_changed)
        self._journal.troubled.connect(self.troubled)
        self._tabs = Tabs(self.library, self._journal, self._start)
        self._copy_of_play: tuple[Tab, bytes] | None = None  # a tab, and its text when it was made
        self._is_closed = False
        self.collection_saves = CollectionSaves(self.library, self._tabs, self)
        self.collection_saves.source_changed.connect(self.source_changed)
        self.collection_saves.saved.connect(self.saved)
        self.source_changed.connect(self.collection_saves.save_soon)
        profile_queue.call(self._journal.recover)
        profile_queue.call(self.library.locks.remove_unheld)
        profile_queue.submit(self.library.disk.remove_temporary_files)
        self._tabs.resume()
        self.collection_saves.save_soon()
        self._play = self._resume_play(new_game or new_record(Setup()))

    @property
    def in_play(self) -> Document:
        return self._play.document

    @property
    def tabs(self) -> tuple[Document, ...]:
        return tuple(tab.document for tab in self._tabs)

    @property
    def active(self) -> Document | None:
        return tab.document if (tab := self._tabs.active) else None

    @property
    def is_unsaved(self) -> bool:
        """Whether some game could not be written to the profile."""
        return self._journal.is_unsaved

    def play(self, document: Document) -> None:
        """Put a document in play. A tab's document leaves its tab."""
        found, old = self._find(document), self._play
        if found and found in (old, self._unedited_copy()):
            self.close_tab(found.document)
            return
        self._stop(old)
        if old.is_only_in_bookmark:  # its edits would be lost
            self._tabs.add(old.document)
        if found:
            self._stop(found)
        self._copy_of_play = None
        document = found.document if found else document
        if document.source and document.source.key:  # it goes on in My games, and the collection keeps what it has
            document.source = None
            without_standing(document.record)
        self._play = self._start_play(document)
        if isinstance(found, Tab):
            self._tabs.remove(found)  # only now, so that a kill finds one bookmark or the other
        self.tabs_changed.emit()
        self.play_changed.emit()

    def open(self, document: Document) -> Document:
        """Make the document's tab the active one, and return that tab: for the game in play, another document."""
        found = self._find(document)
        tab = found if isinstance(found, Tab) else self._tab_for_play() if found else self._tabs.add(document)
        self._tabs.activate(tab)
        self.tabs_changed.emit()
        return tab.document

    def activate(self, document: Document) -> None:
        if document is not self.active and self._tabs.of(document):
            self.open(document)

    def close_tab(self, document: Document) -> None:
        """Ask first if `would_lose_edits`."""
        if tab := self._tabs.of(document):
            self._stop(tab)
            tab.discard_scratch()
            self._tabs.remove(tab)
            self._play.note_rewritten(document.file)
            self.tabs_changed.emit()

    def document_for(self, loaded: Loaded) -> Document:
        """The document to pass to `open` or `play`."""
        record, listing, path = loaded.game.record, loaded.listing, loaded.listing.path
        assert record is not None
        translate_reader_notes(record)
        is_alone = len(listing.entries) == 1
        if loaded.game.error:
            write_outcome(record, record.end.game.outcome)  # the file's result belongs to moves that were not read
        elif path and is_alone and loaded.is_pdn and not loaded.choices and self.library.holds(path):
            return self.stored_document(record, path, listing.data)
        document = Document(without_online_state(record))
        document.is_pasted = path is None
        if path and not loaded.game.error:
            document.source = Source(str(path), 0 if is_alone else loaded.index + 1, listing.digest, "", loaded.is_pdn)
            if loaded.choices:  # the file lacks the player's choices, so the library keeps them
                profile_queue.submit(partial(self.library.add, copy_record(record)), lambda _: self.stored.emit())
        return found.document if (found := self._find(document)) else document

    def stored_document(self, record: Record, path: Path, data: bytes) -> Document:
        """The document for a record that was read from the data of a library file."""
        if (newer := self._journal.unsaved_games().get(path)) and (newer_record := sound_game(newer)):
            record, data = newer_record, newer
        document = Document(record)
        document.file = LibraryFile(path, data)
        return found.document if (found := self._find(document)) else document

    def document_of(self, record: Record, source: Source) -> Document:
        """The document for a record that was read from a collection."""
        document = Document(without_online_state(record))
        document.source = source
        return found.document if (found := self._find(document)) else document

    def path_of(self, document: Document) -> Path | None:
        """Its file in the library."""
        return document.file.path if document.file else None

    def source_of(self, document: Document) -> Source | None:
        return document.source

    def is_modified(self, document: Document) -> bool:
        """Whether its source file lacks some edits."""
        return any(each.is_modified for each in self._all() if each.document is document)

    def would_lose_edits(self, document: Document) -> bool:
        """Whether closing its tab would."""
        return any(tab.is_only_in_bookmark for tab in self._tabs if tab.document is document)

    def is_safe(self, document: Document) -> bool:
        """Whether its last edit would survive a kill, after another try if not. Does not wait for the disk."""
        found = self._find(document)
        if found and not found.is_safe:
            found.save()
        return found is not None and found.is_safe

    def mode_of(self, document: Document) -> str:
        """A word that is stored with a tab."""
        return tab.mode if (tab := self._tabs.of(document)) else ""

    def set_mode(self, document: Document, mode: str) -> None:
        if (tab := self._tabs.of(document)) and tab.mode != mode:
            tab.mode = mode
            tab.write_bookmark()

    def save(self, document: Document, path: Path, *, may_replace: bool = True, as_utf8: bool = False) -> None:
        """Write in the background, then signal `saved`. `may_replace` allows the loss of one sound game.

        `as_utf8` rewrites the whole file in UTF-8, which is the way past an EncodingError.
        """
        source, path = document.source, path.absolute()
        if source and source.key and source.path == path:
            self.collection_saves.save(document)
            return
        record = document.record_to_save()
        job = partial(write_source, self.library, record, source, path, may_replace=may_replace, as_utf8=as_utf8)
        self.library.disk.queue(path).submit(job, partial(self._note_saved, document, path, source))

    def save_now(self) -> bool:
        """Store everything, time left included, and wait for the disk: for Quit and a crash. True if all is safe."""
        outside_queue.wait()
        collections_queue.wait()
        for each in self._all():
            each.document.about_to_save.emit()
            each.save()
        self.collection_saves.flush()
        self._journal.flush()
        return not self.is_unsaved and all(each.is_safe or not each.file for each in self._all())

    def save_unsaved_to(self, path: Path) -> None:
        """Write the games that the profile could not take to one file, and wait. Raises OSError or DamaError."""
        check_replaceable(self.library, path, self.library.read(path) if path.is_file() else b"")
        records = filter(None, map(sound_game, self._journal.unsaved_games().values()))
        self.library.disk.write(path, "\n".join(map(write_game, records)).encode())

    def close(self) -> None:
        if not self._is_closed:
            self._is_closed = True
            self.save_now()
            for each in self._all():
                each.close()
                self.library.unlock_after_saves(each.bookmark)
            self._journal.close()

    def _all(self) -> list[Autosave]:
        return [*self._tabs, self._play]

    def _find(self, document: Document) -> Autosave | None:
        """The open document that is this one, or holds the same stored game."""
        same, source = [each for each in self._all() if each.document is document], document.source
        for each in self._all():
            other = each.document.source
            if each.writes(document.file) or (source and other and other.game_id == source.game_id):
                same.append(each)
        return next(iter(same), None)

    def _start(self, autosave: Autosave) -> Autosave:
        autosave.refused.connect(self.troubled)
        autosave.online_state_changed.connect(self._store_online_state)
        autosave.document.edited.connect(self.source_changed)
        autosave.start()
        return autosave

    def _stop(self, autosave: Autosave) -> None:
        autosave.close()
        autosave.document.edited.disconnect(self.source_changed)

    def _start_play(self, document: Document) -> Autosave:
        return self._start(Autosave(document, self.library.profile / _IN_PLAY, self.library, self._journal))

    def _unedited_copy(self) -> Tab | None:
        tab, text = self._copy_of_play or (None, b"")
        return tab if tab and tab in self._tabs and tab.text == text else None

    def _tab_for_play(self) -> Tab:
        """A finished game's tab takes over its file. An unfinished game's is a copy, stored only once it is edited."""
        play, record, file = self._play, self.in_play.record_to_save(), None
        place = place_of(self.in_play.current)
        if is_finished(record) and play.file:
            play.give_up_file()
        if is_finished(record) and (file := play.original):  # an earlier tab may have added marks
            record = sound_game(file.data) or record
        if older := self._unedited_copy():
            if older.text == play.text and not file:
                older.document.show(node_at(older.document.record.root, place))
                return older
            self.close_tab(older.document)
        document = Document(record, node_at(record.root, place), is_flipped=self.in_play.is_flipped)
        document.file = file
        tab = self._tabs.writing(file) or self._tabs.add(document)
        self._copy_of_play = None if file else (tab, tab.text)
        return tab

    def _resume_play(self, new_game: Record) -> Autosave:
        bookmark = read_bookmark(self.library.disk, self.library.profile / _IN_PLAY)
        if bookmark and (document := bookmark.document(self.library)):
            document.current = document.record.end
            is_own = bookmark.file == f"{document.record.tags.get(ID_TAG)}.pdn"
            if bookmark.version == 1 and (is_study(document.record) or (document.source and not is_own)):
                self._tabs.add(document)
            else:
                play = self._start_play(document)
                if self._tabs.writing(play.file):
                    play.give_up_file()
                    return play
                if not play.original:
                    return play
                self._stop(play)  # another copy is playing it
        return self._start_play(Document(new_game))

    def _store_online_state(self) -> None:
        """A friend may offer a rematch while the game is under review."""
        play, file = self._play, self._play.original
        if not file or ONLINE_TAG not in self.in_play.record.tags:
            return
        state = {ONLINE_TAG: self.in_play.record.tags[ONLINE_TAG]}
        if tab := self._tabs.writing(file):
            tab.document.record.tags |= state
            tab.save()
            play.is_safe = tab.is_safe
        elif record := sound_game(file.data):
            record.tags |= state
            play.note_rewritten(file := file._replace(data=write_game(record, private=True).encode()))
            play.is_safe = self._journal.write(*file, file.data)

    def _note_saved(self, document: Document, path: Path, old: Source | None, result: Source | FileError) -> None:
        if isinstance(result, Source):
            document.source = result
            for each in self._all():
                other = each.document.source
                if each.document is document:
                    each.write_bookmark()
                elif old and result.number and other and other.file_id == old.file_id:
                    each.document.source = replace(other, file_sha256=result.file_sha256)  # its game is still in place
                    each.write_bookmark()
            self.source_changed.emit()
        self.saved.emit(document, path, None if isinstance(result, Source) else result)

    def _note_written(self, path: Path, used: Path) -> None:
        for each in self._all() if used != path else ():
            if each.file and each.file.path == path:
                each.move_to(used)
                self.diverted.emit()
        if path.parent == self.library.folder:
            self.stored.emit()
