"""The fields of a search that stay folded away until they are wanted."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from dama_engine import Side
from dama_qt.database.query import Result
from dama_qt.features.library.search import BETWEEN_DATES, Search, iso_date
from dama_qt.pages.name_box import NameBox
from dama_qt.ui.layouts import column, row, widget_of
from dama_qt.ui.widgets import Label

_SIDES = (None, Side.WHITE, Side.BLACK)
_DAYS = (0, 1, 7, 31, 366, BETWEEN_DATES)
_RESULTS = (Result.ANY, Result.WON, Result.LOST, Result.WHITE_WON, Result.BLACK_WON, Result.DRAWN, Result.UNFINISHED)


class Filters(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._has_own_games, self._is_named = True, False
        self.player = NameBox()
        _describe(self.player, self.tr("Player"))
        self.side = _choice(self.tr("Colour"), self.tr("Either colour"), self.tr("With White"), self.tr("With Black"))
        others = self.tr("White won"), self.tr("Black won"), self.tr("Drawn"), self.tr("Unfinished")
        self.result = _choice(self.tr("Result"), self.tr("Any result"), "", "", *others)
        periods = self.tr("Today"), self.tr("Past week"), self.tr("Past month"), self.tr("Past year")
        self.period = _choice(self.tr("Date"), self.tr("Any date"), *periods, self.tr("Between two dates"))
        self.since, self.until = QLineEdit(), QLineEdit()
        _describe(self.since, self.tr("From: 1.9.2023"))
        _describe(self.until, self.tr("Until: 2024"))
        self._dates = widget_of(row(self.since, self.until))
        self.objection = Label(wrap=True)
        self.objection.setProperty("danger", True)
        lines = row((self.player, 1), (self.side, 1)), row((self.result, 1), (self.period, 1))
        column(*lines, self._dates, self.objection, on=self)
        for field in self.player, self.since, self.until:
            field.textChanged.connect(self._follow_fields)
        for field in self.since, self.until:
            field.editingFinished.connect(self._check_dates)
        for choice in self.side, self.result, self.period:
            choice.activated.connect(self._follow_fields)

    def added_to(self, search: Search) -> Search:
        return search._replace(
            player=self.player.text(),
            side=_SIDES[self.side.currentIndex()] if self.side.isEnabled() else None,
            result=_RESULTS[self.result.currentIndex()],
            days=_DAYS[self.period.currentIndex()],
            since=self.since.text(),
            until=self.until.text(),
        )

    def show_search(self, search: Search, *, has_own_games: bool) -> None:
        """A colour is the named player's or, among one's own games, one's own."""
        self._has_own_games, self._is_named = has_own_games, False
        with QSignalBlocker(self):
            self.side.setCurrentIndex(_SIDES.index(search.side))
            self.result.setCurrentIndex(_RESULTS.index(search.result))
            self.period.setCurrentIndex(_DAYS.index(search.days))
            for field, text in (self.player, search.player), (self.since, search.since), (self.until, search.until):
                if field.text() != text:  # or the cursor would jump
                    field.setText(text)
            self._follow_fields()

    def _follow_fields(self) -> None:
        is_named, was_named = bool(self.player.text().strip()), self._is_named
        self._is_named = is_named
        self.side.setEnabled(is_named or self._has_own_games)
        if was_named and not is_named and _RESULTS[self.result.currentIndex()] in (Result.WON, Result.LOST):
            self.result.setCurrentIndex(0)  # it was about that player
        self.result.setItemText(1, self.tr("The player won") if is_named else self.tr("You won"))
        self.result.setItemText(2, self.tr("The player lost") if is_named else self.tr("You lost"))
        self._dates.setVisible(_DAYS[self.period.currentIndex()] == BETWEEN_DATES)
        if not self.objection.isHidden():
            self._check_dates()
        self.changed.emit()

    def _check_dates(self) -> None:
        texts = () if self._dates.isHidden() else (self.since.text(), self.until.text())
        is_wrong = any(text.strip() and not iso_date(text) for text in texts)
        advice = self.tr("That is not a date, so it is left out. Type a year, or a day such as 19.05.2024.")
        self.objection.set_text_or_hide(advice if is_wrong else "")


def _describe(field: QLineEdit, name: str) -> None:
    field.setPlaceholderText(name)
    field.setAccessibleName(name)
    field.setClearButtonEnabled(True)


def _choice(name: str, *titles: str) -> QComboBox:
    choice = QComboBox(minimumContentsLength=4)
    choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    choice.setAccessibleName(name)
    choice.addItems(titles)
    return choice
