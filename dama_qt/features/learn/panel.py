"""The column beside a lesson's board: the task, and the teacher's answer."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QIcon, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QButtonGroup, QSizePolicy, QWidget

from dama_qt.features.learn.attempt import LessonAttempt
from dama_qt.features.learn.course import Course
from dama_qt.features.learn.model import MOST_EXERCISES, Exercise
from dama_qt.features.learn.progress import MOST_STARS
from dama_qt.features.learn.stars import Stars, star_icon
from dama_qt.features.learn.words import group_name, lesson_text, notice_text
from dama_qt.pages.exercise import Phase
from dama_qt.ui.announcements import announce
from dama_qt.ui.icons import icon
from dama_qt.ui.layouts import column, row
from dama_qt.ui.widgets import Card, Label, Notice, push_button, restyle, scrolling_part, tool_row
from dama_qt.ui.zoom import text_scale, zoom_of

_STEP_ICON = 17
_PLAIN_HEIGHT = 600
_TEXT_SCALES = (1.0, 1.22, 1.65)  # of the usual size: at least, at the plain height, and at most


class LessonPanel(QWidget):
    def __init__(self, course: Course) -> None:
        super().__init__()
        self._course = course
        self.group = Label(muted=True)
        self.title = Label(wrap=True, heading=1.6)
        self.task = Label(wrap=True)
        self.verdict = Label(wrap=True, heading=1.4, centred=True)
        self.notice = Notice()
        self.stars = Stars(2.2)
        self.star_advice = Label(wrap=True, muted=True, centred=True)
        self.star_advice.setText(self.tr("For three stars, solve each exercise with no hint and no wrong move."))
        self.onward = push_button("")
        self.onward.setAutoDefault(True)  # so that Enter presses it
        self.steps = [push_button("") for _ in range(MOST_EXERCISES)]
        self._choice = QButtonGroup(self)
        self._choice.idClicked.connect(course.begin)
        steps = row(spacing=3)
        for place, button in enumerate(self.steps):
            button.setCheckable(True)
            button.setIconSize(QSize(_STEP_ICON, _STEP_ICON) * text_scale())
            button.setStyleSheet("padding: 5px 0;")
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            self._choice.addButton(button, place)
            steps.addWidget(button, 1)

        card = Card()
        question = self.group, self.title, 10, steps, 12, self.task
        answer = self.stars, self.verdict, 4, self.notice, 6, self.star_advice
        parts = column(*question, (None, 1), 8, *answer, (None, 1), on=card, margins=(16, 12, 16, 14), spacing=0)
        parts.setAlignment(self.stars, Qt.AlignmentFlag.AlignHCenter)
        self._column = column((scrolling_part(card), 1), on=self)

    def add_actions(self, tools: list[QAction], onward: QAction) -> None:
        self._column.addWidget(tool_row(tools, with_text=True))
        self._column.addWidget(self.onward)
        self.onward.clicked.connect(onward.trigger)
        self.onward.setToolTip(onward.toolTip())

    def resizeEvent(self, _event: QResizeEvent) -> None:
        """The teacher's few words grow with the card, faster than the rest of the window."""
        least, plain, most = _TEXT_SCALES
        scale = max(least, min(most, plain * self.height() / (_PLAIN_HEIGHT * zoom_of(self))))
        for label, extra in (self.task, 1.0), (self.notice, 1.0), (self.verdict, 1.15), (self.title, 1.3):
            font = label.font()
            font.setPointSizeF(self.group.fontInfo().pointSizeF() * scale * extra)
            label.setFont(font)

    def showEvent(self, _event: QShowEvent) -> None:
        announce(self, self.task.text())

    def refresh(self, attempt: LessonAttempt) -> None:
        course, lesson = self._course, self._course.lesson
        assert lesson
        self.group.setText(group_name(lesson.group))
        self.title.setText(lesson_text(lesson.title))
        if (task := lesson_text(attempt.exercise.task)) != self.task.text():
            self.task.setText(task)
            announce(self.task, task)
        for place, button in enumerate(self.steps):
            button.setVisible(place < len(lesson.exercises))
        for place, exercise in enumerate(lesson.exercises):
            self._mark_step(place, exercise)
        self.steps[course.place].setChecked(True)
        self.notice.show_text(notice_text(attempt))
        stars = course.progress.stars(lesson) if attempt.phase == Phase.SOLVED and course.is_last_exercise else 0
        self.stars.set_earned(stars)
        self.stars.setVisible(stars > 0)
        self.star_advice.setVisible(0 < stars < MOST_STARS)
        verdict, onward = self._words(attempt.phase)
        self.verdict.set_text_or_hide(verdict)
        self.onward.setText(onward)
        restyle(self.verdict, "danger", attempt.phase == Phase.WRONG)
        restyle(self.onward, "primary", bool(verdict))
        if verdict:
            self.onward.setFocus()

    def _mark_step(self, place: int, exercise: Exercise) -> None:
        button, progress = self.steps[place], self._course.progress
        if progress.is_flawless(exercise):
            name, mark = self.tr("Exercise {number}, solved with no hint and no wrong move"), star_icon()
        elif progress.is_solved(exercise):
            name, mark = self.tr("Exercise {number}, solved"), icon("tick")
        else:
            name, mark = self.tr("Exercise {number}"), QIcon()
        button.setAccessibleName(name.format(number=place + 1))
        button.setToolTip(button.accessibleName())
        button.setIcon(mark)
        button.setText(str(place + 1) if mark.isNull() else "")  # a row of eight has no room for both

    def _words(self, phase: Phase) -> tuple[str, str]:
        """Above the teacher's answer, and on the button."""
        course = self._course
        if phase == Phase.WRONG:
            return self.tr("Not quite"), self.tr("Try again")
        if phase != Phase.SOLVED:
            return "", self.tr("Skip")
        if not course.is_last_exercise:
            return self.tr("Well done!"), self.tr("Next")
        is_finished = course.lesson and course.progress.is_finished(course.lesson)
        verdict = self.tr("Lesson complete!") if is_finished else self.tr("Well done!")
        return verdict, self.tr("Next lesson") if course.next_lesson else self.tr("All lessons")
