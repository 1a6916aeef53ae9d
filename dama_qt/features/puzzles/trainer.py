"""What is on the Puzzles page, and what comes next."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from dama_engine.coach import Theme, shipped_puzzles
from dama_qt.app.workspace import Workspace
from dama_qt.base.settings import Setting
from dama_qt.features.puzzles import dates
from dama_qt.features.puzzles.attempt import Attempt, Phase
from dama_qt.features.puzzles.choosing import daily_puzzle, next_puzzle
from dama_qt.features.puzzles.mistake_attempt import MistakeAttempt
from dama_qt.features.puzzles.mistakes import Mistake, MistakeCards
from dama_qt.features.puzzles.puzzle_attempt import PuzzleAttempt
from dama_qt.features.puzzles.rating import PuzzleRating

THEME = Setting("puzzles.theme", "")
_ROUND = 10  # stored mistakes between two summaries


class Mode(Enum):
    RATED = auto()
    DAILY = auto()
    MISTAKES = auto()


@dataclass
class Round:
    mistakes: Sequence[Mistake] = ()
    is_from_review: bool = False  # of the game in hand
    place: int = 0
    results: list[bool] = field(default_factory=list)


class _Parked(NamedTuple):
    attempt: PuzzleAttempt
    day: date | None
    gain: int | None
    is_repeat: bool


class Trainer(QObject):
    """Idle, with nothing loaded, until a mode is chosen. The workspace owns it, so that it outlasts a window."""

    changed = Signal()
    solved = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self.ledger, self.deck = PuzzleRating(workspace.progress), MistakeCards(workspace.progress)
        self.mode: Mode | None = None
        self.attempt: Attempt | None = None  # None at a summary, and when there is nothing to ask
        self.round = Round()
        self.day: date | None = None  # whose puzzle this is
        self.gain: int | None = None  # of rating, by this attempt
        self.is_repeat = False
        self.has_engine = workspace.session.allows_help
        self._parked: dict[Mode, _Parked] = {}  # unfinished puzzles, while another tab is open
        workspace.session.changed.connect(self._follow_session)
        workspace.session.started.connect(self._forget_review)

    @property
    def theme(self) -> Theme | None:
        name = self._workspace.settings.get(THEME)
        return next((theme for theme in Theme if theme == name), None)

    @property
    def is_barred(self) -> bool:
        """The engine judges the player's own positions, and one of them could be on the online board."""
        return self.mode == Mode.MISTAKES and not self.has_engine

    @property
    def is_daily_done(self) -> bool:
        """A miss is recorded at once, but the player may still be looking for the line."""
        is_open = self.day is not None and self.attempt is not None and not self.attempt.is_over
        is_midway = (is_open and not self.is_repeat) or any(p.day and not p.is_repeat for p in self._parked.values())
        return self.ledger.standing.daily == dates.today() and not is_midway

    def choose_theme(self, theme: Theme | None) -> None:
        if theme != self.theme:
            self._workspace.settings.set(THEME, theme.value if theme else "")
            self.begin(Mode.RATED)

    def begin(self, mode: Mode) -> None:
        if mode == Mode.MISTAKES:
            self.walk(self.deck.due()[:_ROUND])
            return
        self._turn_to(mode)
        if parked := self._parked.pop(mode, None):
            if parked.day == self.day:
                self.attempt, _, self.gain, self.is_repeat = parked
                self.changed.emit()
                return
            parked.attempt.close()
        puzzles, standing = shipped_puzzles(), self.ledger.standing
        puzzle = daily_puzzle(puzzles, self.day) if self.day else next_puzzle(puzzles, standing, self.theme)
        self.is_repeat = puzzle is not None and puzzle.id in standing.seen
        self._set(PuzzleAttempt(puzzle, self._workspace.engines, self) if puzzle else None)

    def walk(self, mistakes: Sequence[Mistake], *, is_from_review: bool = False) -> None:
        self._turn_to(Mode.MISTAKES)
        self.round = Round(mistakes, is_from_review)
        self._ask_mistake()

    def practise(self) -> None:
        """The mistakes whose turn is nearest, due or not."""
        self.walk([card.mistake for card in self.deck.cards()[:_ROUND]])

    def go_on(self) -> None:
        if self.mode == Mode.MISTAKES and self.attempt:
            self.round.place += 1
            self._ask_mistake()
        elif self.mode == Mode.MISTAKES and self.has_engine and self.deck.due():
            self.begin(Mode.MISTAKES)
        else:
            self.begin(Mode.RATED)

    def wake(self) -> None:
        """The page is on show again, perhaps on another day, or with new mistakes."""
        if self.mode is None:
            self.begin(Mode.RATED)
        elif self.day and self.day != dates.today():
            self.begin(Mode.DAILY)
        elif self.mode == Mode.MISTAKES and not self.round.mistakes:
            self.begin(Mode.MISTAKES)
        else:
            self.changed.emit()

    def _turn_to(self, mode: Mode) -> None:
        attempt = self.attempt
        if self.mode and self.mode != mode and isinstance(attempt, PuzzleAttempt) and not attempt.is_over:
            self._drop_explanation()
            self._parked[self.mode] = _Parked(attempt, self.day, self.gain, self.is_repeat)
        elif attempt:
            attempt.close()
        self.mode, self.day, self.attempt = mode, dates.today() if mode == Mode.DAILY else None, None

    def _drop_explanation(self) -> None:
        if self.attempt and self.attempt.phase in (Phase.JUDGING, Phase.PUNISHED):
            self.attempt.take_back()

    def _forget_review(self) -> None:
        self.round.is_from_review = False

    def _ask_mistake(self) -> None:
        waiting = self.round.mistakes[self.round.place :] if self.has_engine else ()
        self._set(MistakeAttempt(waiting[0], self._workspace.engines, self) if waiting else None)

    def _set(self, attempt: Attempt | None) -> None:
        if self.attempt:
            self.attempt.close()
        self.attempt, self.gain = attempt, None
        if attempt:
            attempt.settled.connect(self._record)
            attempt.solved.connect(self.solved)
            attempt.line.changed.connect(self.changed)
        self.changed.emit()

    def _record(self, is_solved: bool) -> None:
        if isinstance(self.attempt, PuzzleAttempt):
            self.gain = self.ledger.record(self.attempt.puzzle, is_solved, self.day)
            self.is_repeat = self.gain is None
        elif isinstance(self.attempt, MistakeAttempt):
            self.round.results.append(is_solved)
            self.deck.record(self.attempt.mistake, is_solved)

    def _follow_session(self) -> None:
        if self.has_engine != self._workspace.session.allows_help:
            self.has_engine = not self.has_engine
            if self.mode == Mode.MISTAKES:
                self.round.place = len(self.round.results)
                self._ask_mistake()
            elif self.mode:
                self._drop_explanation()
                self.changed.emit()
