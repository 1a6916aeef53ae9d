"""A run against the clock: as many puzzles as can be solved in three minutes."""

from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal

from dama_engine.coach import Puzzle

SECONDS = 180
MOST_MISSES = 3  # without a limit, guessing at one-move puzzles would pay
PAUSE_MS = 700  # the verdict stays on the board this long
_TICK_MS = 100


class Rush(QObject):
    """The clock is read from the time, never from counting ticks."""

    ticked = Signal()
    puzzle_wanted = Signal()
    ended = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._ticker = QTimer(self, interval=_TICK_MS)
        self._ticker.timeout.connect(self._tick)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._go_on)
        self.reset()

    @property
    def is_running(self) -> bool:
        return self._ticker.isActive()

    @property
    def is_over(self) -> bool:
        return bool(self.dealt) and not self.is_running

    @property
    def seconds_left(self) -> float:
        return max(0.0, self._deadline - monotonic()) if self.is_running else self._left

    def reset(self) -> None:
        self._ticker.stop()
        self._pause.stop()
        self.dealt: list[Puzzle] = []
        self.score = self.misses = self.earlier_best = 0
        self._deadline, self._left = 0.0, float(SECONDS)

    def start(self, earlier_best: int) -> None:
        self.reset()
        self.earlier_best, self._deadline = earlier_best, monotonic() + SECONDS
        self._ticker.start()
        self.puzzle_wanted.emit()

    def count(self, is_solved: bool) -> None:
        if self.seconds_left:
            self.score += is_solved
            self.misses += not is_solved
            self._pause.start(PAUSE_MS)

    def end(self) -> None:
        self._left = self.seconds_left
        self._ticker.stop()
        self._pause.stop()
        self.ended.emit()

    def _tick(self) -> None:
        if self.seconds_left:
            self.ticked.emit()
        else:
            self.end()

    def _go_on(self) -> None:
        if self.misses < MOST_MISSES:
            self.puzzle_wanted.emit()
        else:
            self.end()
