"""The open lesson, and how the player is getting on with its exercise."""

from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, Signal

from dama_engine import Game, Move
from dama_engine.pdn import Node
from dama_qt.app.workspace import Workspace
from dama_qt.features.learn import teacher
from dama_qt.features.learn.lessons import all_lessons
from dama_qt.features.learn.model import Exercise, Lesson
from dama_qt.features.learn.progress import Progress
from dama_qt.features.learn.teacher import Answer, Verdict
from dama_qt.features.learn.words import answer_text, barred_text, lesson_text


class Phase(Enum):
    ASKING = auto()
    JUDGING = auto()
    WRONG = auto()
    SOLVED = auto()


class Course(QObject):
    """The moves in `sequel` wait for `step`, so that the page can play them at its own pace."""

    changed = Signal()
    opened = Signal()  # `lesson` is new, or None for the list of lessons
    said = Signal(str)  # the teacher's latest words

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self.progress = Progress(workspace.progress)
        self.lesson: Lesson | None = None
        self.place = 0
        self.node = Node(Game())
        self.asked = self.node  # where the player last moved
        self.phase = Phase.ASKING
        self.sequel: list[Move] = []
        self.hints = 0  # asked for at this turn
        self.hinted: Move | None = None
        self._session, self._engines = workspace.session, workspace.engines
        self._allows_help = self._session.allows_help
        self._session.changed.connect(self._follow_session)
        self._judge, self._hinter = self._engines.lane(self), self._engines.lane(self)
        self._judge.answered.connect(self._take_answer)
        self._hinter.answered.connect(self._take_hint)

    @property
    def exercise(self) -> Exercise:
        assert self.lesson
        return self.lesson.exercises[self.place]

    @property
    def is_barred(self) -> bool:
        """The tables answer any move of an ending, and the same one could be on the online board."""
        return self.lesson is not None and self.exercise.goal.is_played_out and not self._allows_help

    @property
    def awaits_move(self) -> bool:
        return self.lesson is not None and self.phase == Phase.ASKING and not (self.sequel or self.is_barred)

    @property
    def is_last_exercise(self) -> bool:
        return self.lesson is not None and self.place == len(self.lesson.exercises) - 1

    @property
    def next_lesson(self) -> Lesson | None:
        lessons = all_lessons()
        return next(iter(lessons[lessons.index(self.lesson) + 1 :]), None) if self.lesson else None

    def open(self, lesson: Lesson | None) -> None:
        """At its first unsolved exercise."""
        self.lesson = lesson
        if lesson:
            self.begin(next((n for n, each in enumerate(lesson.exercises) if not self.progress.is_solved(each)), 0))
        else:
            self._forget_turn()
        self.opened.emit()

    def begin(self, place: int) -> None:
        self.place = place
        self._ask(Node(self.exercise.start))

    def start_over(self) -> None:
        self.begin(self.place)

    def go_on(self) -> None:
        """Take a wrong move back; otherwise turn to what comes next."""
        if self.phase == Phase.WRONG:
            self._ask(self.asked)
        elif self.is_last_exercise:
            self.open(self.next_lesson)
        else:
            self.begin(self.place + 1)

    def play(self, move: Move) -> None:
        if self.awaits_move:
            self._forget_turn()
            self.asked, self.node, self.phase = self.node, self.node.add(move), Phase.JUDGING
            self._judge.ask(self._engines.job(partial(teacher.answer, self.exercise, self.asked.game, move)))
            self.changed.emit()

    def step(self) -> None:
        if self.sequel:
            self.node = self.node.add(self.sequel.pop(0))
            self.changed.emit()

    def hint(self) -> None:
        """Words first, then the piece, then its route."""
        if self.phase == Phase.WRONG:
            self.go_on()
        if not self.awaits_move:
            return
        self.hints += 1
        exercise, game = self.exercise, self.node.game
        if self.hints == 1 and (exercise.goal.is_played_out or not exercise.played(game)):
            self.said.emit(lesson_text(exercise.hint))
        else:
            self.hints = max(self.hints, 2)
            self._hinter.ask(lambda _stop: teacher.right_move(exercise, game))

    def _ask(self, node: Node) -> None:
        hints = self.hints if node is self.asked else 0
        self._forget_turn()
        self.node, self.phase, self.hints = node, Phase.ASKING, hints
        self.said.emit(barred_text() if self.is_barred else "")
        self.changed.emit()

    def _follow_session(self) -> None:
        if self._allows_help != self._session.allows_help:
            self._allows_help = not self._allows_help
            if self.lesson and self.exercise.goal.is_played_out:
                self.start_over()

    def _forget_turn(self) -> None:
        self._judge.cancel()
        self._hinter.cancel()
        self.sequel, self.hinted = [], None

    def _take_answer(self, answer: Answer) -> None:
        assert self.node.move
        self.sequel = list(answer.sequel)
        if answer.verdict == Verdict.RIGHT:
            self.phase, self.hints = Phase.ASKING, 0
        elif answer.verdict == Verdict.WRONG:
            self.phase = Phase.WRONG
        else:
            self.phase = Phase.SOLVED
            self.progress.mark_solved(self.exercise)
        self.said.emit(answer_text(self.exercise, self.asked.game, self.node.move, answer))
        self.changed.emit()

    def _take_hint(self, move: Move) -> None:
        self.hinted = move
        self.changed.emit()
