"""One side's clock."""

import math

from PySide6.QtCore import QSize

from dama_engine import Side
from dama_qt.game.clock import TENTHS_BELOW, Clock
from dama_qt.ui.widgets import Label, restyle


def time_text(seconds: float) -> str:
    """Rounded up, so that only a fallen flag reads zero."""
    tenths = math.ceil(round(seconds * 10, 3))
    if tenths < 10 * TENTHS_BELOW:
        return f"0:0{tenths // 10}.{tenths % 10}"
    minutes, rest = divmod(math.ceil(tenths / 10), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"


class ClockFace(Label):
    def __init__(self, size: float = 1.6) -> None:
        super().__init__(heading=size, centred=True)
        self.setAccessibleDescription(self.tr("Time left"))

    def show_clock(self, clock: Clock, side: Side) -> None:
        self.setVisible(clock.control is not None)
        self.setText(time_text(clock.read(side)))
        look = "low" if clock.is_low(side) else "running" if clock.running == side else "stopped"
        restyle(self, "clock", look)

    def sizeHint(self) -> QSize:
        # Steady while the digits change.
        return super().sizeHint().expandedTo(QSize(self.fontMetrics().horizontalAdvance("00:00") + 18, 0))
