"""The commands that act on the selected games."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from dama_engine.pdn import positions_in
from dama_qt.base.settings import Settings
from dama_qt.database.collections import GameRef
from dama_qt.database.query import Sort
from dama_qt.database.rows import Row
from dama_qt.features.library.changes import Changes
from dama_qt.features.library.file_dialogs import ask_to_save
from dama_qt.features.library.game_table import SORTS, GameTable
from dama_qt.features.library.games import Games
from dama_qt.features.library.opener import Purpose
from dama_qt.features.library.search import Order
from dama_qt.pages.collection_picker import pick_collection
from dama_qt.pages.requests import Analyse, PlayOn, Review, ReviewGames, Send, SolveCollection
from dama_qt.ui.commands import command

_Key, _CTRL, _SHIFT, _Standard = Qt.Key, Qt.Modifier.CTRL, Qt.Modifier.SHIFT, QKeySequence.StandardKey


class GameCommands(QObject):
    def __init__(
        self,
        table: GameTable,
        games: Games,
        changes: Changes,
        settings: Settings,
        open_game: Callable[[GameRef, Purpose], None],
        send: Send,
    ) -> None:
        super().__init__(table)
        self._table, self._games, self._changes, self._settings = table, games, changes, settings
        self._open_game, self._send = open_game, send
        self.open = command(self, self.tr("Open"), self._open_or_solve, _Key.Key_Return, _Key.Key_Enter)
        self.solution = command(self, self.tr("Solution"), partial(self._open, Analyse))
        self.review = command(self, self.tr("Review"), self._review, _CTRL | _Key.Key_G)
        self.play_on = command(self, self.tr("Play on"), partial(self._open, PlayOn))
        self.move = command(self, self.tr("Move to…"), self._ask_move, _CTRL | _Key.Key_M)
        self.copy = command(self, self.tr("Copy to…"), self._ask_copy, _CTRL | _SHIFT | _Key.Key_M)
        self.export = command(self, self.tr("Export…"), self._ask_export, _CTRL | _SHIFT | _Key.Key_E)
        self.print = command(self, self.tr("Print…"), self._print)
        # Backspace is a MacBook's delete key.
        self.delete = command(self, self.tr("Delete"), self._delete, _Key.Key_Delete, _Key.Key_Backspace)
        self.select_all = command(self, self.tr("Select All"), self._select_all, _Standard.SelectAll)
        self.undo = command(self, self.tr("Undo delete"), changes.undo, _Standard.Undo)
        self.delete.setAutoRepeat(False)  # a key held down would go on to the games below
        for action in self.open, self.delete:
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            table.addAction(action)
        self.sorts = QMenu(self.tr("Sort By"), table)
        self._sorts: dict[Sort, QAction] = {}
        group = QActionGroup(self)
        titles = {sort: table.games.titles[column] for column, sort in SORTS.items()}
        for sort, title in {**titles, Sort.FILE: self.tr("As Stored")}.items():
            self._sorts[sort] = action = group.addAction(command(self, title, partial(self._sort, sort)))
            action.setCheckable(True)
        self.sorts.addActions(group.actions())
        self.more, self.context_menu = QMenu(table), QMenu(table)
        self.context_menu.addActions([self.open, self.solution, self.review, self.play_on])
        for menu in self.more, self.context_menu:
            menu.addSeparator()
            menu.addActions([self.move, self.copy, self.export, self.print])
            menu.addSeparator()
            menu.addActions([self.select_all, self.sorts.menuAction()])
        self.context_menu.addSeparator()
        self.context_menu.addAction(self.delete)
        table.opened.connect(self.open.trigger)
        table.sort_chosen.connect(self._sort)
        table.customContextMenuRequested.connect(self._show_menu)
        for signal in table.chosen, games.turned, games.collections.changed:
            signal.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        game, count, order = self._table.row, self._table.count, self._games.order
        self.open.setEnabled(game is not None)
        self.open.setText(self.tr("Solve") if self._problem else self.tr("Open"))
        self.solution.setVisible(self._problem is not None)
        self.review.setVisible(self._problem is None)
        self.review.setEnabled(count > 1 or (game is not None and (game.plies > 0 or game.games > 1)))
        self.play_on.setVisible(game is not None and not self._problem and self._table.games.goes_on(game))
        for action in self.move, self.copy, self.export, self.print, self.delete:
            action.setEnabled(count > 0)
        # With one game on show, the key is that of the window's own Print.
        self.print.setShortcuts(QKeySequence.keyBindings(_Standard.Print) if count > 1 else [])
        held = game.games if game else 1
        self.delete.setText(self.tr("Delete %n games", None, held) if held > 1 else self.tr("Delete"))
        self.select_all.setEnabled(bool(self._table.games.rows))
        self.undo.setVisible(self._games.collections.can_undo)
        self.undo.setText(self.tr("Undo moving") if self._changes.undoes_a_move else self.tr("Undo delete"))
        self._sorts[order.sort].setChecked(True)
        self._table.show_sort(order.sort, descending=order.descending)

    def refs(self) -> list[GameRef]:
        return selection.refs() if (selection := self._table.selection) else []

    @property
    def _problem(self) -> Row | None:
        """The one selected game, if opening it would give an answer away."""
        row = self._table.row
        return row if row and row.is_problem and row.plies and not row.is_damaged else None

    def _open_or_solve(self) -> None:
        if row := self._problem:
            self._send(SolveCollection(row.ref.collection, next(positions_in(row.moves))))
        else:
            self._open(Analyse)

    def _open(self, purpose: Purpose) -> None:
        if game := self._table.row:
            self._open_game(game.ref, purpose)

    def _review(self) -> None:
        if self._table.count > 1:
            self._send(ReviewGames(tuple(self.refs())))
        else:
            self._open(Review)

    def _ask_move(self) -> None:
        self._pick(self.tr("Move to a Collection"), self._changes.move)

    def _ask_copy(self) -> None:
        self._pick(self.tr("Copy to a Collection"), self._changes.copy)

    def _pick(self, title: str, change: Callable[[Sequence[GameRef], str], None]) -> None:
        games, take = self._games, partial(change, self.refs())
        pick_collection(
            games.collections, self._settings, self._table.window(), title, take, games.collection, with_my_games=True
        )

    def _ask_export(self) -> None:
        take = partial(self._changes.export, self.refs())
        ask_to_save(self._table.window(), self._settings, self.tr("Export Games"), self.tr("Games") + ".pdn", take)

    def _print(self) -> None:
        self._changes.print_games(self.refs())

    def _delete(self) -> None:
        self._changes.delete(self.refs())

    def _select_all(self) -> None:
        self._table.selectAll()
        self._table.setFocus()

    def _sort(self, sort: Sort) -> None:
        self._games.sort(Order(sort, descending=False) if sort == Sort.FILE else self._games.order.after_click(sort))

    def _show_menu(self, point: QPoint) -> None:
        self.context_menu.popup(self._table.viewport().mapToGlobal(point))
