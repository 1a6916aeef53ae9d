"""The collections, for the main thread: their names, and every change to them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from dama_engine import DamaError
from dama_engine.pdn import Record
from dama_qt.base.disk import FileError, collections_queue
from dama_qt.base.jobs import Steps
from dama_qt.database.collections.changes import Change, UndoStep, name_fault
from dama_qt.database.collections.reading import keys_by_collection, load_games, path_in_my_games
from dama_qt.database.collections.values import MY_GAMES, ChangeReport, GameRef, StoredGame
from dama_qt.document.collection_folder import Deleted
from dama_qt.document.collection_text import text_of
from dama_qt.document.document import Document
from dama_qt.document.game_files import digest, sound_game
from dama_qt.document.open_documents import OpenDocuments
from dama_qt.document.source_file import Source
from dama_qt.document.tree import copy_record, without_online_state
from dama_qt.game.tags import write_outcome

Result = ChangeReport | FileError
Done = Callable[[Result], None] | None

_UNDONE_AT_MOST = 50


class Collections(QObject):
    """Changes are made in order, off the main thread, and even Quit waits for them. `done` is told how each ended."""

    changed = Signal()  # the names, the games of a collection or of My games, or `can_undo`
    failed = Signal(object)  # the FileError of a change that has no `done`

    def __init__(self, documents: OpenDocuments, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._documents, self.library = documents, documents.library
        self.folder = documents.library.collections
        self._undoable: list[list[UndoStep]] = []
        documents.collection_saves.written.connect(self.changed)

    @property
    def names(self) -> list[str]:
        """In the alphabet's order, without My games."""
        return list(self.folder.paths())

    @property
    def can_undo(self) -> bool:
        """Whether something has been deleted or moved."""
        return bool(self._undoable)

    def name_fault(self, name: str, old: str = "") -> DamaError | None:
        """Why a new collection, or the one called `old`, cannot have that name."""
        return name_fault(name, [each for each in self.names if each != old])

    def read(self, name: str) -> Steps[list[StoredGame] | FileError]:
        return load_games(self.library, name)

    def load(self, refs: Sequence[GameRef]) -> Steps[list[StoredGame] | FileError]:
        """Those that are still there. An error if none is."""
        return load_games(self.library, tuple(refs))

    def document_for(self, game: StoredGame) -> Document:
        """The document to open or play, which takes over the record. A damaged game's is a copy."""
        (name, key), record = game.ref, game.record
        if game.error:
            write_outcome(record, record.end.game.outcome)  # the stored result belongs to moves that were not read
        elif name != MY_GAMES:
            return self._documents.document_of(record, Source(str(self.folder.path(name)), 0, "", "", key=key))
        elif sound_game(game.text):
            return self._documents.stored_document(record, path_in_my_games(self.library, key), game.text)
        return Document(without_online_state(record))

    def ref_of(self, document: Document) -> GameRef | None:
        if document.source and document.source.key:
            return GameRef(document.source.name, document.source.key)
        return GameRef(MY_GAMES, document.file.path.name) if document.file else None

    def create(self, name: str, done: Done = None) -> None:
        self.submit(lambda change: change.create(name), done)

    def rename(self, old: str, new: str, done: Done = None) -> None:
        self.submit(lambda change: change.rename(old, new), partial(self._take_rename, old, done))

    def delete_collection(self, name: str, done: Done = None) -> None:
        self._documents.collection_saves.save_all()
        self.submit(lambda change: change.delete_collection(name), partial(self._take_deletion, done))

    def add(self, name: str, records: Sequence[Record], done: Done = None) -> None:
        """The collection is made if there is none. A game that it has is not added again."""
        copies = list(map(copy_record, records))
        self.submit(lambda change: change.add(name, list(map(text_of, copies))), done)

    def correct(self, damaged: GameRef, record: Record, done: Done = None) -> None:
        """The record takes the game's place, or is added if the collection does not have that."""
        copy = copy_record(record)
        self.submit(lambda change: change.correct(damaged, text_of(copy)), done)

    def add_study(self, name: str, document: Document, done: Done = None) -> None:
        """It leaves My games, and its tab goes on in the collection. One that has a source is copied."""
        self._documents.collection_saves.save_all()  # or its own collection would take the latest edit for a new game
        record = document.record_to_save()
        self.add(name, [record], partial(self._take_study, document, record, done))

    def replace(self, games: Sequence[StoredGame], done: Done = None) -> None:
        """Store the changed records of loaded games. One that is open stays as its tab has it."""
        open_refs = set(map(self.ref_of, (*self._documents.tabs, self._documents.in_play)))
        free = [game._replace(record=copy_record(game.record)) for game in games if game.ref not in open_refs]
        kept = len(games) - len(free)
        self.submit(lambda change: replace(change.replace(free), kept=kept), done)

    def copy(self, refs: Sequence[GameRef], name: str, done: Done = None) -> None:
        self.submit(partial(Change.copy, refs=tuple(refs), name=name), done)

    def move(self, refs: Sequence[GameRef], name: str, done: Done = None) -> None:
        self.submit(partial(Change.move, refs=tuple(refs), name=name), done, moved_to=name)
        self._documents.collection_saves.hold()

    def delete(self, refs: Sequence[GameRef], done: Done = None) -> None:
        """Their tabs are closed. The game in play stays on the board, and its next move stores it again."""
        self.submit(partial(Change.delete, refs=tuple(refs)), done)

    def undo(self, done: Done = None) -> None:
        """Of the last deletion or move."""
        if self._undoable:
            steps = self._undoable.pop()
            self.submit(lambda change: change.undo(steps), partial(self._take_undo, steps, steps[0], done))
            self._documents.collection_saves.hold()

    def bring_back(self, deleted: Deleted, done: Done = None) -> None:
        self.submit(lambda change: change.bring_back(deleted), done)

    def export(self, wanted: Sequence[GameRef] | str, path: Path, done: Done = None) -> None:
        """Those games, or the collection of that name, as one PDN file."""
        job = partial(
            Change(self.library).export, wanted if isinstance(wanted, str) else tuple(wanted), path.absolute()
        )
        collections_queue.submit(job, partial(self._tell, done))

    def submit(self, job: Callable[[Change], ChangeReport], done: Done, *, moved_to: str = MY_GAMES) -> None:
        change, folder = Change(self.library), self.folder

        def run() -> ChangeReport:
            with folder.locked():
                return job(change)

        collections_queue.submit(run, partial(self._take_change, change, moved_to, done))

    def _take_change(self, change: Change, moved_to: str, done: Done, result: Result) -> None:
        if change.undo_steps:
            self._undoable = [*self._undoable[1 - _UNDONE_AT_MOST :], change.undo_steps]
        if change.removed:
            if moved_to != MY_GAMES:
                self._repoint_tabs(lambda ref: ref in change.removed, moved_to)
            self._close_tabs(lambda ref: ref in change.removed)
        self._tell(done, result)
        self.changed.emit()

    def _take_study(self, document: Document, record: Record, done: Done, result: Result) -> None:
        if isinstance(result, ChangeReport) and result.refs:
            path, text = self.folder.path(result.collection), text_of(record) + b"\n"
            source = Source(str(path), 0, "", digest(text), key=result.refs[0].key)
            self._documents.collection_saves.take_over(document, source)
        self._tell(done, result)

    def _take_rename(self, old: str, done: Done, result: Result) -> None:
        if isinstance(result, ChangeReport):
            self._repoint_tabs(lambda ref: ref.collection == old, result.collection)
            self._rename_in_undo_steps(old, result.collection)
        self._tell(done, result)

    def _rename_in_undo_steps(self, old: str, new: str) -> None:
        for steps in reversed(self._undoable):
            if steps[0].is_whole and steps[0].collection == old:
                return  # up to there the name was another collection's
            steps[:] = [each._replace(collection=new) if each.collection == old else each for each in steps]

    def _take_deletion(self, done: Done, result: Result) -> None:
        if isinstance(result, ChangeReport):
            self._close_tabs(lambda ref: ref.collection == result.collection)
        self._tell(done, result)

    def _take_undo(self, steps: list[UndoStep], first: UndoStep, done: Done, result: Result) -> None:
        if isinstance(result, ChangeReport):
            if first.is_whole:  # its name may have been taken meanwhile
                self._rename_in_undo_steps(first.collection, result.collection)
            for name, keys in keys_by_collection(result.refs).items():
                if name != MY_GAMES:
                    self._repoint_tabs({GameRef(first.collection, key) for key in keys}.__contains__, name)
        elif not isinstance(result, FileNotFoundError):
            self._undoable.append(steps)
        self._tell(done, result)

    def _repoint_tabs(self, is_meant: Callable[[GameRef], bool], name: str) -> None:
        path = self.folder.path(name)
        self._documents.collection_saves.follow(lambda old: path if is_meant(GameRef(old.name, old.key)) else None)

    def _close_tabs(self, is_gone: Callable[[GameRef], bool]) -> None:
        """One with edits that are not saved yet stays, and its game comes back with them."""
        for tab in self._documents.tabs:
            if (ref := self.ref_of(tab)) and is_gone(ref) and not self._documents.would_lose_edits(tab):
                self._documents.close_tab(tab)

    def _tell(self, done: Done, result: Result) -> None:
        if done:
            done(result)
        elif not isinstance(result, ChangeReport):
            self.failed.emit(result)
