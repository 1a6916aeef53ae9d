"""The open lesson, and its exercise."""

from PySide6.QtCore import QObject, Signal

from dama_qt.base.player_progress import PlayerProgress
from dama_qt.features.learn.attempt import LessonAttempt
from dama_qt.features.learn.lessons import all_lessons
from dama_qt.features.learn.model import Lesson
from dama_qt.features.learn.progress import Progress
from dama_qt.game.engine_service import EngineService
from dama_qt.game.session import Session
from dama_qt.pages.exercise import Phase
from dama_qt.pages.line_stepper import LineStepper


class Course(QObject):
    opened = Signal()  # `lesson` is new, or None for the list of lessons

    def __init__(self, session: Session, engines: EngineService, progress: PlayerProgress, parent: QObject) -> None:
        super().__init__(parent)
        self.progress = Progress(progress)
        self.stepper = LineStepper(parent=self)
        self.lesson: Lesson | None = None
        self.place = 0
        self.attempt: LessonAttempt | None = None
        self.allows_help = session.allows_help
        self._session, self._engines = session, engines
        session.changed.connect(self._follow_session)

    @property
    def is_last_exercise(self) -> bool:
        return self.lesson is not None and self.place == len(self.lesson.exercises) - 1

    @property
    def next_lesson(self) -> Lesson | None:
        lessons = all_lessons()
        return next(iter(lessons[lessons.index(self.lesson) + 1 :]), None) if self.lesson else None

    def open_by_key(self, key: str) -> None:
        self.open(next((lesson for lesson in all_lessons() if lesson.key == key), all_lessons()[0]))

    def open(self, lesson: Lesson | None) -> None:
        """At its first unsolved exercise."""
        self.lesson = lesson
        exercises = lesson.exercises if lesson else ()
        self.begin(next((place for place, each in enumerate(exercises) if not self.progress.is_solved(each)), 0))
        self.opened.emit()

    def begin(self, place: int) -> None:
        if self.attempt:
            self.attempt.close()
        self.place, self.attempt = place, None
        if self.lesson:
            exercise = self.lesson.exercises[place]
            self.attempt = LessonAttempt(exercise, self.stepper, self._engines, allows_help=self.allows_help)
            self.attempt.solved.connect(self._mark_solved)
            self.attempt.show()

    def start_over(self) -> None:
        self.begin(self.place)

    def go_on(self) -> None:
        """Take a wrong move back; otherwise turn to what comes next."""
        if self.attempt and self.attempt.phase == Phase.WRONG:
            self.attempt.take_back()
        elif self.is_last_exercise:
            self.open(self.next_lesson)
        else:
            self.begin(self.place + 1)

    def _mark_solved(self) -> None:
        assert self.attempt
        self.progress.mark_solved(self.attempt.exercise)

    def _follow_session(self) -> None:
        if self.allows_help != self._session.allows_help:
            self.allows_help = not self.allows_help
            if self.attempt and self.attempt.exercise.goal.is_played_out:
                self.start_over()
            self.stepper.changed.emit()
