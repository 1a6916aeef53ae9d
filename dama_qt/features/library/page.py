"""The Games page."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QStackedWidget

from dama_engine import Side
from dama_qt.board.picture import Picture
from dama_qt.database.collections import MY_GAMES, GameRef, StoredGame
from dama_qt.database.query import Query
from dama_qt.document.document import Document
from dama_qt.features.library.buttons import CommandButton, menu_button
from dama_qt.features.library.changes import Changes
from dama_qt.features.library.collection_bar import CollectionBar
from dama_qt.features.library.collection_list import CollectionList
from dama_qt.features.library.collection_menu import CollectionMenu
from dama_qt.features.library.game_commands import GameCommands
from dama_qt.features.library.game_model import Column
from dama_qt.features.library.game_table import GameTable, News
from dama_qt.features.library.games import Games, Listed
from dama_qt.features.library.importer import Importer
from dama_qt.features.library.opener import Opener, Purpose
from dama_qt.features.library.preview import Preview
from dama_qt.features.library.record_card import RecordCard
from dama_qt.features.library.results import Results
from dama_qt.features.library.search import Search
from dama_qt.features.library.search_bar import SearchBar
from dama_qt.features.library.selection_card import SelectionCard
from dama_qt.game.problem_tags import GOAL_TAG, is_problem, problem_start
from dama_qt.pages.page import Page
from dama_qt.pages.requests import Analyse, Send
from dama_qt.ui.commands import CommandGroup, Menu, command
from dama_qt.ui.layouts import STRETCH, column, row, widget_of
from dama_qt.ui.presentation import Presentation
from dama_qt.ui.scrolling import Scroller
from dama_qt.ui.widgets import push_button, set_visible
from dama_qt.ui.zoom import set_zoom, zoom_for

_MARGIN, _GAP = 10, 16
_WIDEST_OWN_LIST = 540  # while there is no collection
_BOARD_SHARE = 0.34  # of the width, beside the table of a collection
_SHORTEST_SIDEBAR = 160


class GamesPage(Page):
    def __init__(
        self,
        games: Games,
        changes: Changes,
        opener: Opener,
        importer: Importer,
        presentation: Presentation,
        send: Send,
    ) -> None:
        super().__init__()
        self.setObjectName("games")
        appearance, settings = presentation.appearance, presentation.settings
        self._games, self._changes, self._opener = games, changes, opener
        self._listed: Query | None = None
        self._previewed: tuple[GameRef, bytes, int | None] | None = None  # the game, its text and its first ply
        self.table, self.collections = GameTable(appearance), CollectionList(appearance)
        self._of_games = acts = GameCommands(self.table, games, changes, settings, self._open, send)
        self._of_collection = CollectionMenu(self.collections, games, changes, importer, settings, send)
        self._find = command(self, self.tr("Search the Games"), self._focus_search, QKeySequence.StandardKey.Find)
        self._find_position = command(self, self.tr("Find This Position"), self._look_for_position)
        acts.more.insertAction(acts.more.actions()[0], self._find_position)
        self.bar = CollectionBar(self.collections, self._of_collection, games)
        self.record, self.search, self.results = RecordCard(), SearchBar(appearance), Results(self.table)
        self.open, self.play_on = CommandButton(acts.open, primary=True), CommandButton(acts.play_on)
        buttons = (
            CommandButton(acts.delete),
            self.play_on,
            CommandButton(acts.review),
            CommandButton(acts.solution),
            self.open,
        )
        self.preview = Preview(presentation, [menu_button(self.tr("More"), acts.more)], buttons)
        self.selection_card = SelectionCard(acts)
        self._chosen = QStackedWidget()
        self._chosen.addWidget(self.preview)
        self._chosen.addWidget(self.selection_card)
        import_button = push_button(self.tr("Import…"))
        import_button.clicked.connect(self._of_collection.ask_import)
        self._record = Scroller(self.record)
        self._narrowing = Scroller(widget_of(column(self.search.filters, self.search.position_card)))
        self._narrowing.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        enter, undo = CommandButton(self._of_collection.enter), CommandButton(acts.undo)
        foot = row((self.results.status, 1), undo, enter, import_button)
        self._panel = widget_of(column(self.bar, self._record, self.search, self._narrowing, (self.results, 1), foot))
        self._side = widget_of(column((self.bar.sidebar, 1), (self._chosen, 100), spacing=10))
        row(STRETCH, (self._side, 6), (self._panel, 5), STRETCH, on=self, margins=_MARGIN, spacing=_GAP)
        self._connect()
        games.wanted = games.wanted or games.chosen
        self._follow_turn()

    def commands(self) -> list[CommandGroup]:
        games, collection = self._of_games, self._of_collection
        return [
            CommandGroup(Menu.FILE, [collection.menu.menuAction()], 25),
            CommandGroup(Menu.GAME, [games.open, games.solution, games.review, games.play_on], 30),
            CommandGroup(Menu.GAME, [games.move, games.copy, games.export, games.delete, games.undo], 31),
            CommandGroup(Menu.VIEW, [self._find, games.select_all, games.sorts.menuAction()], 30),
            CommandGroup(None, [games.print, collection.new, collection.rename]),
        ]

    def document(self) -> Document | None:
        """None while the board still has the game that was selected before."""
        is_selected = self._previewed is not None and self._previewed[0] == self._games.chosen
        return self.preview.stepper.document if is_selected else None

    def picture(self) -> Picture | None:
        if not (document := self.document()):
            return None
        return Picture(document.current.game.position, document.current.move, flipped=document.is_flipped)

    def _connect(self) -> None:
        games, stepper = self._games, self.preview.stepper
        for signal, slot in (
            (games.stale, self._update),
            (games.advanced, self.results.show_progress),
            (games.turned, self._follow_turn),
            (games.surveyed, self._follow_overview),
            (games.listed, self._show_listed),
            (games.previewed, self._show_preview),
            (self.search.changed, self._search),
            (self.search.unfold.toggled, self._arrange),
            (self.results.show_all.clicked, self._show_all),
            (self.table.chosen, self._choose),
            (self.table.stepped_back, stepper.previous),
            (self.table.stepped_on, stepper.next),
            (self.collections.dropped, self._drop),
        ):
            signal.connect(slot)

    def _update(self) -> None:
        if self.isVisible():
            self._games.update()

    def _focus_search(self) -> None:
        self.search.text.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def _search(self) -> None:
        self._games.look_for(self.search.search)
        self._arrange()

    def _show_all(self) -> None:
        self._games.turn_to(self._games.collection, Search())

    def _look_for_position(self) -> None:
        if picture := self.picture():
            self._games.turn_to(self._games.collection, self._games.search._replace(position=picture.position))

    def _drop(self, name: str, is_copy: bool) -> None:
        (self._changes.copy if is_copy else self._changes.move)(self._of_games.refs(), name)

    def _open(self, game: GameRef, purpose: Purpose) -> None:
        """Analysis goes on from the position on the board."""
        stepper, ply = self.preview.stepper, self._games.ply_found(game)
        if self._previewed and game == self._previewed[0] and (ply is not None or not stepper.is_at_end):
            ply = stepper.current.game.plies
        self._opener.open_stored(game, purpose, ply if purpose is Analyse else None)

    def _follow_turn(self) -> None:
        self.search.show_search(self._games.search, has_own_games=not self._games.collection)
        if self._listed and self._listed.collection != self._games.collection and not self._games.is_current:
            self.table.set_lines(None)  # the index may take a while
        self._arrange()

    def _follow_overview(self) -> None:
        self.search.filters.player.set_names(self._games.overview.players)
        self._arrange()

    def _show_listed(self, listed: Listed | OSError) -> None:
        games, table = self._games, self.table
        if isinstance(listed, OSError):
            table.set_lines(None)
            self.results.show_failure(listed, games.profile)
            return
        self.record.show_record(listed.lines.found.record)
        table.games.player, table.games.player_names = games.player, games.player_names()
        before, self._listed = self._listed, listed.query
        table.set_lines(listed.lines, games.wanted, _news(before, listed.query))
        self.results.show_listed(listed)
        self._arrange()
        if listed.lines and (self.hasFocus() or self.results.hasFocus()):
            table.setFocus()

    def _choose(self) -> None:
        game, count, shown = self.table.row, self.table.count, self.document()
        self.selection_card.show_count(count)
        self._chosen.setCurrentWidget(self.selection_card if count > 1 else self.preview)
        self._games.choose(game.ref if game else None)
        if self.document() is not shown:
            self._follow_document()

    def _show_preview(self, game: StoredGame | None) -> None:
        line = self.table.row
        ply = self._games.ply_found(game.ref) if game else None
        if game and ply is None and _hides_solution(game):
            ply = problem_start(game.record).game.plies
        before, self._previewed = self._previewed, (game.ref, game.text, ply) if game else None
        if not game or before != self._previewed:  # in the same game the player may have stepped on
            flipped = bool(line and line.side == Side.BLACK)
            self.preview.show_game(game.record if game else None, flipped=flipped, ply=ply)
        self._follow_document()

    def _follow_document(self) -> None:
        self._find_position.setEnabled(self.document() is not None)
        self.changed.emit()

    def _arrange(self) -> None:
        """With no collection the board and a short list stand together in the middle, as on the other pages."""
        games, zoom = self._games, zoom_for(self.window().size())
        has_collections, position = len(self.collections.names) > 2, games.query.position
        is_narrowed = position is not None or self.search.unfold.isChecked()
        height, controls = self.height() - 2 * _MARGIN, self.preview.controls_height()
        least, sidebar = self._chosen.minimumSizeHint(), round(_SHORTEST_SIDEBAR * zoom)
        has_sidebar = has_collections and height >= least.height() + sidebar
        side = height - controls - sidebar * has_sidebar
        if has_collections:
            side = min(side, round(_BOARD_SHARE * self.width()))
        self._side.setMaximumWidth(width := max(side, least.width()))
        self._chosen.setMaximumHeight(
            max(min(side, width) + controls + 4, least.height()) if has_sidebar else self.maximumHeight()
        )
        self._panel.setMaximumWidth(self.maximumWidth() if has_collections else round(_WIDEST_OWN_LIST * zoom))
        self.search.position_card.show_position(position, mirrored=self._games.query.mirrored)
        self.bar.set_folded(not has_sidebar)
        shows_record = games.collection == MY_GAMES and not is_narrowed
        parts = {self.bar: has_collections, self.bar.sidebar: has_sidebar}
        set_visible({**parts, self._record: shows_record, self._narrowing: is_narrowed})
        self.table.want_columns(set(Column) - self._needless_columns(has_collections=has_collections))

    def _needless_columns(self, *, has_collections: bool) -> set[Column]:
        games = self._games
        contents = games.overview.contents.get(games.collection)
        needless = set() if has_collections else {Column.TICK}
        if games.collection == MY_GAMES and not (contents and contents.events):
            lines = self.table.games.lines
            needless |= {Column.EVENT} if lines and lines.found.matches else {Column.EVENT, Column.ROUND}
        return needless

    def resizeEvent(self, _event: QResizeEvent) -> None:
        set_zoom(self, zoom_for(self.window().size()))
        self._arrange()

    def showEvent(self, _event: QShowEvent) -> None:
        (self.table if self.table.isVisibleTo(self) else self).setFocus()
        self._update()


def _news(before: Query | None, now: Query) -> News:
    if before == now:
        return News.FILES
    return News.ORDER if before and replace(before, sort=now.sort, descending=now.descending) == now else News.SEARCH


def _hides_solution(game: StoredGame) -> bool:
    """A game that was played here from a set position is no problem."""
    return is_problem(game.record) and (game.ref.collection != MY_GAMES or GOAL_TAG in game.record.tags)
