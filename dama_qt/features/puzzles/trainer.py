"""The modes of the Puzzles page, and the attempt that is on its board."""

from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from dama_engine import Game, Side
from dama_engine.coach import Puzzle
from dama_qt.base.jobs import Workers
from dama_qt.base.player_progress import PlayerProgress
from dama_qt.base.settings import Settings
from dama_qt.document.library_folder import LibraryFolder
from dama_qt.features.puzzles.attempts import PuzzleAttempt
from dama_qt.features.puzzles.kinds import Daily
from dama_qt.features.puzzles.modes.browse import BrowseMode
from dama_qt.features.puzzles.modes.mistakes import MistakesMode
from dama_qt.features.puzzles.modes.mode import Mode
from dama_qt.features.puzzles.modes.own import OwnMode
from dama_qt.features.puzzles.modes.problems import ProblemsMode
from dama_qt.features.puzzles.modes.rated import DailyMode, RatedMode
from dama_qt.features.puzzles.modes.repertoire import RepertoireMode
from dama_qt.features.puzzles.modes.rush import RushMode
from dama_qt.features.puzzles.rating import PuzzleRating
from dama_qt.game.engine_service import EngineService
from dama_qt.game.session import Session
from dama_qt.pages.exercise import Attempt
from dama_qt.pages.line_stepper import LineStepper

AnyAttempt = TypeVar("AnyAttempt", bound=Attempt)


class Trainer(QObject):
    """Idle, with nothing loaded, until a mode begins. The stepper's `changed` tells of every change here."""

    solved = Signal()

    def __init__(
        self,
        session: Session,
        engines: EngineService,
        progress: PlayerProgress,
        settings: Settings,
        library: LibraryFolder,
        workers: Workers,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._session, self.engines, self.progress, self.settings = session, engines, progress, settings
        self.library, self.workers = library, workers
        self.stepper = LineStepper(parent=self)
        self.mode: Mode | None = None
        self.attempt: Attempt | None = None  # None at a summary, or with nothing to ask
        self.has_engine = session.allows_help
        self.rated = RatedMode(self)
        self.daily = DailyMode(self)
        self.mistakes = MistakesMode(self)
        self.rush = RushMode(self)
        self.browse = BrowseMode(self)
        self.own = OwnMode(self)
        self.problems = ProblemsMode(self)
        self.repertoire = RepertoireMode(self)
        session.changed.connect(self._follow_session)
        progress.switched.connect(self._follow_player)

    @property
    def rating(self) -> PuzzleRating:
        return PuzzleRating(self.progress.file)

    @property
    def puzzle_attempt(self) -> PuzzleAttempt | None:
        """The attempt, if it is at a shipped puzzle."""
        return self.attempt if isinstance(self.attempt, PuzzleAttempt) else None

    @property
    def puzzle(self) -> Puzzle | None:
        return self.puzzle_attempt.puzzle if self.puzzle_attempt else None

    @property
    def is_attempt_over(self) -> bool:
        return self.attempt is not None and self.attempt.is_over

    @property
    def is_barred(self) -> bool:
        return self.mode is not None and self.mode.needs_engine and not self.has_engine

    @property
    def tab(self) -> Mode | None:
        """The mode whose tab is down."""
        if self.mode in (self.problems, self.repertoire):
            return self.own
        return None if self.mistakes.review else self.mode

    def go_on(self) -> None:
        if self.mode:
            self.mode.go_on()

    def resume(self) -> None:
        if self.mode:
            self.mode.resume()
        else:
            self.rated.begin()

    def watch(self, attempt: AnyAttempt) -> AnyAttempt:
        """Its result will go to the mode that shows it."""
        attempt.settled.connect(self._record)
        attempt.solved.connect(self.solved)
        return attempt

    def attempt_at(self, puzzle: Puzzle, daily: Daily | None = None) -> PuzzleAttempt:
        return self.watch(PuzzleAttempt(puzzle, self.stepper, self.engines, daily))

    def show(self, attempt: Attempt | None) -> None:
        self.close_attempt()
        self.attempt = attempt
        if attempt:
            attempt.show()
        else:
            self.stepper.set_line(Game())

    def show_position(self, game: Game, side: Side) -> None:
        """From that side of the board, with nothing to ask."""
        self.close_attempt()
        self.stepper.set_line(game, flipped=side == Side.BLACK)

    def show_last_position(self) -> None:
        """Beside a summary."""
        self.show_position(self.stepper.current.game, Side.BLACK if self.stepper.document.is_flipped else Side.WHITE)

    def close_attempt(self) -> None:
        if self.attempt:
            self.attempt.close()
        self.attempt = None

    def _record(self, is_solved: bool) -> None:
        if self.mode and self.attempt:
            self.mode.record(self.attempt, is_solved)

    def _follow_player(self) -> None:
        self.close_attempt()
        for mode in self.findChildren(Mode):
            mode.forget_player()
        if self.mode:
            self.rated.begin()

    def _follow_session(self) -> None:
        if self.has_engine != self._session.allows_help:
            self.has_engine = not self.has_engine
            if self.mode:
                self.mode.follow_engine()
