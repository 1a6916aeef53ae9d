"""The search of the library and the game chosen in it, apart from any window."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from dama_engine import Position
from dama_qt.base.disk import FileError, profile_queue
from dama_qt.base.jobs import JobRunner, Task, Workers, job_of
from dama_qt.base.player_progress import PlayerProgress
from dama_qt.document.open_documents import OpenDocuments
from dama_qt.features.library.index import Found, Index, Query
from dama_qt.features.library.rows import read_record
from dama_qt.features.library.search_bar import Search
from dama_qt.pages.player_names import shown_name

_PROGRESS_BETWEEN_SEARCHES = 0.2


class Games(QObject):
    stale = Signal()  # the files have changed. Only a page on show asks for `update`, so play never pays for the index
    advanced = Signal(float)  # of the index
    found = Signal(object)  # Found or OSError
    previewed = Signal(object)  # the chosen game's Record, or None
    search_cleared = Signal()
    failed = Signal(str, object)  # a sentence with a place for the cause, and the error

    def __init__(
        self,
        documents: OpenDocuments,
        workers: Workers,
        progress: PlayerProgress,
        position_seen: Callable[[], Position],
    ) -> None:
        super().__init__()
        self._documents, self._progress, self._position_seen = documents, progress, position_seen
        self._index = Index(documents.library)
        self.folder = documents.library.folder
        self.search, self.query = Search(), Query()
        self.chosen = ""  # a file's name
        self.wanted = ""  # the one to choose as soon as it is listed
        self.deleted: list[tuple[Path, Path]] = []  # where each is, and where it was
        self._deleting: set[Path] = set()  # still listed, so a second click must not ask again
        self._searched_at = -1.0
        self._updating = Task(workers, self)
        self._updating.advanced.connect(self._take_progress)
        self._updating.finished.connect(self._take_update)
        self._searching, self._previewing = JobRunner(workers, self), JobRunner(workers, self)
        self._searching.answered.connect(self._take_found)
        self._previewing.answered.connect(self.previewed)
        documents.stored.connect(self.stale)
        progress.switched.connect(self.stale)
        progress.players_changed.connect(self.stale)

    def update(self) -> None:
        self._searched_at = -1.0
        self._updating.start(self._index.update())

    def look_for(self, search: Search) -> None:
        self.search, self.query = search, replace(search.query(self._position_seen()), player=self._progress.player)
        self._searching.ask(job_of(self._index.search, self.query))

    def player_names(self) -> dict[str, str]:
        return {file.player: shown_name(self._progress, file) for file in self._progress.everyone()}

    def choose(self, name: str) -> None:
        self.chosen = name
        if name:
            self._previewing.ask(job_of(read_record, self._documents.library, self.folder / name))
        else:
            self._previewing.cancel()
            self.previewed.emit(None)

    def show_imported(self, name: str) -> None:
        self.search = Search()
        self.search_cleared.emit()
        self._follow_files(name)

    def delete(self) -> None:
        """Its tab is closed. The game in play stays on the board, and its next move stores it again."""
        path = self.folder / self.chosen
        if self.chosen and path not in self._deleting:
            self._deleting.add(path)
            profile_queue.submit(partial(self._documents.library.delete, path), partial(self._take_deletion, path))

    def undo_delete(self) -> None:
        if self.deleted:
            profile_queue.submit(partial(self._documents.library.restore, *self.deleted.pop()), self._take_restoration)

    def _take_deletion(self, path: Path, result: Path | FileError) -> None:
        if isinstance(result, Path):
            self.deleted.append((result, path))
            for tab in self._documents.tabs:
                if tab.file and tab.file.path == path:
                    self._documents.close_tab(tab)
        else:
            self.failed.emit(self.tr("The game was not deleted: {cause}."), result)
        self._follow_files()

    def _take_restoration(self, result: Path | FileError) -> None:
        if not isinstance(result, Path):
            self.failed.emit(self.tr("The game could not be brought back: {cause}."), result)
        self._follow_files(result.name if isinstance(result, Path) else "")

    def _follow_files(self, wanted: str = "") -> None:
        self.wanted = wanted
        self._searching.cancel()
        self.stale.emit()

    def _take_progress(self, share: float) -> None:
        if share > self._searched_at + _PROGRESS_BETWEEN_SEARCHES:
            self._searched_at = share
            self.look_for(self.search)
        self.advanced.emit(share)

    def _take_update(self, error: OSError | None) -> None:
        if error:
            self._searching.cancel()
            self.found.emit(error)
        else:
            self.look_for(self.search)

    def _take_found(self, found: Found | OSError) -> None:
        if isinstance(found, OSError) or found.total or not self._updating.is_busy:
            self.found.emit(found)
        if not self._updating.is_busy:
            self.wanted = ""
            self._deleting.clear()
