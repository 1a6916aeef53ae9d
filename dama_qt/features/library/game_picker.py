"""Choosing one game from a file of several."""

from functools import cached_property, partial

from PySide6.QtCore import (
    QAbstractTableModel,
    QCoreApplication,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtWidgets import QApplication, QDialog, QDialogButtonBox, QHeaderView, QLineEdit, QTableView, QWidget

from dama_engine import Side, StopFlag
from dama_engine.names import fold
from dama_engine.pdn import Entry, standard_result
from dama_qt.base.jobs import JobRunner, Workers
from dama_qt.document.game_files import Listing
from dama_qt.game.tags import player_name
from dama_qt.pages.result_words import result_text
from dama_qt.ui.layouts import column
from dama_qt.ui.widgets import Label
from dama_qt.ui.zoom import text_scale

_Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()
_LONGEST = 200
_SCREENFUL = 200


def _cells(entry: Entry) -> list[str]:
    names = (player_name(entry.tags, side) for side in Side)
    return [*names, *(entry.tags.get(tag, "")[:_LONGEST] for tag in ("Event", "Date", "Result"))]


def _is_set(listing: Listing) -> bool:
    return listing.has_goals or 2 * listing.set_positions > len(listing.entries)


def _puzzle_cells(entry: Entry) -> list[str]:
    """Its title, and who is to move."""
    white, black, event, _, _ = _cells(entry)
    title = event if event.strip("?-. ") else " – ".join(filter(None, (white, black)))
    title = title or QCoreApplication.translate("Sets", "Puzzle {number}").format(number=entry.number)
    if entry.tags.get("FEN", "").strip().upper().startswith("B"):
        return [title, QCoreApplication.translate("Sets", "Black to move")]
    return [title, QCoreApplication.translate("Sets", "White to move")]


def _check(listing: Listing, numbers: list[int], stop: StopFlag) -> dict[int, bool]:
    games = ((number, listing.load(number - 1)) for number in numbers if not stop.is_set())
    return {number: bool(loaded.game.error) and not loaded.routes for number, loaded in games}


class _GamesModel(QAbstractTableModel):
    """A game is played through, to see whether it is sound, only once its row is on show."""

    def __init__(self, listing: Listing, workers: Workers, parent: QObject) -> None:
        super().__init__(parent)
        self._listing = listing
        self._all = self.shown = listing.entries
        self._is_bad: dict[int, bool] = {}  # by number
        self._seen: list[int] = []
        self._checking = JobRunner(workers, self)
        self._checking.answered.connect(self._take_checks)
        self._soon = QTimer(self, singleShot=True, interval=50)
        self._soon.timeout.connect(self._check_seen)
        self._titles = [self.tr("White"), self.tr("Black"), self.tr("Event"), self.tr("Date"), self.tr("Result")]
        # Games that were played from set positions keep their players and results.
        self.has_puzzles = _is_set(listing) and (listing.has_goals or not all(_cells(self._all[0])[:2]))
        self._cells = _puzzle_cells if self.has_puzzles else _cells
        if self.has_puzzles:
            self._titles = [self.tr("Title"), self.tr("To move")]
        self._last = len(self._titles) - 1

    @cached_property
    def _folded(self) -> list[str]:
        return [fold(" ".join(self._cells(entry))) for entry in self._all]

    def narrow(self, text: str) -> None:
        words = fold(text).split()
        self.beginResetModel()
        self.shown = [e for e, line in zip(self._all, self._folded, strict=True) if all(w in line for w in words)]
        self.endResetModel()

    def rowCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.shown)

    def columnCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self._titles)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        if orientation == Qt.Orientation.Horizontal:
            return self._titles[section]
        return self.shown[section].number if 0 <= section < len(self.shown) else None

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        entry = self.shown[index.row()]
        is_bad = self._is_bad.get(entry.number)
        if role == Qt.ItemDataRole.ForegroundRole and is_bad:
            return QApplication.palette().placeholderText()
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        if index.column() != self._last:
            return self._cells(entry)[index.column()]
        if is_bad is None:
            self._seen.append(entry.number)
            if not (self._soon.isActive() or self._checking.is_busy):
                self._soon.start()
        written = self._cells(entry)[self._last]
        return self.tr("Damaged") if is_bad else result_text(standard_result(written) or "") or written

    def _check_seen(self) -> None:
        numbers = [number for number in dict.fromkeys(self._seen[-_SCREENFUL:]) if number not in self._is_bad]
        self._seen = []
        if numbers:
            self._checking.ask(partial(_check, self._listing, numbers))

    def _take_checks(self, found: dict[int, bool]) -> None:
        self._is_bad |= found
        self._check_seen()
        if self.shown and any(found.values()):
            self.dataChanged.emit(self.index(0, 0), self.index(len(self.shown) - 1, self._last))


class GamePicker(QDialog):
    picked = Signal(object, int)  # Listing, index
    import_chosen = Signal(object)  # a list of the one Listing
    solving_chosen = Signal(object, object)  # the Listing, and the Position to begin with or None

    def __init__(self, listing: Listing, name: str, workers: Workers, parent: QWidget) -> None:
        super().__init__(parent)
        self._listing = listing
        self.setWindowTitle(self.tr("Choose a Game"))
        self.search = QLineEdit(placeholderText=self.tr("Player, event or date"), clearButtonEnabled=True)
        self.search.textChanged.connect(self._narrow)
        self.table = table = QTableView(showGrid=False, wordWrap=False)
        self._model = _GamesModel(listing, workers, table)
        table.setTabKeyNavigation(False)
        table.setModel(self._model)
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        table.setCornerButtonEnabled(False)
        table.setStyleSheet("QTableCornerButton::section { background: transparent; border: none; }")
        header = table.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setDefaultSectionSize(round(header.defaultSectionSize() * text_scale()))
        for section in range(min(3, self._model.columnCount())):
            header.setSectionResizeMode(section, QHeaderView.ResizeMode.Stretch)
        table.selectRow(0)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Open | QDialogButtonBox.StandardButton.Cancel)
        self._open = buttons.button(QDialogButtonBox.StandardButton.Open)
        self._default = self._open
        if _is_set(listing):  # Open would show a solution
            self._default = buttons.addButton(self.tr("Solve as Puzzles"), QDialogButtonBox.ButtonRole.ActionRole)
            self._default.clicked.connect(self._solve)
        self._default.setProperty("primary", True)
        buttons.addButton(self.tr("Import All"), QDialogButtonBox.ButtonRole.ActionRole).clicked.connect(self._import)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        heading = self.tr("“{name}” holds %n games.", None, len(listing.entries)).format(name=name)
        if self._model.has_puzzles:
            heading = self.tr("Positions in “{name}”: {count}.").format(name=name, count=len(listing.entries))
            self.search.setPlaceholderText(self.tr("Title"))
        column(Label(heading, wrap=True), self.search, table, buttons, on=self, margins=11)
        self._default.setDefault(True)
        table.doubleClicked.connect(self._default.click)
        table.setFocus()
        self.resize(820, 460)

    def accept(self) -> None:
        if self._model.shown:
            super().accept()
            self.picked.emit(self._listing, self._model.shown[max(0, self.table.currentIndex().row())].number - 1)

    def _narrow(self, text: str) -> None:
        self._model.narrow(text)
        self.table.selectRow(0)
        self._open.setEnabled(bool(self._model.shown))

    def _solve(self) -> None:
        self.reject()
        row = self.table.currentIndex().row()
        number = self._model.shown[row].number if row >= 0 else 1  # the first is selected without being chosen
        record = self._listing.load(number - 1).game.record if number > 1 else None
        self.solving_chosen.emit(self._listing, record.root.game.position if record else None)

    def _import(self) -> None:
        self.reject()
        self.import_chosen.emit([self._listing])
