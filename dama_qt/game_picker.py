"""Choosing one game from a file of several."""

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QHeaderView, QTableView, QVBoxLayout, QWidget

from dama_engine import Side
from dama_qt.game.tags import player_name
from dama_qt.storage.game_files import Listing, Summary
from dama_qt.widgets import Label

_Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()


class _GamesModel(QAbstractTableModel):
    def __init__(self, games: list[Summary], parent: QObject) -> None:
        super().__init__(parent)
        self._games = games
        self._titles = [
            self.tr("White"),
            self.tr("Black"),
            self.tr("Event"),
            self.tr("Date"),
            self.tr("Moves"),
            self.tr("Result"),
        ]

    def rowCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self._games)

    def columnCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self._titles)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        return self._titles[section] if orientation == Qt.Orientation.Horizontal else section + 1

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        tags, plies, error = self._games[index.row()]
        names = (player_name(tags, side) for side in Side)
        result = self.tr("Has an error") if error else tags.get("Result", "")
        return (*names, tags.get("Event", ""), tags.get("Date", ""), (plies + 1) // 2, result)[index.column()]


class GamePicker(QDialog):
    picked = Signal(object, int)  # Listing, index

    def __init__(self, listing: Listing, parent: QWidget) -> None:
        super().__init__(parent)
        self._listing = listing
        self.setWindowTitle(self.tr("Choose a Game"))
        self.table = table = QTableView(showGrid=False, wordWrap=False)
        table.setTabKeyNavigation(False)
        table.setModel(_GamesModel(listing.games, table))
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        table.setCornerButtonEnabled(False)
        table.setStyleSheet("QTableCornerButton::section { background: transparent; border: none; }")
        header = table.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        for column in range(3):
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
        table.selectRow(0)
        table.doubleClicked.connect(self.accept)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Open | QDialogButtonBox.StandardButton.Cancel)
        buttons.button(QDialogButtonBox.StandardButton.Open).setProperty("primary", True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        heading = self.tr("“{name}” holds %n games.", None, len(listing.games)).format(name=listing.path.name)
        layout = QVBoxLayout(self)
        layout.addWidget(Label(heading, wrap=True))
        layout.addWidget(table)
        layout.addWidget(buttons)
        self.resize(820, 460)

    def accept(self) -> None:
        super().accept()
        self.picked.emit(self._listing, max(0, self.table.currentIndex().row()))
