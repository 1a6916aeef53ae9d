"""The two clocks of a game. They only measure: the session says what running out means."""

import math
import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from dama_engine import Side
from dama_qt.game.setup import Setup, TimeControl

TENTHS_BELOW = 10  # seconds


class Clock(QObject):
    """Readings come from `now`, never from counting ticks. The timer wakes only when a face must change."""

    changed = Signal()
    ran_low = Signal(object)  # Side, once a game
    ran_out = Signal(object)  # Side, once a turn

    def __init__(self, parent: QObject | None = None, now: Callable[[], float] = time.monotonic) -> None:
        super().__init__(parent)
        self.now = now
        self.control: TimeControl | None = None
        self.running: Side | None = None
        self._starting_seconds = 0, 0
        self._left = [0.0, 0.0]
        self._since = 0.0
        self._warned: set[Side] = set()
        self._has_run_out = False
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)

    @property
    def is_ticking(self) -> bool:
        return self._timer.isActive()

    def read(self, side: Side) -> float:
        spent = self.now() - self._since if side == self.running else 0
        return max(0.0, self._left[side] - spent)

    def readings(self) -> tuple[float, float]:
        return self.read(Side.WHITE), self.read(Side.BLACK)

    def is_low(self, side: Side) -> bool:
        return self.control is not None and self.read(side) <= TimeControl(self._starting_seconds[side]).low_seconds

    def reset(self, setup: Setup) -> None:
        """For another game."""
        self.control, self._starting_seconds = setup.time_control, setup.starting_seconds
        self._warned.clear()

    def set(self, readings: tuple[float, float], running: Side | None) -> None:
        self._left, self._since, self._has_run_out = list(readings), self.now(), False
        self.running = running if self.control else None
        self._wait()
        self.changed.emit()

    def tick(self) -> None:
        """Look at the time."""
        if (side := self.running) is None:
            return
        is_out = self.read(side) == 0 and not self._has_run_out
        self._has_run_out |= is_out
        self._wait()
        self.changed.emit()
        if is_out:
            self.ran_out.emit(side)
        elif self.is_low(side) and side not in self._warned:
            self._warned.add(side)
            self.ran_low.emit(side)

    def _wait(self) -> None:
        if self.running is None or self._has_run_out:
            self._timer.stop()
        else:
            left = self.read(self.running)
            self._timer.start(math.ceil(1000 * (left % (1 if left > TENTHS_BELOW else 0.1))) + 1)
