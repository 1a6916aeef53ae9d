"""The puzzles that count for the rating: those chosen for the player's level, and those of the day."""

from typing import TYPE_CHECKING

from dama_engine.coach import Puzzle, Theme, shipped_puzzles
from dama_qt.base import history
from dama_qt.base.settings import Setting
from dama_qt.features.puzzles.attempts import PuzzleAttempt
from dama_qt.features.puzzles.choosing import MOST_SHIFT, daily_puzzle, next_puzzle, wants_plainest
from dama_qt.features.puzzles.kinds import Daily, Size, size_for
from dama_qt.features.puzzles.modes.mode import Mode
from dama_qt.pages.exercise import Attempt

if TYPE_CHECKING:
    from dama_qt.features.puzzles.trainer import Trainer

THEME = Setting("puzzles.theme", "")
SHIFT = Setting("puzzles.shift", 0, range(-MOST_SHIFT, MOST_SHIFT + 1))


class _CountingMode(Mode):
    """An unfinished puzzle waits while another is open."""

    def __init__(self, trainer: "Trainer") -> None:
        super().__init__(trainer)
        self._unfinished: dict[Daily | None, PuzzleAttempt] = {}

    def record(self, attempt: Attempt, is_solved: bool) -> None:
        assert isinstance(attempt, PuzzleAttempt)
        attempt.gain = self.trainer.rating.record(attempt.puzzle, is_solved, attempt.daily)
        attempt.is_repeat = attempt.gain is None

    def leave(self) -> None:
        if (attempt := self.trainer.puzzle_attempt) and not attempt.is_over:
            attempt.withdraw_try()
            self._unfinished[attempt.daily], self.trainer.attempt = attempt, None

    def forget_player(self) -> None:
        self._drop_unfinished()

    def _drop_unfinished(self) -> None:
        while self._unfinished:
            self._unfinished.popitem()[1].close()

    def _attempt_at(self, puzzle: Puzzle, daily: Daily | None = None) -> PuzzleAttempt:
        attempt = self.trainer.attempt_at(puzzle, daily)
        attempt.is_repeat = puzzle.id in self.trainer.rating.standing.met
        return attempt


class RatedMode(_CountingMode):
    def __init__(self, trainer: "Trainer") -> None:
        super().__init__(trainer)
        trainer.progress.answered.connect(self._follow_answer)

    @property
    def theme(self) -> Theme | None:
        return next((theme for theme in Theme if theme == self.trainer.settings.get(THEME)), None)

    @property
    def shift(self) -> int:
        """How many steps harder than the player's rating the puzzles are."""
        return self.trainer.settings.get(SHIFT)

    @property
    def has_easier(self) -> bool:
        shift = self.shift
        return shift > 0 or (shift > -MOST_SHIFT and not wants_plainest(self.trainer.rating.standing, shift))

    @property
    def next_text(self) -> str:
        return self.tr("Next puzzle") if self.trainer.is_attempt_over else ""

    def begin(self) -> None:
        self.enter()
        self.trainer.show(self._unfinished.pop(None, None) or self._deal())

    def train(self, theme: Theme | None) -> None:
        """Puzzles of one theme, or of any."""
        if theme != self.theme:
            self.trainer.settings.set(THEME, theme.value if theme else "")
            self._drop_puzzle()
        self.begin()

    def shift_by(self, steps: int) -> None:
        """The puzzle on the board gives way at once, and costs nothing if it has not been missed."""
        self.trainer.settings.set(SHIFT, self.shift + steps)
        if steps > 0:
            self.trainer.rating.end_easing()
        self.trainer.show(self._deal(self.trainer.puzzle))

    def _deal(self, passed: Puzzle | None = None) -> PuzzleAttempt | None:
        puzzle = next_puzzle(shipped_puzzles(), self.trainer.rating.standing, self.theme, self.shift, passed)
        return self._attempt_at(puzzle) if puzzle else None

    def _drop_puzzle(self) -> None:
        self._drop_unfinished()
        if self.is_current:
            self.trainer.close_attempt()

    def _follow_answer(self) -> None:
        self._drop_puzzle()
        if self.is_current:
            self.begin()


class DailyMode(_CountingMode):
    @property
    def shown(self) -> Daily | None:
        return self.trainer.puzzle_attempt.daily if self.trainer.puzzle_attempt else None

    @property
    def next_text(self) -> str:
        if not self.trainer.is_attempt_over:
            return ""
        return self.tr("Next puzzle") if self._next_size() else self.tr("Rated puzzles")

    def begin(self) -> None:
        self.begin_size(self._first_size())

    def begin_size(self, size: Size) -> None:
        daily = Daily(history.today(), size)
        self.enter()
        waiting = self._unfinished.pop(daily, None)
        self.trainer.show(waiting or self._attempt_at(daily_puzzle(shipped_puzzles(), daily), daily))

    def go_on(self) -> None:
        if size := self._next_size():
            self.begin_size(size)
        else:
            super().go_on()

    def resume(self) -> None:
        if self.shown and self.shown.day != history.today():
            self.begin()
        else:
            super().resume()

    def _first_size(self) -> Size:
        """One left midway, or else the untried one that suits the player best."""
        for daily, attempt in self._unfinished.items():
            if daily and daily.day == history.today() and not attempt.is_untouched:
                return daily.size
        standing = self.trainer.rating.standing
        if standing.is_novice:
            return Size.SMALL
        own = size_for(standing.rating.value)
        return next((size for size in (own, *Size) if size not in standing.dailies), own)

    def _next_size(self) -> Size | None:
        """The next larger of today's puzzles that is still to be tried. A novice is not led to one."""
        sizes, standing = list(Size), self.trainer.rating.standing
        larger = sizes[sizes.index(self.shown.size) + 1 :] if self.shown and not standing.is_novice else []
        return next((size for size in larger if size not in standing.dailies), None)
