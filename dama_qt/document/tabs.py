"""The documents in tabs. Each has a bookmark in `tabs`, locked against other running copies."""

from collections.abc import Callable, Iterator
from pathlib import Path

from PySide6.QtCore import QTimer

from dama_qt.base.disk import next_serial
from dama_qt.base.journal import Journal
from dama_qt.document.autosave import Autosave
from dama_qt.document.bookmark import Bookmark, read_bookmark
from dama_qt.document.document import Document
from dama_qt.document.library_folder import LibraryFile, LibraryFolder
from dama_qt.document.tree import place_of

_CURSOR_DELAY_MS = 500


class Tab(Autosave):
    """Also remembers how the document was being looked at."""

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
        bookmark.is_scratch = self.document.is_scratch
        return bookmark


class Tabs:
    def __init__(self, library: LibraryFolder, journal: Journal, start: Callable[[Tab], object]) -> None:
        """`start` is called with each new tab."""
        self._library, self._journal, self._start = library, journal, start
        self._tabs: list[Tab] = []

    def __iter__(self) -> Iterator[Tab]:
        return iter(self._tabs)

    @property
    def active(self) -> Tab | None:
        return max(self, key=lambda tab: tab.shown_at, default=None)

    def of(self, document: Document) -> Tab | None:
        return next((tab for tab in self if tab.document is document), None)

    def writing(self, file: LibraryFile | None) -> Tab | None:
        return next((tab for tab in self if tab.writes(file)), None)

    def activate(self, tab: Tab) -> None:
        tab.shown_at = self._next_shown_at()
        tab.write_bookmark()

    def add(self, document: Document) -> Tab:
        shown_at = self._next_shown_at()
        bookmark = self._library.profile / "tabs" / f"{shown_at:020}.json"
        self._library.locks.take(bookmark.name)
        return self._append(document, bookmark, shown_at)

    def remove(self, tab: Tab) -> None:
        self._tabs.remove(tab)
        self._journal.write(tab.bookmark, b"")
        self._library.unlock_after_saves(tab.bookmark)

    def resume(self) -> None:
        """Bring back the tabs that no running copy has."""
        for path in sorted(self._library.profile.glob("tabs/*.json")):
            if not self._library.locks.take(path.name):
                continue
            bookmark = read_bookmark(self._library.disk, path)
            if bookmark and (document := bookmark.document(self._library)):
                self._append(document, path, bookmark.shown_at, bookmark.mode)
                continue
            if bookmark and bookmark.file and not bookmark.pdn:  # the game has been deleted
                self._journal.write(path, b"")
            self._library.locks.release(path.name)

    def _append(self, document: Document, bookmark: Path, shown_at: int, mode: str = "") -> Tab:
        self._tabs.append(tab := Tab(document, bookmark, self._library, self._journal))
        tab.shown_at, tab.mode = shown_at, mode
        self._start(tab)
        return tab

    def _next_shown_at(self) -> int:
        return max([next_serial(), *(tab.shown_at + 1 for tab in self)])
