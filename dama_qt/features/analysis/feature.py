"""The Analysis place: review, study and set-up, with a tab for each open document."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMainWindow

from dama_qt.base.player_progress import PlayerProgress
from dama_qt.document.open_documents import OpenDocuments
from dama_qt.features.analysis.explorer.source import follow_renaming
from dama_qt.game.engine_service import EngineService
from dama_qt.game.session import Session
from dama_qt.pages.feature import PageFeature
from dama_qt.pages.page import Page
from dama_qt.pages.requests import Analyse, EnterGame, FollowRenaming, Request, Review, Send, SetUpPosition
from dama_qt.ui.commands import CommandGroup, Menu, command
from dama_qt.ui.presentation import Presentation

if TYPE_CHECKING:
    from dama_qt.database.collections import Collections
    from dama_qt.database.index_service import IndexService
    from dama_qt.features.analysis.entry.entries import Entries
    from dama_qt.features.analysis.tabs import Tabs


class Analysis(PageFeature):
    takes = Analyse, Review, SetUpPosition, EnterGame, FollowRenaming
    icon_name = "review"

    def __init__(
        self,
        session: Session,
        documents: OpenDocuments,
        engines: EngineService,
        collections: Callable[[], "Collections"],
        database: Callable[[], "IndexService"],
        progress: PlayerProgress,
        presentation: Presentation,
        send: Send,
    ) -> None:
        super().__init__()
        self._session, self._documents, self._engines = session, documents, engines
        self._collections, self._database, self._progress = collections, database, progress
        self._presentation, self._send = presentation, send

    @cached_property
    def tabs(self) -> "Tabs":
        from dama_qt.features.analysis.tabs import Tabs

        return Tabs(
            self._session,
            self._documents,
            self._engines,
            self._collections(),
            self._database(),
            self._progress,
            self._send,
            self,
        )

    @cached_property
    def entries(self) -> "Entries":
        from dama_qt.features.analysis.entry.entries import Entries

        return Entries(self._documents, self._collections(), self._presentation.settings, self._send, self)

    def title(self) -> str:
        return self.tr("Analysis")

    def make_page(self) -> Page:
        from dama_qt.features.analysis.page import AnalysisPage

        return AnalysisPage(self.tabs, self.entries, self._presentation)

    def make_commands(self, window: QMainWindow) -> list[CommandGroup]:
        enter = command(window, self.tr("&Enter a Game"), lambda: self._send(EnterGame()), icon_name="edit")
        return [CommandGroup(Menu.FILE, [enter], order=15)]

    def take(self, request: Request) -> None:
        match request:
            case Analyse(document, with_engine):
                self.tabs.study(document, with_engine=with_engine)
            case Review(document):
                self.tabs.review(document)
            case EnterGame(collection, text, replaces):
                self.entries.open(collection, text, replaces)
            case FollowRenaming(old, new):
                self.entries.follow_renaming(old, new)
                follow_renaming(self._presentation.settings, old, new)
            case SetUpPosition(position, rules):
                self.tabs.set_up(position, rules)
