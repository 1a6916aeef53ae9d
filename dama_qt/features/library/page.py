"""The Games page. It only shows; controllers/games.py decides."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QStackedWidget, QVBoxLayout, QWidget

from dama_qt.features.library.game_list import GameList
from dama_qt.features.library.index import Found
from dama_qt.features.library.preview import Preview
from dama_qt.features.library.record_card import RecordCard
from dama_qt.features.library.search_bar import SearchBar
from dama_qt.ui.appearance import Appearance
from dama_qt.ui.widgets import ElidedLabel, Label, action_button, empty_card, push_button
from dama_qt.ui.zoom import set_zoom, zoom_for

_MARGIN, _GAP, _WIDEST_LIST = 10, 16, 480


class GamesPage(QWidget):
    appeared = Signal()
    undo_asked = Signal()

    def __init__(self, appearance: Appearance, import_files: QAction) -> None:
        super().__init__()
        self.preview = Preview(appearance)
        self.record = RecordCard()
        self.search = SearchBar()
        self.list = GameList(appearance)
        self.status = ElidedLabel(muted=True)
        self.open = push_button(self.tr("Open"), primary=True)
        self.review = push_button(self.tr("Review"))
        self.delete = push_button(self.tr("Delete"))
        self.undo = push_button(self.tr("Undo delete"))
        self.undo.hide()
        self.heading, self.advice = Label(wrap=True, heading=1.2), Label(muted=True, wrap=True)
        self._show_all = push_button(self.tr("Show all games"))
        self._show_all.clicked.connect(self.search.clear)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.list)
        self._stack.addWidget(empty_card(self.heading, self.advice, self._show_all))
        self.list.stepped.connect(self.preview.step)
        for button in self.delete, self.review, self.open:
            self.preview.controls.addWidget(button)
        foot = QHBoxLayout()
        foot.addWidget(self.status, 1)
        foot.addWidget(self.undo)
        foot.addWidget(action_button(import_files))
        panel = QWidget()
        column = QVBoxLayout(panel)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.record)
        column.addWidget(self.search)
        column.addWidget(self._stack, 1)
        column.addLayout(foot)
        self._panel = panel
        layout = QHBoxLayout(self)
        layout.setContentsMargins(_MARGIN, _MARGIN, _MARGIN, _MARGIN)
        layout.setSpacing(_GAP)
        layout.addStretch()
        layout.addWidget(self.preview, 3)
        layout.addWidget(panel, 2)
        layout.addStretch()

    def show_found(self, found: Found, wanted: str) -> None:
        self.record.show_record(found.record)
        self.list.set_rows(found.rows, wanted)
        counts = {"shown": len(found.rows), "total": found.total}
        if len(found.rows) < found.total:
            self.status.setText(self.tr("Games: {shown} of {total}").format(**counts))
        else:
            self.status.setText(self.tr("Games: {total}").format(**counts) if found.total else "")
        if found.rows:
            self._stack.setCurrentWidget(self.list)
            if self.hasFocus():
                self.list.setFocus()
        elif found.total:
            self.show_message(self.tr("No game matches"), self.tr("Try fewer words, or another result or date."))
            self._show_all.show()
        else:
            advice = self.tr("Every game you play is kept here, move by move. You can also import PDN files.")
            self.show_message(self.tr("No games yet"), advice)

    def show_message(self, heading: str, advice: str) -> None:
        """In the place of the list."""
        self.heading.setText(heading)
        self.advice.setText(advice)
        self._show_all.hide()
        if self.list.hasFocus():
            self.setFocus()  # or Qt would pass it to the search field, which has an undo of its own
        self._stack.setCurrentIndex(1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Undo):
            self.undo_asked.emit()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        """As on the other pages, the board and its panel stand together in the middle."""
        set_zoom(self, zoom := zoom_for(self.window().size()))
        side = self.height() - 2 * _MARGIN - self.preview.controls.sizeHint().height()
        self.preview.setMaximumWidth(max(side, self.preview.minimumSizeHint().width()))
        self._panel.setMaximumWidth(round(_WIDEST_LIST * zoom))

    def showEvent(self, _event: QShowEvent) -> None:
        (self.list if self.list.isVisibleTo(self) else self).setFocus()
        self.appeared.emit()
