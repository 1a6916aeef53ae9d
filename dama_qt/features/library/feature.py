"""The Games page, and the commands that open, import and save games."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMainWindow

from dama_engine import Position
from dama_qt.base.jobs import Workers
from dama_qt.base.player_progress import PlayerProgress
from dama_qt.document.open_documents import OpenDocuments
from dama_qt.pages.feature import PageFeature
from dama_qt.pages.page import Page, Screen
from dama_qt.pages.requests import OpenFiles, Request, Send
from dama_qt.ui.commands import CommandGroup, Menu
from dama_qt.ui.presentation import Presentation

if TYPE_CHECKING:
    from dama_qt.features.library.games import Games
    from dama_qt.features.library.importer import Importer
    from dama_qt.features.library.opener import Opener


class Library(PageFeature):
    icon_name = "library"
    takes = (OpenFiles,)

    def __init__(
        self,
        documents: OpenDocuments,
        workers: Workers,
        progress: PlayerProgress,
        presentation: Presentation,
        screen: Screen,
        send: Send,
    ) -> None:
        super().__init__()
        self._documents, self._workers, self._presentation = documents, workers, presentation
        self._progress, self._screen, self._send = progress, screen, send
        self._position_seen = Position.start()
        screen.changed.connect(self._note_position)

    @cached_property
    def importer(self) -> "Importer":
        from dama_qt.features.library.importer import Importer

        importer = Importer(self._documents.library, self._workers, self._screen)
        importer.began.connect(self.page_wanted)
        return importer

    @cached_property
    def opener(self) -> "Opener":
        from dama_qt.features.library.opener import Opener

        return Opener(self._documents, self._workers, self._presentation, self._screen, self._send, self.importer)

    @cached_property
    def games(self) -> "Games":
        from dama_qt.features.library.games import Games

        games = Games(self._documents, self._workers, self._progress, lambda: self._position_seen)
        self.importer.ended.connect(games.show_imported)
        return games

    def title(self) -> str:
        return self.tr("Games")

    def make_page(self) -> Page:
        from dama_qt.features.library.page import GamesPage

        return GamesPage(self.games, self.opener, self.importer, self._presentation)

    def make_commands(self, window: QMainWindow) -> list[CommandGroup]:
        from dama_qt.features.library.file_commands import FileCommands
        from dama_qt.features.library.saver import Saver

        settings = self._presentation.settings
        return [
            CommandGroup(Menu.FILE, FileCommands(self, settings, self._screen).actions, order=10),
            CommandGroup(Menu.FILE, Saver(self._documents, settings, self._screen).actions, order=20),
        ]

    def take(self, request: Request) -> None:
        assert isinstance(request, OpenFiles)
        if len(request.paths) == 1:
            self.opener.open(request.paths[0])
        else:
            self.opener.cancel()  # the system hands over files one by one, and the first did not wait
            self.importer.start(request.paths)

    def _note_position(self) -> None:
        page = self._screen.page
        if page.objectName() != "games" and (picture := page.picture()):
            self._position_seen = picture.position
