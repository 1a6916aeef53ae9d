"""Choosing the opponent, the colours, the clock and the rule set."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QDialog, QDialogButtonBox, QLayout, QPushButton, QSizePolicy, QWidget

from dama_engine import Level, Rules, Side
from dama_qt.game.preferences import GamePreferences, stand_in_names
from dama_qt.game.setup import LEVELS
from dama_qt.pages.clock_choice import ClockChoice
from dama_qt.pages.forms import ROW_GAP, align_labels, colour_choice, form, name_field
from dama_qt.ui.layouts import column
from dama_qt.ui.widgets import Choice, Label
from dama_qt.ui.wording import level_name, rules_name, side_name


class NewGameDialog(QDialog):
    chosen = Signal(object)  # GamePreferences

    def __init__(self, title: str, last: GamePreferences, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self._opponent = Choice({"computer": self.tr("The computer"), "person": self.tr("Two players")}, last.opponent)
        self._level = _level_choice(last.level)
        self._level_note = Label(muted=True)
        self._colour = colour_choice(last.colour)
        self._name = name_field(last.name, self.tr("Optional"))
        self._coach = _check_box(self.tr("Warn me of blunders"), last.has_coach)
        self._piece_first = _check_box(self.tr("Show the piece first, then its route"), last.hints_piece_first)
        self._white, self._black = map(name_field, last.names, stand_in_names())
        self._clock = ClockChoice(last.time_control)
        self._rules = Choice({rules: rules_name(rules) for rules in Rules}, last.rules)
        self._rules_note = Label(muted=True, wrap=True)
        self._rules_note.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._rules_note.setMinimumHeight(3 * self.fontMetrics().lineSpacing())

        self._computer_rows = form(
            (self.tr("Level"), self._level),
            ("", self._level_note),
            (self.tr("You play"), self._colour),
            (self.tr("Name"), self._name),
            (self.tr("Coach"), self._coach),
            (self.tr("Hint"), self._piece_first),
        )
        self._people_rows = form((side_name(Side.WHITE), self._white), (side_name(Side.BLACK), self._black))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        start = buttons.addButton(self.tr("Start"), QDialogButtonBox.ButtonRole.AcceptRole)
        start.setProperty("primary", True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)

        opponent = form((self.tr("Opponent"), self._opponent))
        terms = form((self.tr("Clock"), self._clock), (self.tr("Rules"), self._rules), ("", self._rules_note))
        parts = opponent, self._computer_rows, self._people_rows, terms, buttons
        layout = column(*parts, on=self, margins=(20, 12, 20, 12), spacing=ROW_GAP)
        align_labels(self)
        buttons.setMinimumWidth(480)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)  # the height follows the rows on show
        start.setDefault(True)
        start.setFocus()
        self._opponent.changed.connect(self._refresh)
        self._level.changed.connect(self._refresh)
        self._rules.changed.connect(self._refresh)
        self._refresh()

    def accept(self) -> None:
        super().accept()
        name, white, black = (field.text().strip() for field in (self._name, self._white, self._black))
        opponent, level, colour = self._opponent.value, self._level.value, self._colour.value
        rules, control = self._rules.value, self._clock.value
        helps = self._coach.isChecked(), self._piece_first.isChecked()
        self.chosen.emit(GamePreferences(opponent, level, colour, name, (white, black), rules, control, *helps))

    def _refresh(self) -> None:
        self._computer_rows.setVisible(self._opponent.value == "computer")
        self._people_rows.setVisible(self._opponent.value == "person")
        self._level_note.setText(self._level_text(self._level.value))
        if self._rules.value == Rules.TUDAF:
            note = self.tr(
                "Drawn with one piece each, by a third repetition, or after 40 moves each with no capture "
                "and no man moved."
            )
        else:
            note = self.tr("Drawn when a lone king faces a lone king, or after fifty king moves with no capture.")
        self._rules_note.setText(note)

    def _level_text(self, level: int) -> str:
        if level <= Level.EASY:
            return self.tr("For beginners: it overlooks combinations.")
        if level <= Level.MEDIUM:
            return self.tr("It sees short combinations, and misses long ones.")
        if level < Level.HARD:
            return self.tr("It sees far, but still makes small mistakes.")
        return self.tr("The engine at full strength.")


def _check_box(text: str, is_checked: bool) -> QCheckBox:
    box = QCheckBox(text)
    box.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    box.setChecked(is_checked)
    return box


def _level_choice(chosen: int) -> Choice[int]:
    """All ten in a row, from the weakest: the named ones wide, the others as bare numbers."""
    named = set(Level)
    choice = Choice({level: level_name(level) if level in named else str(level) for level in LEVELS}, chosen)
    for level, button in zip(LEVELS, choice.findChildren(QPushButton), strict=True):
        button.setAccessibleName(level_name(level))
        if level not in named:
            button.setStyleSheet("padding-left: 0; padding-right: 0; min-width: 1.7em; max-width: 1.7em;")
    return choice
