"""Choosing odds: the men that each player does without, and each one's time."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QPushButton, QSpinBox, QWidget

from dama_engine.odds import MEN_OFF
from dama_qt.game.preferences import Extras
from dama_qt.game.setup import SECONDS
from dama_qt.pages.clock_choice import ClockChoice
from dama_qt.ui.widgets import Choice, ElidedLabel, Label

_NAME_WIDTH = 11  # in letters


class OddsChoice(QWidget):
    """A line for each player. Both have the clock's minutes, until others are typed here."""

    changed = Signal()

    def __init__(self, clock: ClockChoice, *, offers_men: bool) -> None:
        super().__init__()
        self._clock, self._clock_minutes = clock, clock.minutes.value()
        self.names = ElidedLabel(), ElidedLabel()
        self.men = [Choice({count: str(count) for count in MEN_OFF}, 0) for _ in self.names]
        self.minutes = [QSpinBox(minimum=1, maximum=SECONDS[-1] // 60, value=self._clock_minutes) for _ in self.names]
        self._men_title = Label(self.tr("Men off"), muted=True, centred=True)
        self.first_line = self._minutes_title = Label(self.tr("Minutes"), muted=True, centred=True)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(12)
        grid.setColumnStretch(1, 1)
        grid.setColumnMinimumWidth(0, _NAME_WIDTH * self.fontMetrics().horizontalAdvance("n"))
        grid.addWidget(self._men_title, 0, 1)
        grid.addWidget(self._minutes_title, 0, 2)
        for index, (name, men, minutes) in enumerate(zip(self.names, self.men, self.minutes, strict=True)):
            for place, part in enumerate((name, men, minutes)):
                grid.addWidget(part, index + 1, place)
            minutes.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
            minutes.setAlignment(Qt.AlignmentFlag.AlignCenter)
            minutes.valueChanged.connect(self.changed)
            men.changed.connect(partial(self._follow_men, index))
        if not offers_men:
            for part in self._men_title, *self.men:
                part.hide()
        clock.changed.connect(self._follow_clock)
        self._follow_clock()

    @property
    def men_off(self) -> tuple[int, int]:
        return self.men[0].value, self.men[1].value

    @property
    def seconds(self) -> tuple[int, int]:
        """0 for a player who has the clock's time."""
        control = self._clock.value
        typed = (60 * field.value() for field in self.minutes)
        first, second = (seconds if control and seconds != control.seconds else 0 for seconds in typed)
        return first, second

    def choose(self, extras: Extras) -> None:
        for men, minutes, count, seconds in zip(self.men, self.minutes, extras.men_off, extras.seconds, strict=True):
            men.choose(count)
            minutes.setValue(seconds // 60 or self._clock_minutes)

    def set_players(self, *names: str) -> None:
        for label, men, minutes, name in zip(self.names, self.men, self.minutes, names, strict=True):
            label.setText(name)
            minutes.setAccessibleName(f"{name}: {self._minutes_title.text()}")
            for button in men.findChildren(QPushButton):
                button.setAccessibleDescription(f"{name}: {self._men_title.text()}")

    def _follow_men(self, index: int) -> None:
        if self.men[index].value:  # only one of the two gives men
            self.men[1 - index].choose(0)
        self.changed.emit()

    def _follow_clock(self) -> None:
        old, self._clock_minutes = self._clock_minutes, self._clock.minutes.value()
        for field in self.minutes:
            if old != self._clock_minutes:
                field.setValue(self._clock_minutes)
        for part in self._minutes_title, *self.minutes:
            part.setEnabled(self._clock.value is not None)
