"""An attempt at one exercise of a lesson."""

from functools import partial

from PySide6.QtCore import QTimer

from dama_engine import Game, Move, tables
from dama_qt.base.jobs import Job
from dama_qt.features.learn import teacher
from dama_qt.features.learn.model import Exercise
from dama_qt.features.learn.teacher import LessonAnswer
from dama_qt.game.engine_service import EngineService
from dama_qt.pages.exercise import Attempt, Phase
from dama_qt.pages.line_stepper import LineStepper

_PROMPT_MS = 400  # an answer that comes sooner needs no word about the wait


class LessonAttempt(Attempt):
    answer: LessonAnswer | None

    def __init__(self, exercise: Exercise, stepper: LineStepper, engines: EngineService, *, allows_help: bool) -> None:
        super().__init__(exercise.start, stepper, engines, leads_in=False)
        self.exercise, self.rings = exercise, exercise.rings
        # The tables answer any move of an ending, and the same ending could be on the online board.
        self.is_barred = exercise.goal.is_played_out and not allows_help
        self.tables_built: float | None = None  # the share, while this ending waits for them
        self._worded_at: Game | None = None  # the turn at which the hint was given in words
        self._prompt = QTimer(self, singleShot=True, interval=_PROMPT_MS)
        self._prompt.timeout.connect(self._show_wait)
        self._tables = engines.runner(self)
        self._tables.reported.connect(self._show_tables)
        self._tables.answered.connect(self._show_tables)
        if teacher.needs_large_tables(exercise):
            self._tables.follow(partial(tables.wait, exercise.start.rules))

    @property
    def takes_moves(self) -> bool:
        return super().takes_moves and not self.is_barred and self.tables_built is None

    @property
    def can_step(self) -> bool:
        return False  # a beginner who met an earlier position would not know why it takes no move

    @property
    def shows_hint_words(self) -> bool:
        return self.takes_moves and self._worded_at is self.asked.game

    @property
    def is_answer_late(self) -> bool:
        return self.phase == Phase.JUDGING and not self._prompt.isActive()

    def judge(self, game: Game, move: Move) -> Job:
        self._prompt.start()
        return self._engines.job(partial(teacher.answer, self.exercise, game, move))

    def right_move(self, game: Game) -> Job:
        return partial(teacher.right_move, self.exercise, game)

    def hint(self) -> None:
        """Words come before the piece and its route."""
        if self.phase == Phase.WRONG:
            self.take_back()
        if not self.takes_moves:
            return
        self._settle(False)
        if not self.shows_hint_words and (self.exercise.goal.is_played_out or self.asked is self.start):
            self._worded_at = self.asked.game
            self.stepper.changed.emit()
        else:
            super().hint()

    def close(self) -> None:
        self._tables.cancel()
        super().close()

    def _show_wait(self) -> None:
        if self.is_answer_late:
            self.stepper.changed.emit()

    def _show_tables(self, share: float | None) -> None:
        self.tables_built = share
        self.stepper.changed.emit()
