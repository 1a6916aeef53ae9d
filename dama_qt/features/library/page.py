"""The Games page."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget

from dama_engine import DamaError, Side
from dama_engine.pdn import Record
from dama_qt.board.picture import Picture
from dama_qt.document.document import Document
from dama_qt.features.library.file_dialogs import ask_to_import
from dama_qt.features.library.game_list import GameList
from dama_qt.features.library.games import Games
from dama_qt.features.library.importer import Importer
from dama_qt.features.library.index import Found
from dama_qt.features.library.opener import Opener, Purpose
from dama_qt.features.library.preview import Preview
from dama_qt.features.library.record_card import RecordCard
from dama_qt.features.library.search_bar import SearchBar
from dama_qt.pages.page import Page
from dama_qt.pages.requests import Analyse, PlayOn, Review
from dama_qt.ui.layouts import STRETCH, column, row, widget_of
from dama_qt.ui.presentation import Presentation
from dama_qt.ui.scrolling import Scroller
from dama_qt.ui.widgets import ElidedLabel, Label, empty_card, message_box, open_dialog, push_button
from dama_qt.ui.wording import error_text
from dama_qt.ui.zoom import set_zoom, zoom_for

_MARGIN, _GAP, _WIDEST_LIST = 10, 16, 480
_SHORTEST_LIST = 150


class GamesPage(Page):
    def __init__(self, games: Games, opener: Opener, importer: Importer, presentation: Presentation) -> None:
        super().__init__()
        self.setObjectName("games")
        self._games, self._opener, self._has_game = games, opener, False
        self.record = RecordCard()
        self.search = SearchBar(games.search)
        self.list = GameList(presentation.appearance)
        self.status = ElidedLabel(muted=True)
        self.open = push_button(self.tr("Open"), primary=True)
        self.review = push_button(self.tr("Review"))
        self.play_on = push_button(self.tr("Play on"))
        self.delete = push_button(self.tr("Delete"))
        self.undo = push_button(self.tr("Undo delete"))
        self.preview = Preview(presentation.appearance, self.delete, self.play_on, self.review, self.open)
        self._import = push_button(self.tr("Import…"))
        self._import.clicked.connect(lambda: ask_to_import(self.window(), presentation.settings, importer.start))
        self.heading, self.advice = Label(wrap=True, heading=1.2), Label(muted=True, wrap=True)
        self._show_all = push_button(self.tr("Show all games"))
        self._show_all.clicked.connect(self.search.clear)
        self._stack = QStackedWidget()
        self._stack.setMinimumHeight(_SHORTEST_LIST)
        self._stack.addWidget(self.list)
        self._stack.addWidget(empty_card(self.heading, self.advice, self._show_all))
        foot = row((self.status, 1), self.undo, self._import)
        self._panel = widget_of(column(Scroller(self.record), self.search, (self._stack, 1), foot))
        row(STRETCH, (self.preview, 3), (self._panel, 2), STRETCH, on=self, margins=_MARGIN, spacing=_GAP)
        self._connect()
        games.wanted = games.wanted or games.chosen
        self._show_buttons()

    def document(self) -> Document | None:
        return self.preview.stepper.document if self._has_game else None

    def picture(self) -> Picture | None:
        if not (document := self.document()):
            return None
        return Picture(document.current.game.position, document.current.move, flipped=document.is_flipped)

    def _connect(self) -> None:
        games, stepper = self._games, self.preview.stepper
        self.list.keys = {
            Qt.Key.Key_Return: self.open.click,
            Qt.Key.Key_Enter: self.open.click,
            Qt.Key.Key_Delete: self.delete.click,
            Qt.Key.Key_Backspace: self.delete.click,  # a MacBook's delete key
            Qt.Key.Key_Left: stepper.previous,
            Qt.Key.Key_Right: stepper.next,
        }
        for signal, slot in (
            (games.stale, self._update),
            (games.advanced, self._show_progress),
            (games.found, self._show_found),
            (games.previewed, self._show_preview),
            (games.search_cleared, self.search.clear),
            (games.failed, self._tell),
            (self.search.changed, self._search),
            (self.list.chosen, self._choose),
            (self.list.doubleClicked, self.open.click),
            (self.open.clicked, partial(self._open, Analyse)),
            (self.review.clicked, partial(self._open, Review)),
            (self.play_on.clicked, partial(self._open, PlayOn)),
            (self.delete.clicked, games.delete),
            (self.undo.clicked, games.undo_delete),
        ):
            signal.connect(slot)

    def _update(self) -> None:
        self._show_buttons()
        if self.isVisible():
            self._games.update()

    def _search(self) -> None:
        self._games.look_for(self.search.search)

    def _choose(self) -> None:
        self._games.choose(self.list.row.name if self.list.row else "")
        self._show_buttons()

    def _open(self, purpose: Purpose) -> None:
        self._opener.open(self._games.folder / self._games.chosen, purpose)

    def _show_buttons(self) -> None:
        game = self.list.row
        games = game.games if game else 1
        self.open.setEnabled(game is not None)
        self.review.setEnabled(game is not None and (game.plies > 0 or games > 1))
        self.play_on.setVisible(game is not None and self.list.games.goes_on(game))
        self.delete.setEnabled(game is not None)
        self.delete.setText(self.tr("Delete %n games", None, games) if games > 1 else self.tr("Delete"))
        self.undo.setVisible(bool(self._games.deleted))

    def _show_preview(self, record: Record | None) -> None:
        flipped = bool(self.list.row and self.list.row.side == Side.BLACK)
        self.preview.show_game(record, flipped=flipped, at=self._games.query.position)
        self._has_game = record is not None
        self.changed.emit()

    def _show_progress(self, share: float) -> None:
        self.status.setText(self.tr("Reading games… {percent}%").format(percent=round(share * 100)))

    def _tell(self, text: str, error: OSError | DamaError) -> None:
        open_dialog(message_box(self.window(), text.format(cause=error_text(error))))

    def _show_found(self, found: Found | OSError) -> None:
        if isinstance(found, OSError):
            self.list.set_rows([])
            text = self.tr("The cause: {cause}. Your games are in {folder}, and File > Open reads them.")
            advice = text.format(cause=error_text(found), folder=self._games.folder)
            self._show_message(self.tr("The games cannot be listed"), advice)
            return
        self.record.show_record(found.record)
        self.list.set_players(self._games.query.player, self._games.player_names())
        self.list.set_rows(found.rows, self._games.wanted, found.matches)
        self._choose()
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
            self._show_message(self.tr("No game matches"), self.tr("Try fewer words, or another result or date."))
            self._show_all.show()
        else:
            advice = self.tr("Every game you play is kept here, move by move. You can also import PDN files.")
            self._show_message(self.tr("No games yet"), advice)

    def _show_message(self, heading: str, advice: str) -> None:
        """In the place of the list."""
        self.heading.setText(heading)
        self.advice.setText(advice)
        self._show_all.hide()
        if self.list.hasFocus():
            self.setFocus()  # or Qt would pass it to the search field, which has an undo of its own
        self._stack.setCurrentIndex(1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Undo):
            self._games.undo_delete()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        """As on the other pages, the board and its panel stand together in the middle."""
        set_zoom(self, zoom := zoom_for(self.window().size()))
        side = self.height() - 2 * _MARGIN - self.preview.controls_height()
        self.preview.setMaximumWidth(max(side, self.preview.minimumSizeHint().width()))
        self._panel.setMaximumWidth(round(_WIDEST_LIST * zoom))

    def showEvent(self, _event: QShowEvent) -> None:
        (self.list if self.list.isVisibleTo(self) else self).setFocus()
        self._update()
