"""What is on the Puzzles page, and what comes next."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from dama_engine import Game
from dama_engine.coach import Judgement, Theme, shipped_puzzles
from dama_qt.base.player_progress import PlayerProgress
from dama_qt.base.settings import Setting, Settings
from dama_qt.document.document import Document
from dama_qt.features.puzzles import dates
from dama_qt.features.puzzles.attempts import MistakeAttempt, PuzzleAttempt
from dama_qt.features.puzzles.choosing import daily_puzzle, next_puzzle
from dama_qt.features.puzzles.mistakes import Mistake, MistakeCards, distinct_mistakes, rests_on_history
from dama_qt.features.puzzles.rating import PuzzleRating
from dama_qt.game.engine_service import EngineService
from dama_qt.game.session import Session
from dama_qt.pages.line_stepper import LineStepper

THEME = Setting("puzzles.theme", "")
_ROUND = 10  # stored mistakes between two summaries


class Mode(Enum):
    RATED = auto()
    DAILY = auto()
    MISTAKES = auto()


@dataclass
class Round:
    mistakes: Sequence[Mistake] = ()
    place: int = 0
    results: list[bool] = field(default_factory=list)


class Trainer(QObject):
    """Idle, with nothing loaded, until a mode is chosen. The stepper's `changed` tells of every change here."""

    solved = Signal()

    def __init__(
        self, session: Session, engines: EngineService, progress: PlayerProgress, settings: Settings, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._session, self._engines, self._settings = session, engines, settings
        self.rating, self.mistakes = PuzzleRating(progress), MistakeCards(progress)
        self.stepper = LineStepper(parent=self)
        self.mode: Mode | None = None
        self.attempt: PuzzleAttempt | MistakeAttempt | None = None  # None at a summary, or with nothing to ask
        self.round = Round()
        self.review: Document | None = None  # whose mistakes the round is made of
        self.has_engine = session.allows_help
        self._unfinished: dict[Mode, PuzzleAttempt] = {}  # while another tab is open
        session.changed.connect(self._follow_session)

    @property
    def theme(self) -> Theme | None:
        return next((theme for theme in Theme if theme == self._settings.get(THEME)), None)

    @property
    def day(self) -> date | None:
        return self.attempt.day if isinstance(self.attempt, PuzzleAttempt) else None

    @property
    def is_barred(self) -> bool:
        """The engine judges the player's own positions, and one of them could be on the online board."""
        return self.mode == Mode.MISTAKES and not self.has_engine

    @property
    def is_daily_done(self) -> bool:
        """A miss is recorded at once, but the player may still be looking for the line."""
        daily = self.attempt if self.mode == Mode.DAILY else self._unfinished.get(Mode.DAILY)
        is_midway = isinstance(daily, PuzzleAttempt) and not (daily.is_over or daily.is_repeat)
        return self.rating.standing.daily == dates.today() and not is_midway

    def choose_theme(self, theme: Theme | None) -> None:
        if theme != self.theme:
            self._settings.set(THEME, theme.value if theme else "")
            self.begin(Mode.RATED)

    def begin(self, mode: Mode) -> None:
        if mode == Mode.MISTAKES:
            self.begin_round(self.mistakes.due()[:_ROUND])
            return
        self._leave_for(mode)
        day = dates.today() if mode == Mode.DAILY else None
        attempt = self._unfinished.pop(mode, None)
        if attempt and attempt.day != day:
            attempt.close()
        self._show(attempt if attempt and attempt.day == day else self._deal(day))

    def begin_round(self, mistakes: Sequence[Mistake], review: Document | None = None) -> None:
        self._leave_for(Mode.MISTAKES)
        self.round, self.review = Round(mistakes), review
        self._ask_mistake()

    def try_again(self, judgements: Iterable[Judgement], review: Document) -> None:
        self.begin_round(distinct_mistakes(judgements), review)

    def remember(self, judgements: Iterable[Judgement]) -> None:
        if found := distinct_mistakes(each for each in judgements if not rests_on_history(each)):
            self.mistakes.add(found)
            if self.mode:
                self.resume()

    def practise(self) -> None:
        """The mistakes whose day is nearest, due or not."""
        self.begin_round([card.mistake for card in self.mistakes.cards()[:_ROUND]])

    def go_on(self) -> None:
        if self.mode == Mode.MISTAKES and self.attempt:
            self.round.place += 1
            self._ask_mistake()
        elif self.mode == Mode.MISTAKES and self.has_engine and self.mistakes.due():
            self.begin(Mode.MISTAKES)
        else:
            self.begin(Mode.RATED)

    def resume(self) -> None:
        """The page is shown again, perhaps on another day, or with new mistakes."""
        if self.mode is None:
            self.begin(Mode.RATED)
        elif self.day and self.day != dates.today():
            self.begin(Mode.DAILY)
        elif self.mode == Mode.MISTAKES and not self.round.mistakes:
            self.begin(Mode.MISTAKES)
        else:
            self.stepper.changed.emit()

    def _leave_for(self, mode: Mode) -> None:
        attempt = self.attempt
        if self.mode and self.mode != mode and isinstance(attempt, PuzzleAttempt) and not attempt.is_over:
            attempt.withdraw_try()
            self._unfinished[self.mode], self.attempt = attempt, None
        self.mode, self.review = mode, None

    def _deal(self, day: date | None) -> PuzzleAttempt | None:
        puzzles, standing = shipped_puzzles(), self.rating.standing
        puzzle = daily_puzzle(puzzles, day) if day else next_puzzle(puzzles, standing, self.theme)
        if puzzle is None:
            return None
        attempt = PuzzleAttempt(puzzle, self.stepper, self._engines, day)
        attempt.is_repeat = puzzle.id in standing.seen
        attempt.settled.connect(self._record)
        attempt.solved.connect(self.solved)
        return attempt

    def _ask_mistake(self) -> None:
        attempt = None
        if self.has_engine and self.round.place < len(self.round.mistakes):
            attempt = MistakeAttempt(self.round.mistakes[self.round.place], self.stepper, self._engines)
            attempt.settled.connect(self._record)
            attempt.solved.connect(self.solved)
        self._show(attempt)

    def _show(self, attempt: PuzzleAttempt | MistakeAttempt | None) -> None:
        if self.attempt:
            self.attempt.close()
        self.attempt = attempt
        if attempt:
            attempt.show()
        elif self.mode == Mode.MISTAKES and self.round.results and self.has_engine:  # the last position stays
            self.stepper.set_line(self.stepper.current.game, flipped=self.stepper.document.is_flipped)
        else:
            self.stepper.set_line(Game())

    def _record(self, is_solved: bool) -> None:
        if isinstance(attempt := self.attempt, PuzzleAttempt):
            attempt.gain = self.rating.record(attempt.puzzle, is_solved, attempt.day)
            attempt.is_repeat = attempt.gain is None
        elif attempt:
            self.round.results.append(is_solved)
            self.mistakes.record(attempt.mistake, is_solved)

    def _follow_session(self) -> None:
        if self.has_engine != self._session.allows_help:
            self.has_engine = not self.has_engine
            if self.mode == Mode.MISTAKES:
                self.round.place = len(self.round.results)
                self._ask_mistake()
            elif self.attempt:
                self.attempt.withdraw_try()
                self.stepper.changed.emit()
