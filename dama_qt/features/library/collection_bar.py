"""The collections beside the table, and the line above it that names the one on show."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox, QSizePolicy, QWidget

from dama_qt.database.collections import MY_GAMES
from dama_qt.features.library.buttons import menu_button
from dama_qt.features.library.collection_list import CollectionList
from dama_qt.features.library.collection_menu import CollectionMenu
from dama_qt.features.library.games import Games
from dama_qt.pages.collection_picker import collection_title
from dama_qt.ui.bidi import isolated_name
from dama_qt.ui.layouts import column, row, widget_of
from dama_qt.ui.widgets import ElidedLabel, push_button, set_visible

_NAME_LETTERS = 16  # the least room for the name, before a button gives way


class CollectionBar(QWidget):
    """The page places `sidebar`. Where that has no room, the name is a drop-down list."""

    def __init__(self, view: CollectionList, commands: CollectionMenu, games: Games) -> None:
        super().__init__()
        self._view, self._commands, self._games = view, commands, games
        self.title, self.drop_down = ElidedLabel(heading=1.2), QComboBox(minimumContentsLength=4)
        self.drop_down.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.drop_down.setAccessibleName(view.accessibleName())
        self.drop_down.activated.connect(view.pick)
        self._offers = {action: push_button(action.iconText()) for action in (commands.solve, commands.crosstable)}
        for action, button in self._offers.items():
            button.clicked.connect(action.trigger)
        self._menu = menu_button(commands.menu.title(), commands.menu)
        row((self.title, 1), (self.drop_down, 1), *self._offers.values(), self._menu, on=self)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        new = push_button(commands.new.iconText())
        new.setToolTip(commands.new.toolTip())
        new.clicked.connect(commands.new.trigger)
        self.sidebar = widget_of(column(row((ElidedLabel(view.accessibleName(), heading=1.2), 1), new), (view, 1)))
        self.sidebar.setMinimumHeight(1)  # so that the window can shrink until it folds away
        view.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        view.picked.connect(games.turn_to)
        for signal in games.turned, games.surveyed:
            signal.connect(self._follow)
        self._follow()

    def set_folded(self, is_folded: bool) -> None:
        set_visible({self.title: not is_folded, self.drop_down: is_folded})

    def _follow(self) -> None:
        games = self._games
        names = dict.fromkeys([MY_GAMES, None, *games.collections.names])
        titles = {
            name: self.tr("All games") if name is None else isolated_name(collection_title(name)) for name in names
        }
        counts = {name: contents.games for name, contents in games.overview.contents.items()}
        self._view.show_collections({name: (titles[name], counts.get(name)) for name in names}, games.collection)
        self.title.setText(titles.get(games.collection, ""))
        with QSignalBlocker(self.drop_down):
            if [self.drop_down.itemText(place) for place in range(self.drop_down.count())] != list(titles.values()):
                self.drop_down.clear()
                self.drop_down.addItems(list(titles.values()))
            self.drop_down.setCurrentIndex(self._view.currentRow())
        self._show_offers()

    def _show_offers(self) -> None:
        """They are in the menu too."""
        room = self.width() - self._menu.sizeHint().width() - _NAME_LETTERS * self.fontMetrics().averageCharWidth()
        for action, button in self._offers.items():
            is_offered = self._commands.is_offered(action)
            room -= button.sizeHint().width() * is_offered
            button.setVisible(is_offered and room >= 0)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._show_offers()
