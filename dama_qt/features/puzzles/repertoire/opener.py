"""From a repertoire back to its study, in Analysis."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject

from dama_qt.base.jobs import Steps, Task, Workers
from dama_qt.database.collections import Collections, StoredGame
from dama_qt.document.document import Document
from dama_qt.document.game_files import Listing, Loaded, sound_game
from dama_qt.document.library_folder import LibraryFolder
from dama_qt.document.open_documents import OpenDocuments
from dama_qt.features.puzzles.repertoire.search import stored_studies
from dama_qt.features.puzzles.repertoire.stored import StoredRepertoire
from dama_qt.pages.requests import Analyse, Send
from dama_qt.pages.study_identity import Home, home_of, study_id


def _find(library: LibraryFolder, entry: StoredRepertoire) -> Steps[Loaded | StoredGame | None]:
    """Where it was last seen, or else among all the stored games."""
    if (path := Path(entry.path)).is_absolute():
        found = yield from library.load(path)
        if isinstance(found, Listing) and 0 < entry.number <= len(found.entries):
            found = found.load(entry.number - 1)
        if isinstance(found, Loaded) and not found.game.error:
            return found
    for ref, text in stored_studies(library, entry.study, entry.home):
        if record := sound_game(text):
            return StoredGame(ref, record, text)
    return None


class StudyOpener(QObject):
    """Its tab, or else the stored study, or else the repertoire's own copy."""

    def __init__(
        self,
        documents: OpenDocuments,
        collections: Callable[[], Collections],
        workers: Workers,
        send: Send,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._documents, self._collections, self._send = documents, collections, send
        self._task = Task(workers, self)
        self._task.finished.connect(self._take)

    def open(self, entry: StoredRepertoire) -> None:
        self._entry = entry
        tabs = (tab for tab in self._documents.tabs if study_id(tab) == entry.study)
        if tab := next((tab for tab in tabs if home_of(tab) in (entry.home, Home())), None):
            self._send(Analyse(tab))
        else:
            self._task.start(_find(self._documents.library, entry))

    def _take(self, found: Loaded | StoredGame | None) -> None:
        if isinstance(found, StoredGame):
            self._send(Analyse(self._collections().document_for(found)))
        elif found and study_id(document := self._documents.document_for(found)) == self._entry.study:
            self._send(Analyse(document))
        elif record := sound_game(self._entry.pdn):
            self._send(Analyse(Document(record, record.root)))
