"""Choosing a time control."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QSpinBox, QWidget

from dama_qt.game.setup import INCREMENTS, SECONDS, TimeControl
from dama_qt.ui.layouts import column, row
from dama_qt.ui.widgets import Choice, Label

_PRESETS = {"none": None, "blitz": TimeControl(180, 2), "rapid": TimeControl(600, 5), "long": TimeControl(2700)}


class ClockChoice(QWidget):
    """The fields show what a preset means, and typing in them makes it custom."""

    changed = Signal()

    def __init__(self, control: TimeControl | None) -> None:
        super().__init__()
        labels = self.tr("None"), self.tr("3+2"), self.tr("10+5"), self.tr("45 min")
        chosen = next((key for key, preset in _PRESETS.items() if preset == control), "custom")
        self.choice = Choice({**dict(zip(_PRESETS, labels, strict=True)), "custom": self.tr("Custom")}, chosen)
        self.first_line = self.choice
        self.minutes = QSpinBox(minimum=1, maximum=SECONDS[-1] // 60)
        self.increment = QSpinBox(maximum=INCREMENTS[-1])
        self._fields = QWidget()
        fields = row(on=self._fields)
        for text, field in (self.tr("Minutes each"), self.minutes), (self.tr("Seconds added a move"), self.increment):
            field.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
            field.setAlignment(Qt.AlignmentFlag.AlignCenter)
            field.setAccessibleName(text)
            fields.addWidget(Label(text, muted=True))
            fields.addWidget(field, 1)
        column(self.choice, self._fields, on=self)
        self._fill(control or TimeControl(300, 3))
        self._follow_choice()
        self.choice.changed.connect(self._follow_choice)
        self.minutes.valueChanged.connect(self._follow_fields)
        self.increment.valueChanged.connect(self._follow_fields)

    @property
    def value(self) -> TimeControl | None:
        return None if self.choice.value == "none" else TimeControl(60 * self.minutes.value(), self.increment.value())

    def _fill(self, control: TimeControl) -> None:
        for field, value in (self.minutes, control.seconds // 60), (self.increment, control.increment):
            with QSignalBlocker(field):
                field.setValue(value)

    def _follow_choice(self) -> None:
        # Not hidden, or the dialog's buttons would move from under the pointer.
        self._fields.setEnabled(self.choice.value != "none")
        if preset := _PRESETS.get(self.choice.value):
            self._fill(preset)
        self.changed.emit()

    def _follow_fields(self) -> None:
        self.choice.choose("custom")
        self.changed.emit()
