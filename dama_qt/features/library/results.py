"""The table with its totals, or in its place why there is nothing to list."""

from pathlib import Path

from PySide6.QtWidgets import QStackedWidget, QWidget

from dama_qt.database.collections import MY_GAMES
from dama_qt.database.query import Query
from dama_qt.features.library.game_table import GameTable
from dama_qt.features.library.games import Listed
from dama_qt.ui.bidi import isolated_name
from dama_qt.ui.layouts import column
from dama_qt.ui.widgets import ElidedLabel, Label, empty_card, push_button
from dama_qt.ui.wording import error_text

_SHORTEST = 130
_TELLING_ROWS = 100


class Results(QWidget):
    """The page places `status`."""

    def __init__(self, table: GameTable) -> None:
        super().__init__()
        self._table = table
        self.status, self.totals = ElidedLabel(muted=True), Label(muted=True, wrap=True)
        self.heading, self.advice = Label(wrap=True, heading=1.2), Label(muted=True, wrap=True)
        self.show_all = push_button(self.tr("Show all games"))
        self._stack = QStackedWidget()
        self._stack.setMinimumHeight(_SHORTEST)
        self._stack.addWidget(table)
        self._stack.addWidget(empty_card(self.heading, self.advice, self.show_all))
        self.totals.hide()
        column((self._stack, 1), self.totals, on=self)

    def show_progress(self, share: float) -> None:
        self.status.setText(self.tr("Reading games… {percent}%").format(percent=round(share * 100)))

    def show_failure(self, error: OSError, folder: Path) -> None:
        text = self.tr("The cause: {cause}. Your games are in {folder}, and File > Open reads them.")
        self._show_message(self.tr("The games cannot be listed"), text.format(cause=error_text(error), folder=folder))

    def show_listed(self, listed: Listed) -> None:
        query, found = listed.query, listed.lines.found
        counts = {"shown": len(found.rows), "total": found.total}
        if len(found.rows) < found.total:
            self.status.setText(self.tr("Games: {shown} of {total}").format(**counts))
        else:
            self.status.setText(self.tr("Games: {total}").format(**counts) if found.total else "")
        self.totals.set_text_or_hide(self._totals_text(listed))
        if found.rows:
            self._stack.setCurrentWidget(self._table)
        elif found.total:
            self._show_message(self.tr("No game matches"), self._advice_for(query))
            self.show_all.show()
        elif query.collection:
            advice = self.tr("Enter a game, import a file, or drag games onto this collection's name.")
            self._show_message(self.tr("No games yet"), advice)
        else:
            advice = self.tr("Every game you play is kept here, move by move. You can also import PDN files.")
            self._show_message(self.tr("No games yet"), advice)

    def _totals_text(self, listed: Listed) -> str:
        """Nothing under the plain list of one's own games, which has the record above it."""
        query, found = listed.query, listed.lines.found
        totals, is_plain = found.totals, query.collection == MY_GAMES and len(found.rows) == found.total
        if query.player or query.side is not None:
            text = self.tr("{player}: won {won}, drawn {drawn}, lost {lost}")
            name = isolated_name(query.player) or self.tr("You")
            return text.format(player=name, **found.score._asdict()) if found.rows else ""
        is_set = all(row.is_problem for row in found.rows[:_TELLING_ROWS])  # whose results are answers, not scores
        if is_plain or is_set or not totals.white + totals.draws + totals.black:
            return ""
        return self.tr("White won {white}, drawn {draws}, Black won {black}").format(**totals._asdict())

    def _advice_for(self, query: Query) -> str:
        if query.player:
            return self.tr("Choose one of the names that are offered as you type, or try fewer filters.")
        if query.position:
            return self.tr("Try an earlier position, or another collection.")
        return self.tr("Try fewer words, or another result or date.")

    def _show_message(self, heading: str, advice: str) -> None:
        self.heading.setText(heading)
        self.advice.setText(advice)
        self.show_all.hide()
        if self._table.hasFocus():
            self.setFocus()  # or Qt would pass it to the search field, which has an undo of its own
        self._stack.setCurrentIndex(1)
