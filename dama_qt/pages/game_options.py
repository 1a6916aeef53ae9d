"""The clock, odds, match and rule set of a new game, folded away until they are wanted."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPushButton, QWidget

from dama_engine import Rules
from dama_qt.game.match_wording import first_to_text, men_off_text
from dama_qt.game.preferences import Extras
from dama_qt.game.setup import TimeControl
from dama_qt.pages.clock_choice import ClockChoice
from dama_qt.pages.forms import ROW_GAP, form
from dama_qt.pages.odds_choice import OddsChoice
from dama_qt.ui.bidi import isolated, isolated_name
from dama_qt.ui.layouts import column, row, widget_of
from dama_qt.ui.widgets import Choice, Label
from dama_qt.ui.wording import rules_name

_MATCHES = (2, 3, 5, 7, 10)


class GameOptions(QWidget):
    """Folded, it says what is chosen, so that no game begins on terms that nobody saw."""

    fold_toggled = Signal()  # while the rows are hidden, so that they and what they replace are never on show together

    def __init__(
        self, control: TimeControl | None, extras: Extras, rules: Rules, *more: QWidget, is_from_position: bool = False
    ) -> None:
        super().__init__()
        self.fold = QPushButton(autoDefault=False)
        self.fold.setCheckable(True)
        self.summary = Label(muted=True, wrap=True)
        self.clock = ClockChoice(control)
        self.odds = OddsChoice(self.clock, offers_men=not is_from_position)
        self.match = Choice({0: self.tr("No match")} | {points: str(points) for points in _MATCHES}, 0)
        self.rules = Choice({each: rules_name(each) for each in Rules}, rules)
        self._rules_note = Label(muted=True, wrap=True)
        self._rules_note.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._rules_note.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        rows: list[tuple[str, QWidget]] = [(self.tr("Clock"), self.clock), (self.tr("Odds"), self.odds)]
        if not is_from_position:
            rows.append((self.tr("First to"), self.match))
            self.choose(extras)
        rows += (self.tr("Rules"), self.rules), ("", self._rules_note)
        self._rows = widget_of(column(form(*rows), *more, spacing=ROW_GAP))
        column(row(self.fold, (self.summary, 1), spacing=12), self._rows, on=self, spacing=ROW_GAP)
        self.fold.toggled.connect(self._toggle)
        self._rows.hide()
        for signal in self.clock.changed, self.odds.changed, self.match.changed, self.rules.changed:
            signal.connect(self._refresh)
        self._refresh()

    @property
    def extras(self) -> Extras:
        return Extras(self.odds.men_off, self.odds.seconds, self.match.value)

    def choose(self, extras: Extras) -> None:
        self.odds.choose(extras)
        self.match.choose(extras.first_to if extras.first_to in _MATCHES else 0)

    def set_players(self, first: str, second: str) -> None:
        self.odds.set_players(first, second)
        self._refresh()

    def _toggle(self, is_open: bool) -> None:
        self._rows.hide()
        self.fold_toggled.emit()
        self._rows.setVisible(is_open)
        self._refresh()

    def _refresh(self) -> None:
        is_open = self.fold.isChecked()
        self.fold.setText(self.tr("Fewer options") if is_open else self.tr("More options"))
        self.summary.setText("" if is_open else " · ".join(self._chosen()) or self.tr("Clock, odds, match, rules"))
        if self.rules.value == Rules.TUDAF:
            note = self.tr(
                "Drawn with one piece each, by a third repetition, or after 40 moves each with no capture "
                "and no man moved."
            )
        else:
            note = self.tr("Drawn when a lone king faces a lone king, or after fifty king moves with no capture.")
        self._rules_note.setText(note)

    def _chosen(self) -> list[str]:
        extras, parts = self.extras, []
        if control := self.clock.value:
            minutes = control.seconds // 60
            parts.append(isolated(f"{minutes}+{control.increment}") if control.increment else self._minutes(minutes))
        for name, men, seconds in zip(self.odds.names, extras.men_off, extras.seconds, strict=True):
            if given := self.tr(", ", "between two things").join(
                filter(None, (men_off_text(men), self._minutes(seconds // 60)))
            ):
                parts.append(f"{isolated_name(name.text())}: {given}")
        parts += first_to_text(extras.first_to), "" if self.rules.value == Rules.TUDAF else rules_name(self.rules.value)
        return list(filter(None, parts))

    def _minutes(self, minutes: int) -> str:
        return self.tr("{minutes} min").format(minutes=minutes) if minutes else ""
