"""What is on the Puzzles page, and what comes next."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from dama_engine import Game
from dama_engine.coach import Judgement, Puzzle, Theme, shipped_puzzles
from dama_qt.base import history
from dama_qt.base.history import Practised
from dama_qt.base.player_progress import PlayerProgress
from dama_qt.base.settings import Setting, Settings
from dama_qt.document.document import Document
from dama_qt.features.puzzles.attempts import MistakeAttempt, PuzzleAttempt
from dama_qt.features.puzzles.browser import Filter, following
from dama_qt.features.puzzles.choosing import MOST_SHIFT, daily_puzzle, next_puzzle, rush_puzzle, wants_plainest
from dama_qt.features.puzzles.kinds import Daily, Size, size_for
from dama_qt.features.puzzles.mistakes import Mistake, MistakeCards, distinct_mistakes, rests_on_history
from dama_qt.features.puzzles.rating import PuzzleRating
from dama_qt.features.puzzles.rush import Rush
from dama_qt.game.engine_service import EngineService
from dama_qt.game.session import Session
from dama_qt.pages.line_stepper import LineStepper

THEME = Setting("puzzles.theme", "")
SHIFT = Setting("puzzles.shift", 0, range(-MOST_SHIFT, MOST_SHIFT + 1))
_ROUND = 10  # stored mistakes between two summaries


class Mode(Enum):
    RATED = auto()
    DAILY = auto()
    MISTAKES = auto()
    RUSH = auto()
    BROWSE = auto()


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
        self._session, self._engines, self._progress, self._settings = session, engines, progress, settings
        self.stepper = LineStepper(parent=self)
        self.mode: Mode | None = None
        self.attempt: PuzzleAttempt | MistakeAttempt | None = None  # None at a summary, or with nothing to ask
        self.round = Round()
        self.review: Document | None = None  # whose mistakes the round is made of
        self.rush = Rush(self)
        self.filter = Filter()
        self.listed: Sequence[Puzzle] = ()  # by the filter, when the list was last opened
        self.has_engine = session.allows_help
        self._unfinished: dict[Daily | None, PuzzleAttempt] = {}  # while another is open; None is the rated one
        self.rush.puzzle_wanted.connect(self._deal_in_rush)
        self.rush.ended.connect(self._show_nothing)
        session.changed.connect(self._follow_session)
        progress.switched.connect(self._follow_player)
        progress.answered.connect(self._follow_answer)

    @property
    def rating(self) -> PuzzleRating:
        return PuzzleRating(self._progress.file)

    @property
    def mistakes(self) -> MistakeCards:
        return MistakeCards(self._progress)

    @property
    def theme(self) -> Theme | None:
        return next((theme for theme in Theme if theme == self._settings.get(THEME)), None)

    @property
    def shift(self) -> int:
        """How many steps harder than the player's rating the puzzles are."""
        return self._settings.get(SHIFT)

    @property
    def has_easier(self) -> bool:
        return self.shift > 0 or (self.shift > -MOST_SHIFT and not wants_plainest(self.rating.standing, self.shift))

    @property
    def puzzle_attempt(self) -> PuzzleAttempt | None:
        """The attempt, unless it is at a mistake."""
        return self.attempt if isinstance(self.attempt, PuzzleAttempt) else None

    @property
    def puzzle(self) -> Puzzle | None:
        return self.puzzle_attempt.puzzle if self.puzzle_attempt else None

    @property
    def daily(self) -> Daily | None:
        return self.puzzle_attempt.daily if self.puzzle_attempt else None

    @property
    def next_size(self) -> Size | None:
        """The next larger of today's puzzles that is still to be tried. A novice is not led to one."""
        sizes, standing = list(Size), self.rating.standing
        larger = sizes[sizes.index(self.daily.size) + 1 :] if self.daily and not standing.is_novice else []
        return next((size for size in larger if size not in standing.dailies), None)

    @property
    def is_listing(self) -> bool:
        """The list gives way to the puzzle at the first move or hint."""
        return self.mode == Mode.BROWSE and (not self.puzzle_attempt or self.puzzle_attempt.is_untouched)

    @property
    def is_barred(self) -> bool:
        """The engine judges the player's own positions, and one of them could be on the online board."""
        return self.mode == Mode.MISTAKES and not self.has_engine

    def begin(self, mode: Mode) -> None:
        match mode:
            case Mode.RATED:
                self._begin_puzzle(None)
            case Mode.DAILY:
                self.begin_daily(self._first_size())
            case Mode.MISTAKES:
                self.begin_round(self.mistakes.due()[:_ROUND])
            case Mode.RUSH:
                self._leave_for(Mode.RUSH)
                self._show(None)
            case Mode.BROWSE:
                self.browse()

    def train(self, theme: Theme | None) -> None:
        """Rated puzzles of one theme, or of any."""
        if theme != self.theme:
            self._settings.set(THEME, theme.value if theme else "")
            self._drop_rated()
        self.begin(Mode.RATED)

    def shift_by(self, steps: int) -> None:
        """The puzzle on the board gives way at once, and costs nothing if it has not been missed."""
        self._settings.set(SHIFT, self.shift + steps)
        if steps > 0:
            self.rating.end_easing()
        self._show(self._deal(None, self.puzzle))

    def begin_daily(self, size: Size) -> None:
        self._begin_puzzle(Daily(history.today(), size))

    def start_rush(self) -> None:
        self.rating.count_rush()
        self.rush.start(self.rating.standing.best_rush)

    def browse(self, chosen: Filter | None = None) -> None:
        """Open the list. Without a new filter, it stays at the puzzle in hand."""
        shown = self.puzzle if self.mode == Mode.BROWSE else None
        self._leave_for(Mode.BROWSE)
        self.filter = chosen or self.filter
        self._list()
        self.preview(shown if shown in self.listed and not chosen else next(iter(self.listed), None))

    def browse_missed(self) -> None:
        self.browse(Filter(only_missed=True))

    def preview(self, puzzle: Puzzle | None) -> None:
        self._show(self._attempt_at(puzzle) if puzzle else None)

    def begin_round(self, mistakes: Sequence[Mistake], review: Document | None = None) -> None:
        self._leave_for(Mode.MISTAKES)
        self.round, self.review = Round(mistakes), review
        self._ask_mistake()

    def try_again(self, judgements: Iterable[Judgement], review: Document) -> None:
        self.begin_round(distinct_mistakes(judgements), review)

    def remember(self, judgements: Iterable[Judgement], player: str) -> None:
        if found := distinct_mistakes(each for each in judgements if not rests_on_history(each)):
            MistakeCards(self._progress.of(player)).add(found)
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
        elif self.mode == Mode.BROWSE and self.puzzle:
            self._list()
            self.preview(following(self.listed, self.puzzle))
        elif size := self.next_size:
            self.begin_daily(size)
        else:
            self.begin(Mode.RATED)

    def resume(self) -> None:
        """The page is shown again, perhaps on another day, or with new mistakes."""
        if self.mode is None:
            self.begin(Mode.RATED)
        elif self.daily and self.daily.day != history.today():
            self.begin(Mode.DAILY)
        elif self.mode == Mode.MISTAKES and not self.round.mistakes:
            self.begin(Mode.MISTAKES)
        else:
            self.stepper.changed.emit()

    def _first_size(self) -> Size:
        """One left midway, or else the untried one that suits the player best."""
        for daily, attempt in self._unfinished.items():
            if daily and daily.day == history.today() and not attempt.is_untouched:
                return daily.size
        standing = self.rating.standing
        if standing.is_novice:
            return Size.SMALL
        own = size_for(standing.rating.value)
        return next((size for size in (own, *Size) if size not in standing.dailies), own)

    def _list(self) -> None:
        self.listed = self.filter.select(shipped_puzzles(), self.rating.standing.results)

    def _begin_puzzle(self, daily: Daily | None) -> None:
        self._leave_for(Mode.DAILY if daily else Mode.RATED)
        self._show(self._unfinished.pop(daily, None) or self._deal(daily))

    def _leave_for(self, mode: Mode) -> None:
        if self.mode in (Mode.RATED, Mode.DAILY) and (attempt := self.puzzle_attempt) and not attempt.is_over:
            attempt.withdraw_try()
            self._unfinished[attempt.daily], self.attempt = attempt, None
        self.rush.reset()
        self.mode, self.review = mode, None

    def _drop_rated(self) -> None:
        if self.mode == Mode.RATED:
            self._close_attempt()
        elif waiting := self._unfinished.pop(None, None):
            waiting.close()

    def _deal(self, daily: Daily | None, passed: Puzzle | None = None) -> PuzzleAttempt | None:
        puzzles, standing = shipped_puzzles(), self.rating.standing
        puzzle = (
            daily_puzzle(puzzles, daily) if daily else next_puzzle(puzzles, standing, self.theme, self.shift, passed)
        )
        if puzzle is None:
            return None
        attempt = self._attempt_at(puzzle, daily)
        attempt.is_repeat = puzzle.id in standing.met
        return attempt

    def _deal_in_rush(self) -> None:
        self.rush.dealt.append(rush_puzzle(shipped_puzzles(), self.rating.standing.rushes, self.rush.dealt))
        self._show(self._attempt_at(self.rush.dealt[-1]))

    def _attempt_at(self, puzzle: Puzzle, daily: Daily | None = None) -> PuzzleAttempt:
        attempt = PuzzleAttempt(puzzle, self.stepper, self._engines, daily)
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

    def _close_attempt(self) -> None:
        if self.attempt:
            self.attempt.close()
        self.attempt = None

    def _show_nothing(self) -> None:
        self._show(None)

    def _show(self, attempt: PuzzleAttempt | MistakeAttempt | None) -> None:
        self._close_attempt()
        self.attempt = attempt
        is_summary = self.rush.is_over or (self.mode == Mode.MISTAKES and self.round.results and self.has_engine)
        if attempt:
            attempt.show()
        elif is_summary:  # the last position stays
            self.stepper.set_line(self.stepper.current.game, flipped=self.stepper.document.is_flipped)
        else:
            self.stepper.set_line(Game())

    def _record(self, is_solved: bool) -> None:
        if isinstance(attempt := self.attempt, MistakeAttempt):
            self.round.results.append(is_solved)
            self.mistakes.record(attempt.mistake, is_solved)
            self._progress.record(Practised())
        elif attempt and self.mode == Mode.RUSH:
            self.rush.count(is_solved)
            self.rating.record_in_rush(attempt.puzzle, is_solved, self.rush.score)
        elif attempt and self.mode == Mode.BROWSE:
            self.rating.record_unrated(attempt.puzzle, is_solved)
        elif attempt:
            attempt.gain = self.rating.record(attempt.puzzle, is_solved, attempt.daily)
            attempt.is_repeat = attempt.gain is None

    def _follow_player(self) -> None:
        self._close_attempt()
        while self._unfinished:
            self._unfinished.popitem()[1].close()
        self.round, self.filter = Round(), Filter()
        if self.mode:
            self.begin(Mode.RATED)

    def _follow_answer(self) -> None:
        self._drop_rated()
        if self.mode == Mode.RATED:
            self.begin(Mode.RATED)

    def _follow_session(self) -> None:
        if self.has_engine != self._session.allows_help:
            self.has_engine = not self.has_engine
            if self.mode == Mode.MISTAKES:
                self.round.place = len(self.round.results)
                self._ask_mistake()
            elif self.attempt:
                self.attempt.withdraw_try()
                self.stepper.changed.emit()
