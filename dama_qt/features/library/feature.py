"""The Games page, and the commands that open, import and save games."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMainWindow

from dama_qt.base.jobs import Workers
from dama_qt.base.player_progress import PlayerProgress
from dama_qt.document.open_documents import OpenDocuments
from dama_qt.pages.feature import PageFeature
from dama_qt.pages.page import Page, Screen
from dama_qt.pages.requests import AddToCollection, FindPosition, OpenCollection, OpenFiles, Request, Send
from dama_qt.ui.commands import CommandGroup, Menu
from dama_qt.ui.presentation import Presentation

if TYPE_CHECKING:
    from dama_qt.database.collections import Collections
    from dama_qt.database.index_service import IndexService
    from dama_qt.features.library.changes import Changes
    from dama_qt.features.library.games import Games
    from dama_qt.features.library.importer import Importer
    from dama_qt.features.library.opener import Opener


class Library(PageFeature):
    icon_name = "library"
    takes = (OpenFiles, OpenCollection, FindPosition, AddToCollection)

    def __init__(
        self,
        documents: OpenDocuments,
        collections: Callable[[], "Collections"],
        index: Callable[[], "IndexService"],
        workers: Workers,
        progress: PlayerProgress,
        presentation: Presentation,
        screen: Screen,
        send: Send,
    ) -> None:
        super().__init__()
        self._documents, self._workers, self._presentation = documents, workers, presentation
        self._progress, self._screen, self._send = progress, screen, send
        self._collections, self._index = collections, index

    @cached_property
    def importer(self) -> "Importer":
        from dama_qt.features.library.importer import Importer

        importer = Importer(self._collections(), self._index(), self._workers, self._screen)
        importer.began.connect(self.page_wanted)
        importer.ended.connect(self._show_imported)
        return importer

    @cached_property
    def opener(self) -> "Opener":
        from dama_qt.features.library.opener import Opener

        documents, collections, presentation = self._documents, self._collections(), self._presentation
        return Opener(documents, collections, self._workers, presentation, self._screen, self._send, self.importer)

    @cached_property
    def games(self) -> "Games":
        from dama_qt.features.library.games import Games

        return Games(self._collections(), self._index(), self._workers, self._progress)

    @cached_property
    def changes(self) -> "Changes":
        from dama_qt.features.library.changes import Changes

        return Changes(self.games, self._workers, self._screen, self._send)

    def title(self) -> str:
        return self.tr("Games")

    def make_page(self) -> Page:
        from dama_qt.features.library.page import GamesPage

        return GamesPage(self.games, self.changes, self.opener, self.importer, self._presentation, self._send)

    def make_commands(self, window: QMainWindow) -> list[CommandGroup]:
        from dama_qt.features.library.collection_commands import CollectionCommands
        from dama_qt.features.library.file_commands import FileCommands
        from dama_qt.features.library.position_command import PositionCommand
        from dama_qt.features.library.saver import Saver

        settings = self._presentation.settings
        saving = Saver(self._documents, settings, self._screen).actions
        self._collecting = CollectionCommands(self._collections(), settings, self._screen, self._send)
        return [
            CommandGroup(Menu.GAME, [PositionCommand(self._screen, self._send).action], order=70),
            CommandGroup(Menu.FILE, FileCommands(self, settings, self._screen).actions, order=10),
            CommandGroup(Menu.FILE, saving + self._collecting.actions, order=20),
        ]

    def confirm_quit(self) -> bool:
        return "importer" not in vars(self) or self.importer.confirm_quit()

    def take(self, request: Request) -> None:
        match request:
            case OpenCollection(name, game):
                self.games.show_collection(name, game)
            case AddToCollection():
                self._collecting.ask_where()
            case FindPosition():
                self.games.find_position(request)
            case OpenFiles((path,)):
                self.opener.open(path)
            case OpenFiles(paths):
                self.opener.cancel()  # the system hands over files one by one, and the first did not wait
                self.importer.start(paths)

    def _show_imported(self, name: str) -> None:
        if name:
            self.games.show_collection(name)
