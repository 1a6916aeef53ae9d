"""The fields of a search."""

from datetime import date, timedelta

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QLineEdit, QWidget

from dama_engine import DamaError, Position, Side
from dama_qt.features.library.index import Query, Result
from dama_qt.game.setup import LEVELS, Seat
from dama_qt.ui.icons import icon
from dama_qt.ui.wording import seat_name


class SearchBar(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.text = QLineEdit(placeholderText=self.tr("Player, event, date or FEN"))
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
        self.reaches = QCheckBox(self.tr("Reaches the position on the Play page"))
        for signal in self.text.textChanged, self.result.activated, self.period.activated, self.reaches.toggled:
            signal.connect(self.changed)
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.text, 0, 0, 1, 2)
        layout.addWidget(self.result, 1, 0)
        layout.addWidget(self.period, 1, 1)
        layout.addWidget(self.reaches, 2, 0, 1, 2)

    def showEvent(self, _event: QShowEvent) -> None:
        self.text.setClearButtonEnabled(True)  # not at the start: its icon makes Qt load every image plugin

    def query(self, in_play: Position) -> Query:
        text, days = self.text.text(), self.period.currentData()
        try:
            text, position = "", Position.from_fen(text)
        except DamaError:
            position = None
        position = position or (in_play if self.reaches.isChecked() else None)
        since = (date.today() - timedelta(days - 1)).isoformat() if days else ""
        names = {level: seat_name((Seat(level=level), Seat()), Side.WHITE) for level in LEVELS}
        return Query(text, Result[self.result.currentData()], since, position, names)

    def clear(self) -> None:
        self.result.setCurrentIndex(0)
        self.period.setCurrentIndex(0)
        self.reaches.setChecked(False)
        self.text.clear()
        self.changed.emit()
