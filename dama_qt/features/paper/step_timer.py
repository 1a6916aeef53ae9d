"""Long work on the main thread, between its events. Fonts and painters are Qt objects, which no pool job may hold."""

import time
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from dama_engine import DamaError
from dama_qt.base.jobs import Steps, T

_SLICE_S = 0.02


class StepTimer(QObject):
    advanced = Signal(float)
    failed = Signal(object)  # a DamaError

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._work: tuple[Steps[Any], Callable[[Any], None]] | None = None
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._run_slice)

    def start(self, steps: Steps[T], done: Callable[[T], None]) -> None:
        """Replaces any work under way."""
        self.cancel()
        self._work = steps, done
        self._timer.start()

    def cancel(self) -> None:
        self._timer.stop()
        if self._work:
            self._work[0].close()
            self._work = None

    def _run_slice(self) -> None:
        assert self._work
        (steps, done), deadline = self._work, time.monotonic() + _SLICE_S
        try:
            share = next(steps)
            while time.monotonic() < deadline:
                share = next(steps)
        except StopIteration as end:
            self._work = None
            done(end.value)
        except DamaError as error:
            self._work = None
            self.failed.emit(error)
        else:
            self._timer.start()
            self.advanced.emit(share)
