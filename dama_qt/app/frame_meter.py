"""How soon the window first paints, and how evenly while the computer thinks."""

import time

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QWidget

from dama_qt.app.dama import Dama
from dama_qt.app.process_figures import age_ms

_FRAME_MS = 16


class FrameMeter(QObject):
    """Repaints the whole board at 60 Hz while the computer thinks, and notes the gaps between the paints."""

    def __init__(self, dama: Dama, board: QWidget) -> None:
        super().__init__(dama)
        self.first_frame_ms: float | None = None
        self.gaps_ms: list[float] = []
        self._session = dama.services.session
        self._last_frame = 0.0
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._session.changed.connect(self._follow_turn)
        self._timer.timeout.connect(board.update)
        board.installEventFilter(self)
        dama.window.painted.connect(self._note_first_frame)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint and self._timer.isActive():
            self._note_gap()
        return False

    def _note_first_frame(self) -> None:
        self.first_frame_ms = age_ms()

    def _note_gap(self) -> None:
        now = time.perf_counter()
        self.gaps_ms.append((now - self._last_frame) * 1000)
        self._last_frame = now

    def _follow_turn(self) -> None:
        is_thinking = self._session.is_computer_thinking
        if is_thinking and not self._timer.isActive():
            self._last_frame = time.perf_counter()
            self._timer.start()
        elif not is_thinking and self._timer.isActive():
            self._note_gap()  # a window frozen for the whole search must show too
            self._timer.stop()
