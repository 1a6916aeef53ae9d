"""The open lesson, and its exercise."""

from PySide6.QtCore import QObject, Signal

from dama_qt.base.history import Practised
from dama_qt.base.player_progress import PlayerProgress
from dama_qt.features.learn.attempt import LessonAttempt
from dama_qt.features.learn.lessons import all_lessons
from dama_qt.features.learn.model import Group, Lesson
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
        self.group = Group.RULES  # the course that the list shows
        self.place = 0
        self.attempt: LessonAttempt | None = None
        self._spoiled: set[str] = set()  # by a hint or a wrong move in this visit, which starting over does not undo
        self.allows_help = session.allows_help
        self._session, self._engines, self._player = session, engines, progress
        progress.switched.connect(self._follow_player)
        progress.answered.connect(self._choose_group)
        session.changed.connect(self._follow_session)
        self._choose_group()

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
        """At its first unsolved exercise or, once it is finished, at the first that can still earn a star."""
        self.lesson = lesson
        self.group = lesson.group if lesson else self.group
        self._spoiled.clear()
        exercises = lesson.exercises if lesson else ()
        standings = [(self.progress.is_solved(each), self.progress.is_flawless(each)) for each in exercises]
        self.begin(standings.index(min(standings)) if standings else 0)
        self.opened.emit()

    def begin(self, place: int) -> None:
        if self.attempt:
            self.attempt.close()
        self.place, self.attempt = place, None
        if self.lesson:
            exercise = self.lesson.exercises[place]
            self.attempt = LessonAttempt(exercise, self.stepper, self._engines, allows_help=self.allows_help)
            self.attempt.settled.connect(self._note_result)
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

    def _choose_group(self) -> None:
        self.group = (self.progress.lesson_to_continue() or all_lessons()[0]).group

    def _note_result(self, is_flawless: bool) -> None:
        if self.attempt and not is_flawless:
            self._spoiled.add(self.attempt.exercise.key)

    def _mark_solved(self) -> None:
        assert self.attempt
        exercise = self.attempt.exercise
        self.progress.mark_solved(exercise, is_flawless=exercise.key not in self._spoiled)
        self._player.record(Practised())

    def _follow_player(self) -> None:
        self._choose_group()
        self.open(None)

    def _follow_session(self) -> None:
        if self.allows_help != self._session.allows_help:
            self.allows_help = not self.allows_help
            if self.attempt and self.attempt.exercise.goal.is_played_out:
                self.start_over()
            self.stepper.changed.emit()
