"""Asking the book or the games about the position on show, off the main thread. No widgets."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from dama_engine import Game
from dama_qt.base.jobs import JobRunner, job_of
from dama_qt.database.index_service import IndexService
from dama_qt.database.query import Query
from dama_qt.features.analysis.explorer.book import BookPage, look_up_book
from dama_qt.features.analysis.explorer.games import GamesPage, look_up_games
from dama_qt.game.engine_service import EngineService
from dama_qt.ui.wording import error_text

_UPDATE_DELAY_MS = 2000  # every move tried in a study changes its file, and the index need not follow each
_STEPS_BEFORE_PROGRESS = 5  # about a second

_Call = tuple[Callable[..., object], tuple[object, ...]]


class _LatestJob(QObject):
    """A job that is run again only when its arguments have changed.

    A count cannot be stopped, so the next waits for it: a key held down must not start a count for every move.
    """

    answered = Signal(object)

    def __init__(self, runner: JobRunner) -> None:
        super().__init__(runner)
        self._runner = runner
        self._wanted: _Call | None = None
        self._running: _Call | None = None
        runner.answered.connect(self._take)

    def ask(self, function: Callable[..., object], *arguments: object) -> None:
        if (function, arguments) != self._wanted:
            self._wanted = function, arguments
            if not self._runner.is_busy:
                self._run()

    def forget(self) -> None:
        self._wanted = None

    def _run(self) -> None:
        self._running = self._wanted
        if self._running:
            function, arguments = self._running
            self._runner.ask(job_of(function, *arguments))

    def _take(self, answer: object) -> None:
        if self._running == self._wanted:
            self.answered.emit(answer)
        else:
            self._run()


class Lookup(QObject):
    """The last answer stays until the next arrives, so that the lists never blink. Only the latest one does arrive."""

    changed = Signal()
    names_found = Signal(object)  # of the players in the games last asked about

    def __init__(self, index: IndexService, engines: EngineService, parent: QObject) -> None:
        super().__init__(parent)
        self.page: BookPage | GamesPage | None = None
        self.index_text = ""  # why the games may not all be counted
        self._index = index
        self._is_following = self._is_read = False
        self._steps = 0  # of the update under way
        self._page, self._names = _LatestJob(engines.runner(self)), _LatestJob(engines.runner(self))
        self._page.answered.connect(self._take)
        self._names.answered.connect(self.names_found)
        self._update_timer = QTimer(self, singleShot=True, interval=_UPDATE_DELAY_MS)
        self._update_timer.timeout.connect(index.update)
        index.stale.connect(self._note_stale)
        index.advanced.connect(self._note_share)
        index.updated.connect(self._note_updated)
        index.failed.connect(self._note_failure)

    def ask_book(self, game: Game) -> None:
        self._stop_following()
        self._page.ask(look_up_book, game)

    def ask_games(self, game: Game, query: Query) -> None:
        if not self._is_following:
            self._is_following = True
            self._index.update()
        if self._is_read:
            catalogue = self._index.catalogue
            self._page.ask(look_up_games, game, catalogue, query)
            self._names.ask(catalogue.players, query.collection)
        else:  # or it would say that no game gets here
            self._page.forget()
            self.page = None

    def forget(self) -> None:
        self._stop_following()
        self._page.forget()
        self.page = None

    def _stop_following(self) -> None:
        self._is_following, self.index_text = False, ""
        self._update_timer.stop()

    def _take(self, page: BookPage | GamesPage) -> None:
        self.page = page
        self.changed.emit()

    def _note_stale(self) -> None:
        if self._is_following:
            self._update_timer.start()

    def _note_share(self, share: float) -> None:
        self._steps += 1
        if self._steps > _STEPS_BEFORE_PROGRESS or not self._is_read:
            self._tell(self.tr("Reading the games… {percent}%").format(percent=int(100 * share)))

    def _note_updated(self) -> None:
        self._is_read, self._steps = True, 0
        self._tell("")

    def _note_failure(self, error: OSError) -> None:
        self._tell(self.tr("The games could not be read: {cause}.").format(cause=error_text(error)))

    def _tell(self, text: str) -> None:
        if self._is_following:
            self.index_text = text
            self.changed.emit()
