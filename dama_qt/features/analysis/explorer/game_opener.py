"""Opening a listed game in a tab, at the position that was being explored."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from dama_engine.openings import Visit
from dama_qt.base.disk import FileError
from dama_qt.database.collections import GameRef, StoredGame
from dama_qt.features.analysis.tabs import Tabs
from dama_qt.ui.toast import Toast
from dama_qt.ui.wording import error_text


class GameOpener(QObject):
    def __init__(self, tabs: Tabs, page: QWidget) -> None:
        super().__init__(page)
        self._tabs, self._toast = tabs, Toast(page)
        self._visit = Visit(0, False)
        self._loading = tabs.engines.task(self)
        self._loading.finished.connect(self._take)

    def open(self, ref: GameRef, visit: Visit | None) -> None:
        self._visit = visit or Visit(0, False)
        self._loading.start(self._tabs.collections.load([ref]))

    def _take(self, games: list[StoredGame] | FileError) -> None:
        tabs = self._tabs
        if not isinstance(games, list):
            self._toast.tell(self.tr("The game could not be opened: {cause}.").format(cause=error_text(games)))
            return
        tabs.study(tabs.collections.document_for(games[0]))
        tabs.show_ply(min(self._visit.ply, tabs.current.review.plies))
        if self._visit.is_mirrored:
            self._toast.tell(self.tr("This game has the mirror image of the position."))
