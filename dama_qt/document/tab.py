"""The autosave of a document in a tab, which also remembers how it was being looked at."""

from pathlib import Path

from PySide6.QtCore import QTimer

from dama_qt.base.journal import Journal
from dama_qt.document.autosave import Autosave
from dama_qt.document.bookmark import Bookmark
from dama_qt.document.document import Document
from dama_qt.document.library_folder import LibraryFolder
from dama_qt.document.tree import place_of

_CURSOR_DELAY_MS = 500


class Tab(Autosave):
    is_in_play = False

    def __init__(self, document: Document, bookmark: Path, library: LibraryFolder, journal: Journal) -> None:
        super().__init__(document, bookmark, library, journal)
        self.shown_at, self.mode = 0, ""
        self._cursor_timer = QTimer(self, singleShot=True, interval=_CURSOR_DELAY_MS)
        self._cursor_timer.timeout.connect(self.write_bookmark)
        document.changed.connect(self._cursor_timer.start)

    def close(self) -> None:
        if self._cursor_timer.isActive():
            self.write_bookmark()
        self.document.changed.disconnect(self._cursor_timer.start)
        super().close()

    def _make_bookmark(self) -> Bookmark:
        self._cursor_timer.stop()
        bookmark = super()._make_bookmark()
        bookmark.cursor, bookmark.is_flipped = place_of(self.document.current), self.document.is_flipped
        bookmark.shown_at, bookmark.mode = self.shown_at, self.mode
        return bookmark
