"""The main window, which only assembles."""

from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow

from dama_qt.controllers.browsing import Browsing
from dama_qt.controllers.files import Files
from dama_qt.controllers.game_commands import GameCommands
from dama_qt.controllers.help import Help
from dama_qt.controllers.view import View
from dama_qt.icons import icon
from dama_qt.pages import Pages
from dama_qt.play.page import PlayPage
from dama_qt.workspace import Workspace


class MainWindow(QMainWindow):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._session = workspace.session
        self.play = PlayPage(workspace)
        self.files = Files(workspace, self)
        self.commands = GameCommands(workspace, self.play, self)
        self.browsing = Browsing(workspace.session, self)
        self.view = View(workspace, self.play, self)
        self.help = Help(workspace, self)

        self.play.panel.add_steps([self.view.flip, *self.browsing.steps, self.view.mute])
        self.play.panel.add_commands(self.commands.in_game, self.commands.new_game)
        self.pages = Pages()
        play_commands = [*self.commands.in_game, self.commands.rematch, *self.browsing.steps, self.view.flip]
        self.pages.add(self.play, icon("play"), self.tr("Play"), play_commands)
        self.setCentralWidget(self.pages)
        self._session.started.connect(self._show_game)
        self._add_menus()
        self.view.restore_geometry()
        self.play.board.setFocus()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.view.store_geometry()
        super().closeEvent(event)

    def _add_menus(self) -> None:
        bar = self.menuBar()
        file = bar.addMenu(self.tr("&File"))
        file.addAction(self.commands.new_game)
        self.files.fill(file)
        self.commands.fill(bar.addMenu(self.tr("&Game")))
        view = bar.addMenu(self.tr("&View"))
        view.addActions(self.browsing.steps)
        view.addSeparator()
        self.view.fill(view)
        self.help.fill(bar.addMenu(self.tr("&Help")))

    def _show_game(self) -> None:
        self.pages.show_page(self.play)
