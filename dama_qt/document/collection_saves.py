"""A tab that holds a collection's game saves it back by itself. Until then its bookmark keeps the edits."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from weakref import WeakSet

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal

from dama_engine.pdn import Record
from dama_qt.base.disk import FileError, collections_queue
from dama_qt.document.autosave import TAKEBACK
from dama_qt.document.document import Document
from dama_qt.document.game_files import digest, sound_game
from dama_qt.document.library_folder import SET_UP_TAG, LibraryFolder, is_worth_keeping
from dama_qt.document.source_file import Source
from dama_qt.document.tabs import Tabs
from dama_qt.document.tree import copy_record, node_count
from dama_qt.game.tags import is_study

_DELAY_MS = 2000  # the whole file is written, so not after each of several quick edits
_RETRY_MS = 15_000
_FACT_TAGS = ("White", "Black", "Event", "Date", "Round", "Result")


class CollectionSaves(QObject):
    source_changed = Signal()
    saved = Signal(object, object, object)  # Document, Path, and None or the FileError: if asked for, or the first
    written = Signal()

    def __init__(self, library: LibraryFolder, tabs: Tabs, parent: QObject) -> None:
        super().__init__(parent)
        self._library, self._tabs = library, tabs
        self._saving: set[Document] = set()
        self._holds = 0
        self._held: dict[Document, None] = {}  # in order
        self._asked: set[Document] = set()
        self._failed = WeakSet[Document]()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.save_all)

    def saves_itself(self, document: Document) -> bool:
        return bool(document.source and document.source.key) and document not in self._failed

    def save(self, document: Document) -> None:
        self._asked.add(document)
        document.about_to_save.emit()
        self._begin(document)

    def save_soon(self) -> None:
        if self._unsaved():
            self._timer.start(_DELAY_MS)

    def flush(self) -> None:
        collections_queue.wait()
        self.save_all()
        collections_queue.wait()
        self._timer.stop()

    def hold(self) -> None:
        """Until the changes that are queued have ended. One may move a game, and its tab learns where only then."""
        self._holds += 1
        collections_queue.submit(lambda: None, self._release)

    def follow(self, new_path: Callable[[Source], Path | None]) -> None:
        """Some games are in another collection now, or theirs has another name."""
        for tab in self._tabs:
            if (source := tab.document.source) and source.key and (path := new_path(source)):
                tab.document.source = replace(source, location=str(path))
                tab.write_bookmark()
        self.source_changed.emit()

    def take_over(self, document: Document, source: Source) -> None:
        """The tab's game has been added to a collection, and is saved there from now on."""
        is_open = any(each.document.source and each.document.source.game_id == source.game_id for each in self._tabs)
        if (tab := self._tabs.of(document)) and not (document.source or is_open):
            tab.leave_library(source)
            self.source_changed.emit()

    def _release(self, _result: object) -> None:
        self._holds -= 1
        held, self._held = self._held, {}
        for document in held:
            self._begin(document)

    def _unsaved(self) -> list[Document]:
        edited = (tab.document for tab in self._tabs if tab.document.source and tab.is_modified)
        ready = (each for each in edited if SET_UP_TAG not in each.record.tags)
        return [each for each in ready if each.source and each.source.key and is_worth_keeping(each.record)]

    def save_all(self) -> None:
        for document in self._unsaved():
            self._begin(document)

    def _begin(self, document: Document) -> None:
        """One save at a time, since the next needs the key that this one gives."""
        if self._holds:
            self._held[document] = None
        elif document not in self._saving and (source := document.source):
            self._saving.add(document)
            job = partial(_write, self._library, copy_record(document.record), source)
            collections_queue.submit(job, partial(self._take_result, document, source))

    def _take_result(self, document: Document, old: Source, result: Source | FileError) -> None:
        self._saving.remove(document)
        tab = self._tabs.of(document)
        is_news = document in self._asked
        if isinstance(result, Source):
            self._failed.discard(document)
            self.written.emit()
            if document.source and document.source.key:
                document.source = result
            if tab:
                tab.write_bookmark()
            self.source_changed.emit()
            if is_news and document in self._unsaved():
                self._begin(document)
                return
        else:
            is_news |= document not in self._failed
            self._failed.add(document)
            self._timer.start(_RETRY_MS)
        self._asked.discard(document)
        if is_news:
            self.saved.emit(document, old.path, None if isinstance(result, Source) else result)


def _corrects(record: Record, old: Record) -> bool:
    """Whether it says something else of who played a game, or of how that went, and not merely more."""
    if is_study(old):
        return False
    changed = (old.tags.get(name, "") for name in _FACT_TAGS if old.tags.get(name) != record.tags.get(name))
    moves = zip(old.end.game.moves, record.end.game.moves, strict=False)
    return any(value.strip("?.* ") for value in changed) or any(one != other for one, other in moves)


def _write(library: LibraryFolder, record: Record, source: Source) -> Source:
    """To the game's place, or to the end of the collection if it has none any more."""
    from dama_qt.document.collection_text import game_key, text_of

    folder, text = library.collections, text_of(record)
    with folder.locked():
        # If the collection is gone, another running copy may have renamed it.
        name = folder.existing(source.name) or folder.holder_of(source.key) or source.name
        with folder.changing(name) as games:
            (place,) = games.find([source.key])
            if place is None:
                (stored,), _ = games.add([text])
            else:
                old = sound_game(games.texts[place])
                is_corrected = old is not None and _corrects(record, old)
                if not old or is_corrected or node_count(old) - node_count(record) > TAKEBACK:
                    folder.keep_deleted(name, [games.texts[place]], is_corrected=is_corrected)
                games.texts[place] = stored = text
    return Source(str(folder.path(name)), 0, "", digest(text + b"\n"), key=game_key(stored))
