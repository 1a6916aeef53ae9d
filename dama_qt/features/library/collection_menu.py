"""The commands that act on the collection on show."""

from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QMessageBox

from dama_qt.base.settings import Settings
from dama_qt.database.collections import MY_GAMES
from dama_qt.document.collection_names import file_name
from dama_qt.features.library.changes import Changes
from dama_qt.features.library.collection_list import CollectionList
from dama_qt.features.library.file_dialogs import ask_to_import, ask_to_save
from dama_qt.features.library.games import Games
from dama_qt.features.library.importer import Importer
from dama_qt.pages.collection_picker import ask_name, collection_title
from dama_qt.pages.requests import EnterGame, Send, SolveCollection
from dama_qt.ui.bidi import isolated_name
from dama_qt.ui.commands import command
from dama_qt.ui.widgets import message_box, open_dialog

_Key = Qt.Key


class CollectionMenu(QObject):
    def __init__(
        self, view: CollectionList, games: Games, changes: Changes, importer: Importer, settings: Settings, send: Send
    ) -> None:
        super().__init__(view)
        self._view, self._games, self._changes, self._settings, self._send = view, games, changes, settings, send
        self._importer = importer
        keys = Qt.Modifier.CTRL | Qt.Modifier.SHIFT | _Key.Key_N
        self.new = command(self, self.tr("New Collection…"), self._ask_new, keys, short=self.tr("New…"))
        self.rename = command(self, self.tr("Rename the Collection…"), self._ask_rename, _Key.Key_F2)
        self.import_here = command(self, self.tr("Import into the Collection…"), self._ask_import_here)
        self.export = command(self, self.tr("Export the Collection…"), self._ask_export)
        self.print = command(self, self.tr("Print the Collection…"), self._print)
        self.delete = command(self, self.tr("Delete the Collection"), self._ask_delete, _Key.Key_Delete)
        self.delete.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        view.addAction(self.delete)
        self.enter = command(self, self.tr("Enter a game"), self._enter)
        self.solve = command(self, self.tr("Solve as Puzzles"), self._solve, short=self.tr("Solve as puzzles"))
        self.crosstable = command(
            self, self.tr("Show the Crosstable"), self._show_crosstable, short=self.tr("Crosstable")
        )
        self.menu = QMenu(self.tr("Collection"), view)
        for actions in (
            (self.solve, self.crosstable),
            (self.rename, self.import_here, self.export, self.print, self.delete),
            (self.new,),
        ):
            self.menu.addSeparator()
            self.menu.addActions(actions)
        view.customContextMenuRequested.connect(self._show_menu)
        for signal in games.turned, games.surveyed:
            signal.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        name, overview = self._games.collection, self._games.overview
        contents = overview.contents.get(name)
        for action in self.rename, self.import_here, self.delete:
            action.setEnabled(bool(name))
        for action in self.export, self.print:
            action.setEnabled(name is not None and bool(contents and contents.games))
        self.solve.setEnabled(bool(name and contents and contents.set_positions))
        has_events = bool(name and contents and contents.events > 1)
        self.crosstable.setEnabled(overview.collection == name and (has_events or bool(overview.event_games)))

    def is_offered(self, action: QAction) -> bool:
        """Whether it gets a button. For several events the crosstable's command only says why there is none."""
        return action.isEnabled() and (action is not self.crosstable or bool(self._games.overview.event_games))

    @property
    def _name(self) -> str:
        return self._games.collection or MY_GAMES

    def _ask_new(self) -> None:
        ask_name(self._games.collections, self._view.window(), self._changes.create)

    def _ask_rename(self) -> None:
        ask_name(self._games.collections, self._view.window(), partial(self._changes.rename, self._name), self._name)

    def ask_import(self) -> None:
        """A file makes a collection of its own, unless an empty one is on show and waiting for games."""
        contents = self._games.overview.contents.get(self._name)
        if self._name and contents and not contents.games:
            self._ask_import_here()
        else:
            ask_to_import(self._view.window(), self._settings, self._importer.start)

    def _ask_import_here(self) -> None:
        ask_to_import(self._view.window(), self._settings, partial(self._importer.start, into=self._name))

    def _ask_export(self) -> None:
        name, take = file_name(collection_title(self._name)), partial(self._changes.export, self._name)
        ask_to_save(self._view.window(), self._settings, self.tr("Export Games"), name, take)

    def _print(self) -> None:
        self._changes.print_collection(self._name)

    def _ask_delete(self) -> None:
        """A game is highlighted too, and Del may have been meant for that."""
        text = self.tr("Delete the collection “{name}”, with all its games?")
        box = message_box(self._view.window(), text.format(name=isolated_name(self._name)))
        box.setStandardButtons(QMessageBox.StandardButton.Cancel)
        box.addButton(self.delete.text(), QMessageBox.ButtonRole.AcceptRole)
        box.setDefaultButton(QMessageBox.StandardButton.Cancel)
        box.accepted.connect(partial(self._changes.delete_collection, self._name))
        open_dialog(box)

    def _enter(self) -> None:
        self._send(EnterGame(self._name))

    def _solve(self) -> None:
        self._send(SolveCollection(self._name))

    def _show_crosstable(self) -> None:
        from dama_qt.pages.crosstable_dialog import CrosstableDialog

        overview, window = self._games.overview, self._view.window()
        if overview.event_games:
            open_dialog(CrosstableDialog(overview.event_games, self._settings, self._send, window))
        else:
            text = self.tr("A crosstable is of one event, but here there are several, such as “{one}” and “{other}”.")
            advice = self.tr("Correct the name in that game, or copy one event to a collection of its own.")
            commonest, rarest = isolated_name(overview.events[0]), isolated_name(overview.events[-1])
            open_dialog(message_box(window, text.format(one=commonest, other=rarest), advice))

    def _show_menu(self, point: QPoint) -> None:
        self.menu.popup(self._view.viewport().mapToGlobal(point))
