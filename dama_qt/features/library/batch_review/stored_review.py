"""Reviewing one stored game out of sight, and storing its marks."""

from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from dama_engine import DamaError
from dama_qt.base.disk import FileError
from dama_qt.database.collections import ChangeReport, Collections, GameRef, StoredGame
from dama_qt.document.document import Document
from dama_qt.document.open_documents import OpenDocuments
from dama_qt.game.engine_service import EngineService
from dama_qt.game.tags import is_played_here, read_ending
from dama_qt.pages.review.review import GameReview
from dama_qt.pages.review.saving import MarkWriter


class Omission(Enum):
    """Why a game got no marks."""

    IN_PROGRESS = auto()  # it can be played on, and marks would be help
    NO_MOVES = auto()
    UNUSABLE = auto()  # damaged, too long for more, or changed or removed meanwhile


class StoredReview(QObject):
    """A game that is open gets its marks in its tab, which stores them as it does any edit."""

    advanced = Signal()
    finished = Signal(object)  # the Report, an Omission, or the FileError for which nothing can be stored

    def __init__(self, collections: Collections, documents: OpenDocuments, engines: EngineService) -> None:
        super().__init__()
        self._collections, self._documents, self._engines = collections, documents, engines
        self._loading = engines.task(self)
        self._loading.finished.connect(self._judge)
        self._game: StoredGame | None = None
        self._review: GameReview | None = None
        self._writer: MarkWriter | None = None
        self._own: Document | None = None  # holds the loaded record
        self._tab: Document | None = None
        self._is_tab_borrowed = self._is_paused = self._is_stopped = False

    @property
    def share(self) -> float:
        return len(self._review.report.judgements) / self._review.plies if self._review else 0

    def start(self, ref: GameRef) -> None:
        self._loading.start(self._collections.load([ref]))

    def set_paused(self, is_paused: bool) -> None:
        self._is_paused = is_paused
        if self._review:
            self._review.set_shown(not is_paused)

    def stop(self) -> None:
        """Marks that are on their way to the disk still get there."""
        self._is_stopped = True
        self._loading.cancel()
        self.set_paused(True)
        if self._writer:
            self._writer.cancel()
        if self._tab and self._is_tab_borrowed:
            self._documents.close_tab(self._tab)

    def _judge(self, games: list[StoredGame] | FileError) -> None:
        if not isinstance(games, list) or not games or games[0].error:
            self.finished.emit(Omission.UNUSABLE)
        elif not (record := games[0].record).root.children:
            self.finished.emit(Omission.NO_MOVES)
        elif is_played_here(record) and not read_ending(record):
            self.finished.emit(Omission.IN_PROGRESS)
        else:
            self._game, self._own = games[0], Document(record)
            self._tab = self._open_tab()  # now, since an edit there may give the game another ref
            self._review = GameReview(self._own, self._engines, {}, self)
            self._review.changed.connect(self.advanced)
            self._review.finished.connect(self._write)
            self.set_paused(self._is_paused)

    def _open_tab(self) -> Document | None:
        assert self._game
        return next((tab for tab in self._documents.tabs if self._collections.ref_of(tab) == self._game.ref), None)

    def _write(self) -> None:
        assert self._game and self._review and self._own
        documents = self._documents
        if self._tab not in documents.tabs:
            self._tab = self._open_tab()
        if not self._tab and self._collections.ref_of(documents.in_play) == self._game.ref:
            if not read_ending(documents.in_play.record):
                self.finished.emit(Omission.IN_PROGRESS)
                return
            # The last game played is still on the board, and only a tab can take over its file.
            active, self._is_tab_borrowed = documents.active, True
            self._tab = documents.open(documents.in_play)
            documents.activate(active or self._tab)
        self._writer = MarkWriter(self._tab or self._own, self._engines, self)
        self._writer.finished.connect(self._store)
        self._writer.start(self._review.report.judgements)

    def _store(self, error: DamaError | None) -> None:
        assert self._game and self._review and self._own
        if error:
            self.finished.emit(Omission.UNUSABLE)
        elif self._tab and self._tab not in self._documents.tabs:  # closed while the marks were written
            self._write()
        elif self._tab or not self._own.can_undo:  # the same marks again change nothing
            self.finished.emit(self._review.report)
        else:
            self._collections.replace([self._game], self._take_outcome)

    def _take_outcome(self, outcome: ChangeReport | FileError) -> None:
        if self._is_stopped:
            return
        assert self._review
        if not isinstance(outcome, ChangeReport):
            self.finished.emit(outcome)
        elif outcome.kept:  # it has been opened meanwhile
            self._write()
        else:
            self.finished.emit(self._review.report if outcome.count else Omission.UNUSABLE)
