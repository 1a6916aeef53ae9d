"""The Learn page, its commands, and the ways into it."""

from PySide6.QtWidgets import QMainWindow, QStackedWidget

from dama_qt.app.controller import Controller
from dama_qt.app.page_bar import Pages
from dama_qt.app.stage import Stage
from dama_qt.app.workspace import Workspace
from dama_qt.base.settings import Setting
from dama_qt.features.analysis.positions import Positions
from dama_qt.features.guide.commands import Help
from dama_qt.features.learn.course import Course, Phase
from dama_qt.features.learn.lessons import all_lessons
from dama_qt.features.learn.overview import Overview
from dama_qt.features.learn.page import LessonPage
from dama_qt.features.learn.welcome import Welcome
from dama_qt.features.play.page import PlayPage
from dama_qt.pages.excerpt import Excerpt

OFFERED = Setting("lessons.offered", False)


class Learning(Controller):
    def __init__(
        self, workspace: Workspace, stage: Stage, pages: Pages, positions: Positions, help_: Help, window: QMainWindow
    ) -> None:
        super().__init__(window)
        self._settings, self._session = workspace.settings, workspace.session
        self._stage, self._pages = stage, pages
        self.course = course = Course(workspace, self)
        self.overview = Overview(workspace, course)
        self.page = LessonPage(workspace, course)
        self.welcome: Welcome | None = None
        self._tab = QStackedWidget()
        self._tab.addWidget(self.overview)
        self._tab.addWidget(self.page)
        self.leave = self.action(self.tr("All lessons"), self._leave, "L", icon_name="learn")
        self.hint = self.action(self.tr("Hint"), course.hint, "H", icon_name="hint")
        self.start_over = self.action(self.tr("Start over"), course.start_over, "R", icon_name="again")
        self.onward = self.action(self.tr("Go on"), course.go_on, "N")
        commands = [self.leave, self.hint, self.start_over, self.onward]
        for action in commands:
            action.setAutoRepeat(False)
        self.page.panel.add_actions(commands[:-1], self.onward)
        self.page.addActions(commands)
        pages.add(self._tab, commands)
        stage.add(self.page)
        positions.follow(self.page, self._excerpt, course.changed)
        course.opened.connect(self._turn)
        course.changed.connect(self._refresh)
        help_.lesson_asked.connect(self.open)
        workspace.first_start.connect(self._offer)

    def open(self, key: str) -> None:
        self.course.open(next(lesson for lesson in all_lessons() if lesson.key == key))
        self._pages.show_page(self._tab)

    def _excerpt(self) -> Excerpt | None:
        game = self.course.node.game
        return Excerpt(self.course.exercise.start, game, game) if self.course.lesson else None

    def _leave(self) -> None:
        self.course.open(None)

    def _turn(self) -> None:
        self._tab.setCurrentWidget(self.page if self.course.lesson else self.overview)

    def _refresh(self) -> None:
        self.hint.setEnabled(self.course.phase != Phase.SOLVED and not self.course.is_barred)
        if self.course.awaits_move and self.page.panel.isAncestorOf(self.window.focusWidget()):
            self.page.board.setFocus()

    def _offer(self) -> None:
        page = self._stage.page
        if self._settings.get(OFFERED) or not isinstance(page, PlayPage) or self._session.record.end.game.plies:
            return
        self._settings.set(OFFERED, True)
        self.welcome = Welcome(page.panel.moves)
        self.welcome.accept.clicked.connect(self._accept)
        self.welcome.show()
        self._session.changed.connect(self._give_way)

    def _accept(self) -> None:
        if self.welcome:
            self.welcome.hide()
        self.open(all_lessons()[0].key)

    def _give_way(self) -> None:
        if self.welcome and (self._session.record.end.game.plies or self._session.remote or self._session.ending):
            self.welcome.hide()
