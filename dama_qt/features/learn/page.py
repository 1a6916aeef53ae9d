"""The Learn page: the list of lessons, or one of them on the board."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedLayout, QWidget

from dama_qt.board.picture import Picture
from dama_qt.document.document import Document
from dama_qt.features.learn.attempt import LessonAttempt
from dama_qt.features.learn.course import Course
from dama_qt.features.learn.overview import Overview
from dama_qt.features.learn.panel import LessonPanel
from dama_qt.pages.exercise_page import ExercisePage
from dama_qt.pages.page import Page
from dama_qt.pages.requests import Send
from dama_qt.ui.commands import CommandGroup
from dama_qt.ui.presentation import Presentation


class LearnPage(Page):
    def __init__(self, course: Course, today: QWidget, presentation: Presentation, send: Send) -> None:
        super().__init__()
        self._course = course
        self.overview = Overview(course, today, presentation.appearance)
        self.lesson = LessonPage(course, presentation, send)
        self.board, self.panel = self.lesson.board, self.lesson.panel
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self.overview)
        self._stack.addWidget(self.lesson)
        self.lesson.changed.connect(self.changed)
        course.opened.connect(self._follow_course)
        self._follow_course()

    def commands(self) -> list[CommandGroup]:
        return self.lesson.commands() if self._course.lesson else []

    def document(self) -> Document | None:
        return self.lesson.document()

    def picture(self) -> Picture | None:
        return self.lesson.picture() if self._course.lesson else None

    def _follow_course(self) -> None:
        self._stack.setCurrentWidget(self.lesson if self._course.lesson else self.overview)
        self.changed.emit()


class LessonPage(ExercisePage):
    def __init__(self, course: Course, presentation: Presentation, send: Send) -> None:
        self.panel = LessonPanel(course)
        super().__init__(self.panel, self.panel.notice, course.stepper, presentation, send)
        self._course = course
        self._hint = self.make_command(self.tr("Hint"), self._give_hint, Qt.Key.Key_H, icon_name="hint")
        self._tools = [
            self.make_command(self.tr("All lessons"), lambda: course.open(None), Qt.Key.Key_L, icon_name="learn"),
            self._hint,
            self.make_command(self.tr("Start over"), course.start_over, Qt.Key.Key_R, icon_name="again"),
        ]
        self._onward = self.make_command(self.tr("Go on"), course.go_on, Qt.Key.Key_N)
        self.panel.add_actions(self._tools, self._onward)

    @property
    def attempt(self) -> LessonAttempt | None:
        return self._course.attempt

    def commands(self) -> list[CommandGroup]:
        return [*super().commands(), CommandGroup(None, [*self._tools, self._onward])]

    def refresh_panel(self) -> None:
        if attempt := self.attempt:
            self.panel.refresh(attempt)
            self.offer_position(self._course.allows_help)
            self._hint.setEnabled(not (attempt.is_over or attempt.is_barred))
            if attempt.takes_moves and self.panel.isAncestorOf(self.focusWidget()):
                self.board.setFocus()

    def _give_hint(self) -> None:
        if self.attempt:
            self.attempt.hint()
