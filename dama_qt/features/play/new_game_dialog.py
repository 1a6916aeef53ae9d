"""Choosing the opponent and the colours. The rest is folded away."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QDialogButtonBox, QLayout, QSizePolicy, QWidget

from dama_engine import Side
from dama_qt.features.play.opponent_picker import OpponentPicker
from dama_qt.features.play.standing import Standing
from dama_qt.game.opponents import opponent_name
from dama_qt.game.preferences import GamePreferences, stand_in_names
from dama_qt.pages.forms import ROW_GAP, FormDialog, align_labels, colour_choice, form, name_field
from dama_qt.pages.game_options import GameOptions
from dama_qt.ui.layouts import STRETCH, column
from dama_qt.ui.widgets import Choice, set_visible
from dama_qt.ui.wording import side_name


class NewGameDialog(FormDialog):
    chosen = Signal(object)  # GamePreferences

    def __init__(self, title: str, last: GamePreferences, standing: Standing, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self._last = last
        self._opponent = Choice({"computer": self.tr("The computer"), "person": self.tr("Two players")}, last.opponent)
        self.picker = OpponentPicker(last.level, standing)
        self._colour = colour_choice(last.colour)
        self._coach = _check_box(self.tr("Warn me of blunders"), last.has_coach)
        self._piece_first = _check_box(self.tr("Show the piece first, then its route"), last.hints_piece_first)
        names = last.names if any(last.names) else (last.name, "")
        self._white, self._black = map(name_field, names, stand_in_names())
        self._colour_row = form((self.tr("You play"), self._colour))
        self._people_rows = form((side_name(Side.WHITE), self._white), (side_name(Side.BLACK), self._black))
        self._help_rows = form((self.tr("Coach"), self._coach), (self.tr("Hint"), self._piece_first))
        self.options = GameOptions(
            last.time_control, last.extras, last.rules, self._help_rows, is_from_position=last.is_from_position
        )
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.start = start = buttons.addButton(self.tr("Start"), QDialogButtonBox.ButtonRole.AcceptRole)
        start.setProperty("primary", True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)

        opponent = form((self.tr("Opponent"), self._opponent))
        parts = opponent, self.picker, self._colour_row, self._people_rows, self.options, STRETCH, buttons
        layout = column(*parts, on=self, margins=(20, 12, 20, 12), spacing=ROW_GAP)
        align_labels(self)
        buttons.setMinimumWidth(540)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)  # the height follows the rows on show
        start.setDefault(True)
        start.setFocus()
        self._opponent.changed.connect(self._follow_opponent)
        for signal in self.picker.changed, self.options.fold_toggled, self._white.textEdited, self._black.textEdited:
            signal.connect(self._refresh)
        self._refresh()

    def accept(self) -> None:
        super().accept()
        preferences = replace(
            self._last,
            opponent=self._opponent.value,
            level=self.picker.value,
            colour=self._colour.value,
            names=(self._white.text().strip(), self._black.text().strip()),
            rules=self.options.rules.value,
            time_control=self.options.clock.value,
            extras=self.options.extras,
            has_coach=self._coach.isChecked(),
            hints_piece_first=self._piece_first.isChecked(),
        )
        self.chosen.emit(preferences)

    def _follow_opponent(self) -> None:
        self.options.choose(self._last.against(self._opponent.value).extras)
        self._refresh()

    def _refresh(self) -> None:
        is_computer = self._opponent.value == "computer"
        has_room = not self.options.fold.isChecked()  # a laptop's screen cannot hold both
        for_computer = dict.fromkeys((self._colour_row, self._help_rows), is_computer)
        set_visible(for_computer | {self.picker: is_computer and has_room, self._people_rows: not is_computer})
        if is_computer:
            self.options.set_players(self.tr("You"), opponent_name(self.picker.value))
        else:
            self.options.set_players(
                *(name.text().strip() or name.placeholderText() for name in (self._white, self._black))
            )


def _check_box(text: str, is_checked: bool) -> QCheckBox:
    box = QCheckBox(text)
    box.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    box.setChecked(is_checked)
    return box
