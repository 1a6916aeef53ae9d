"""The fields of a search."""

from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QWidget

from dama_engine import DamaError, Position, Side
from dama_qt.features.library.index import Query, Result
from dama_qt.game.setup import LEVELS, Seat
from dama_qt.game.wording import seat_name
from dama_qt.ui.icons import icon
from dama_qt.ui.layouts import column, row


class Search(NamedTuple):
    """What the fields hold."""

    text: str = ""
    result: Result = Result.ANY
    days: int = 0  # back from today; 0 for any date
    by_position: bool = False

    def query(self, position_seen: Position) -> Query:
        text, position = self.text, position_seen if self.by_position else None
        with suppress(DamaError):
            text, position = "", Position.from_fen(text)
        since = (date.today() - timedelta(self.days - 1)).isoformat() if self.days else ""
        names = {level: seat_name((Seat(level=level), Seat()), Side.WHITE) for level in LEVELS}
        return Query(text, self.result, since, position, names)


class SearchBar(QWidget):
    changed = Signal()

    def __init__(self, search: Search) -> None:
        super().__init__()
        self.text = QLineEdit(placeholderText=self.tr("Player, event, date or FEN"), clearButtonEnabled=True)
        self.text.setAccessibleName(self.tr("Search"))
        self.text.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        self.result, self.period = QComboBox(), QComboBox()
        self.result.setAccessibleName(self.tr("Result"))
        self.period.setAccessibleName(self.tr("Date"))
        for title, result in (
            (self.tr("Any result"), Result.ANY),
            (self.tr("You won"), Result.WON),
            (self.tr("You lost"), Result.LOST),
            (self.tr("White won"), Result.WHITE_WON),
            (self.tr("Black won"), Result.BLACK_WON),
            (self.tr("Drawn"), Result.DRAWN),
            (self.tr("Unfinished"), Result.UNFINISHED),
        ):
            self.result.addItem(title, result.name)
        for title, days in (
            (self.tr("Any date"), 0),
            (self.tr("Today"), 1),
            (self.tr("Past week"), 7),
            (self.tr("Past month"), 31),
            (self.tr("Past year"), 366),
        ):
            self.period.addItem(title, days)
        self.reaches = QCheckBox(self.tr("Reaches the position last on the board"))
        self._show(search)
        for signal in self.text.textChanged, self.result.activated, self.period.activated, self.reaches.toggled:
            signal.connect(self.changed)
        column(self.text, row((self.result, 1), (self.period, 1)), self.reaches, on=self)

    @property
    def search(self) -> Search:
        result = Result[self.result.currentData()]
        return Search(self.text.text(), result, self.period.currentData(), self.reaches.isChecked())

    def clear(self) -> None:
        self._show(Search())
        self.changed.emit()

    def _show(self, search: Search) -> None:
        self.result.setCurrentIndex(self.result.findData(search.result.name))
        self.period.setCurrentIndex(self.period.findData(search.days))
        self.reaches.setChecked(search.by_position)
        self.text.setText(search.text)
