"""The main window, which only assembles."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QToolBar

from dama_qt.app.page_bar import Pages
from dama_qt.app.stage import Stage
from dama_qt.app.step_commands import Browsing
from dama_qt.app.view_commands import View
from dama_qt.app.workspace import Workspace
from dama_qt.features.library.file_commands import Files
from dama_qt.features.online.away_clock import AwayClock
from dama_qt.features.online.commands import Online
from dama_qt.features.play.coach_commands import Coaching
from dama_qt.features.play.commands import GameCommands
from dama_qt.features.play.page import PlayPage
from dama_qt.ui.icons import icon
from dama_qt.ui.zoom import set_zoom, zoom_for, zoom_newcomers


class MainWindow(QMainWindow):
    def __init__(self, workspace: Workspace, show_early: Callable[["MainWindow"], None] | None = None) -> None:
        """show_early is called once the Play page can be drawn, before the rest is imported and built."""
        super().__init__()
        self._session = workspace.session
        self._build_first_frame(workspace)
        if show_early:
            show_early(self)
        self._build_the_rest(workspace)
        self._fill_menus()
        self.commands.offers.give_way_to(self.findChildren(QAction))
        if self.isVisible():
            for top in self.menuBar(), self.play.panel:
                zoom_newcomers(top)
            self.play.turned.emit()  # for those who were not there when it was shown

    def closeEvent(self, event: QCloseEvent) -> None:
        self._session.pause()  # so that the time spent on this move is saved
        self.view.store_geometry()
        super().closeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for bar in self.menuBar(), *self.pages.findChildren(QToolBar):
            set_zoom(bar, zoom_for(event.size()))

    def _build_first_frame(self, workspace: Workspace) -> None:
        """What is seen first, and whatever must not miss a move or a failed save while that is drawn."""
        self.pages = Pages()
        self.setCentralWidget(self.pages)  # while empty, because a new parent restyles every child
        self.play = PlayPage(workspace)
        self._stage = Stage([self.play], self)
        self.commands = commands = GameCommands(workspace, self.play, self)
        self.online = Online(workspace, self)
        self.browsing = Browsing(self._stage, {self.play: workspace.session}, self)
        self.view = View(workspace, self._stage, self)
        self.files = Files(workspace, self)
        self.coaching = Coaching(workspace, self.play, self)
        self._steps = [self.view.flip, *self.browsing.steps, self.view.mute]
        self.play.panel.add_steps(self._steps)
        self.play.panel.add_commands(commands.in_game, [commands.new_game, self.online.invite, self.online.join])
        self.play.panel.banner.add_buttons(self.online.go_on, self.online.join)
        for icon_name, title in (
            ("play", self.tr("Play")),
            ("learn", self.tr("Learn")),
            ("puzzle", self.tr("Puzzles")),
            ("library", self.tr("Games")),
            ("review", self.tr("Review")),
            ("study", self.tr("Study")),
            ("board", self.tr("Set up")),
        ):
            self.pages.add_tab(icon(icon_name), title)
        self.pages.add(self.play, [*commands.in_game, commands.rematch])
        self.away_clock = AwayClock(workspace.session)
        self.away_clock.follow(self.play, self.pages.add_under_tabs(self.away_clock))
        self._session.started.connect(self._show_game)
        workspace.online.met.connect(self._show_game)
        self._file_menu = self.menuBar().addMenu(self.tr("&File"))
        self.view.restore_geometry()
        self.play.board.setFocus()

    def _build_the_rest(self, workspace: Workspace) -> None:
        from dama_qt.app.access_commands import Access
        from dama_qt.features.analysis.live.commands import Analysing
        from dama_qt.features.analysis.positions import Positions
        from dama_qt.features.analysis.review.commands import Reviewing
        from dama_qt.features.analysis.set_up.page import EditorPage
        from dama_qt.features.analysis.study.commands import Studying
        from dama_qt.features.analysis.study.page import StudyPage
        from dama_qt.features.guide.commands import Help
        from dama_qt.features.learn.commands import Learning
        from dama_qt.features.library.commands import Games
        from dama_qt.features.puzzles.commands import Puzzles
        from dama_qt.features.settings.languages import Languages
        from dama_qt.features.share.commands import Sharing

        stage = self._stage
        self.study = StudyPage(workspace)
        self.editor = EditorPage(workspace.appearance)
        stage.add(self.study)
        stage.add(self.editor)
        self.browsing.add(self.study, self.study.study)
        self.studying = studying = Studying(workspace, self.study, self)
        self.positions = positions = Positions(workspace, stage, self.pages, self.study, self.editor, self)
        self.sharing = Sharing(workspace, stage, self)
        self.help = Help(workspace, self)
        self.analysing = Analysing(workspace, self.study, self)
        self.access = Access(workspace, stage, self)
        self.languages = Languages(workspace, self)

        # The pages, in the order of their tabs.
        self.learning = Learning(workspace, stage, self.pages, positions, self.help, self)
        self.puzzles = Puzzles(workspace, stage, self.pages, self.browsing, positions, self)
        self.games = Games(workspace, self.files, self.pages, self)
        self.reviewing = Reviewing(workspace, stage, self.pages, self.browsing, self.games, self)
        self.pages.add(self.study, studying.on_page + self.analysing.on_page)
        self.pages.add(self.editor, [])

        self.play.panel.end.add_buttons(self.commands.rematch, self.reviewing.review)
        share = self.sharing.button
        edits = [studying.promote, studying.delete, studying.restore, share]
        self.study.panel.add_actions(studying.details, self._steps, edits, positions.play_on)
        self.editor.panel.add_actions([self.view.flip, share], positions.study_position, positions.play_on)
        self.editor.draft.changed.connect(self.sharing.refresh)
        self.reviewing.mistakes_found.connect(self.puzzles.remember)
        self.reviewing.retry_asked.connect(self.puzzles.try_again)
        self.puzzles.review_asked.connect(self.reviewing.review.trigger)

    def _fill_menus(self) -> None:
        bar = self.menuBar()
        self._file_menu.addAction(self.commands.new_game)
        self.files.fill(self._file_menu)
        game = bar.addMenu(self.tr("&Game"))
        self.commands.fill(game)
        self.coaching.fill(game)
        self.online.fill(bar.addMenu(self.tr("&Online")))
        study = bar.addMenu(self.tr("&Study"))
        self.reviewing.fill(study)
        self.positions.fill(study)
        self.analysing.fill(study)
        self.studying.fill(study)
        self.sharing.fill(bar.addMenu(self.tr("Sh&are")))
        view = bar.addMenu(self.tr("&View"))
        view.addActions(self.browsing.steps)
        view.addSeparator()
        self.view.fill(view)
        self.languages.fill(view)
        self.access.fill(view)
        self.help.fill(bar.addMenu(self.tr("&Help")), self.access.keys)

    def _show_game(self) -> None:
        self.pages.show_page(self.play)
