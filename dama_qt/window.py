"""The main window, which only assembles."""

from PySide6.QtGui import QAction, QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QToolBar

from dama_qt.controllers.browsing import Browsing
from dama_qt.controllers.endgames import Endgames
from dama_qt.controllers.files import Files
from dama_qt.controllers.game_commands import GameCommands
from dama_qt.controllers.games import Games
from dama_qt.controllers.help import Help
from dama_qt.controllers.online import Online
from dama_qt.controllers.positions import Positions
from dama_qt.controllers.sharing import Sharing
from dama_qt.controllers.studying import Studying
from dama_qt.controllers.view import View
from dama_qt.editor.page import EditorPage
from dama_qt.icons import icon
from dama_qt.online.away_clock import AwayClock
from dama_qt.pages import Pages
from dama_qt.play.page import PlayPage
from dama_qt.stage import Stage
from dama_qt.study.page import StudyPage
from dama_qt.workspace import Workspace
from dama_qt.zoom import set_zoom, zoom_for


class MainWindow(QMainWindow):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._session = workspace.session
        self.play = PlayPage(workspace)
        self.study = StudyPage(workspace)
        self.editor = EditorPage(workspace.appearance)
        self.pages = Pages()
        stage = Stage([self.play, self.study, self.editor], self)
        self.files = Files(workspace, self)
        self.commands = GameCommands(workspace, self.play, self)
        self.online = Online(workspace, self)
        self.browsing = Browsing(stage, {self.play: workspace.session, self.study: self.study.study}, self)
        self.studying = Studying(workspace, self.study, self)
        self.positions = Positions(workspace, stage, self.pages, self.study, self.editor, self)
        self.sharing = Sharing(workspace, stage, self)
        self.view = View(workspace, stage, self)
        self.endgames = Endgames(workspace, self)
        self.help = Help(workspace, self)

        self._add_pages()
        self.games = Games(workspace, self.files, self.pages, self)
        self.away_clock = AwayClock(workspace.session)
        self.away_clock.follow(self.play, self.pages.add_under_tabs(self.away_clock))
        self.setCentralWidget(self.pages)
        self._session.started.connect(self._show_game)
        workspace.online.met.connect(self._show_game)
        self._add_menus()
        self.commands.offers.give_way_to(self.findChildren(QAction))
        self.view.restore_geometry()
        self.play.board.setFocus()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._session.pause()  # so that the time spent on this move is saved
        self.view.store_geometry()
        super().closeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for bar in self.menuBar(), *self.pages.findChildren(QToolBar), self.endgames.strip:
            set_zoom(bar, zoom_for(event.size()))

    def _add_pages(self) -> None:
        commands, studying, positions, share = self.commands, self.studying, self.positions, self.sharing.button
        steps = [self.view.flip, *self.browsing.steps, self.view.mute]
        self.play.panel.add_steps(steps)
        self.play.panel.add_commands(commands.in_game, [commands.new_game, self.online.invite, self.online.join])
        self.play.panel.banner.add_buttons(self.online.go_on, self.online.join)
        self.play.panel.end.add_buttons(commands.rematch, positions.study_game)
        edits = [studying.promote, studying.delete, studying.restore, share]
        self.study.panel.add_actions(studying.details, steps, edits, positions.play_on)
        self.editor.panel.add_actions([self.view.flip, share], positions.study_position, positions.play_on)
        self.editor.draft.changed.connect(self.sharing.refresh)
        self.pages.add(self.play, icon("play"), self.tr("Play"), [*commands.in_game, commands.rematch])
        self.pages.add(self.study, icon("study"), self.tr("Study"), studying.on_page)
        self.pages.add(self.editor, icon("board"), self.tr("Set up"), [])

    def _add_menus(self) -> None:
        bar = self.menuBar()
        file = bar.addMenu(self.tr("&File"))
        file.addAction(self.commands.new_game)
        self.files.fill(file)
        game = bar.addMenu(self.tr("&Game"))
        self.commands.fill(game)
        game.addAction(self.endgames.offer)
        self.online.fill(bar.addMenu(self.tr("&Online")))
        study = bar.addMenu(self.tr("&Study"))
        self.positions.fill(study)
        self.studying.fill(study)
        self.sharing.fill(bar.addMenu(self.tr("Sh&are")))
        view = bar.addMenu(self.tr("&View"))
        view.addActions(self.browsing.steps)
        view.addSeparator()
        self.view.fill(view)
        self.help.fill(bar.addMenu(self.tr("&Help")))

    def _show_game(self) -> None:
        self.pages.show_page(self.play)
