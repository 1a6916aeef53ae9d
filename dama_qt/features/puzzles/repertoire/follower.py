"""Carries the edits that are made in Analysis to the repertoires of every player."""

from functools import partial
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject

from dama_engine import Side
from dama_qt.base.disk import FileError, collections_queue
from dama_qt.base.player_progress import PlayerProgress
from dama_qt.document.document import Document
from dama_qt.document.open_documents import OpenDocuments
from dama_qt.pages.study_identity import Home, home_of, study_id

if TYPE_CHECKING:
    from dama_qt.features.puzzles.repertoire.stored import Repertoires


class StudyFollower(QObject):
    """A study in a new home has been moved there if it is stored nowhere else. Otherwise it is taken for a copy."""

    def __init__(self, documents: OpenDocuments, progress: PlayerProgress, parent: QObject) -> None:
        super().__init__(parent)
        self._documents, self._progress = documents, progress
        self._homes = WeakKeyDictionary[Document, Home]()  # before the next edit, which may go to a new file
        documents.tabs_changed.connect(self._watch_tabs)
        self._watch_tabs()

    def _watch_tabs(self) -> None:
        for document in set(self._documents.tabs).difference(self._homes):
            self._homes[document] = home_of(document)
            document.edited.connect(self._take_edit)

    def _take_edit(self) -> None:
        if document := next((tab for tab in self._documents.tabs if tab is self.sender()), None):
            earlier, self._homes[document] = self._homes[document], home_of(document)
            if study_id(document):
                self._follow(document, earlier)

    def _follow(self, document: Document, earlier: Home) -> None:
        from dama_qt.features.puzzles.repertoire.search import is_stored_elsewhere
        from dama_qt.features.puzzles.repertoire.stored import Repertoires

        home = home_of(document)
        for kept in map(Repertoires, self._progress.everyone()):
            for side, entry in kept.entries_of(document).items():
                if entry.home in (earlier, home):
                    kept.follow(document, side)
                else:
                    job = partial(is_stored_elsewhere, self._documents.library, entry.study, home, entry.home)
                    collections_queue.submit(job, partial(_follow_if_moved, kept, document, side))


def _follow_if_moved(kept: "Repertoires", document: Document, side: Side, is_copy: bool | FileError) -> None:
    if not is_copy:
        kept.follow(document, side)
