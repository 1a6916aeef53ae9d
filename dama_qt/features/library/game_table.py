"""The table of games: its columns, its selection, and dragging games out of it."""

from collections.abc import Iterable
from enum import Enum

from PySide6.QtCore import (
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QMimeData,
    QPoint,
    QSignalBlocker,
    Qt,
    Signal,
)
from PySide6.QtGui import QDrag, QFontMetrics, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QHeaderView, QTableView

from dama_qt.database.collections.values import GameRef
from dama_qt.database.query import Sort
from dama_qt.database.rows import Row
from dama_qt.features.library.game_model import Column, GamesModel, Index
from dama_qt.features.library.game_painter import PAD, CellPainter, Header, bold
from dama_qt.features.library.grouping import Lines, Selection
from dama_qt.ui.appearance import Appearance
from dama_qt.ui.widgets import Label

GAMES_TYPE = "application/x-dama-games"  # a drag of the selected games, which carries nothing
SORTS: dict[Column, Sort] = {column: Sort[column.name] for column in Column if column != Column.TICK}

_Flag = QItemSelectionModel.SelectionFlag
_MOST_FOLLOWED = 5000  # a new order scatters the selected games, and Qt is slow with many separate rows
_NAME_LETTERS = 11  # the least room for a name, and for an event


class News(Enum):
    """What has changed since the last lines."""

    FILES, ORDER, SEARCH = range(3)


class GameTable(QTableView):
    chosen = Signal()  # `row` or `selection` may be another
    sort_chosen = Signal(object)  # Sort
    opened = Signal()
    stepped_back, stepped_on = Signal(), Signal()  # in the chosen game

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(showGrid=False, wordWrap=False, cornerButtonEnabled=False)
        self.games = GamesModel(self)
        self._wanted: set[Column] = set(Column)
        self._pressed_at: QPoint | None = None
        self._is_ticking = False
        self._is_chosen = False  # the table also selects a game by itself, so that the board shows one
        self._header = Header(appearance)
        self.setHorizontalHeader(self._header)
        self.setModel(self.games)
        self._painter = CellPainter(self, self.games, appearance)
        self.setItemDelegate(self._painter)
        self.setAccessibleName(self.tr("Your games"))
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.setTabKeyNavigation(False)
        self.setDragEnabled(True)  # so that a press on a selected game leaves the others selected
        self.verticalHeader().hide()
        for header in self._header, self.verticalHeader():
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setMinimumSectionSize(1)
            # With the table's own, a header asks of every row whether a whole column is selected.
            header.setSelectionModel(QItemSelectionModel(self.games, self))
        self._header.setSectionsClickable(True)
        self._header.sectionClicked.connect(self._take_header_click)
        self.selectionModel().selectionChanged.connect(self._follow_selection)
        self.selectionModel().currentChanged.connect(self._follow_selection)

    @property
    def selection(self) -> Selection | None:
        parts = self.selectionModel().selection().toList()
        ranges = _joined(range(part.top(), part.bottom() + 1) for part in parts)
        return Selection(self.games.lines, ranges) if self.games.lines and ranges else None

    @property
    def count(self) -> int:
        """Of the selected games."""
        return selection.size if (selection := self.selection) else 0

    @property
    def row(self) -> Row | None:
        """The selected game, unless there are several."""
        if (selection := self.selection) is None or selection.size != 1:
            return None
        lines = (selection.lines[place] for places in selection.ranges for place in places)
        return next(line for line in lines if isinstance(line, Row))

    def set_lines(self, lines: Lines | None, wanted: GameRef | None = None, news: News = News.FILES) -> None:
        """Keeps the same games selected, or else the same place, unless another game is `wanted`."""
        is_new_list, had_ticks = news is not News.FILES, self._painter.shows_ticks
        before, top = self.selection, self.verticalScrollBar().value()
        place = before.ranges[0].start if before and not is_new_list else 0
        is_chosen = self._is_chosen or had_ticks or self.currentIndex().row() > 0
        if wanted or (is_new_list and not is_chosen):
            before = None
        with QSignalBlocker(self):
            self.games.set_lines(lines)
            self._fit_columns()
            if lines:
                kept = _follow(before, lines, news) if before else []
                places = lines.places_of({wanted}) if wanted else []
                self._select(kept or _alone(places[0] if places else self._nearest_game(place)))
                self._is_ticking = had_ticks and bool(kept)
                self._is_chosen = bool(places or (kept and is_chosen))
                self.verticalScrollBar().setValue(0 if is_new_list else top)
                if wanted or is_new_list:
                    self.scrollTo(self.currentIndex())
        self._follow_selection()

    def show_sort(self, sort: Sort, *, descending: bool) -> None:
        self._header.sorted_by = next((column for column in SORTS if SORTS[column] == sort), None)
        self._header.is_descending = descending
        self._header.viewport().update()

    def want_columns(self, columns: set[Column]) -> None:
        """They are shown as far as there is room."""
        self._wanted = columns
        self._fit_columns()

    def select_one(self) -> None:
        if self.games.lines:
            self._select(_alone(self._nearest_game(max(0, self.currentIndex().row()))))

    def _select(self, ranges: list[range]) -> None:
        self._is_ticking = False
        selection, first = QItemSelection(), self.games.index(self._nearest_game(ranges[0].start), Column.WHITE)
        for places in ranges:
            selection.select(self.games.index(places[0], 0), self.games.index(places[-1], len(Column) - 1))
        self.setCurrentIndex(first)
        self.selectionModel().select(selection, _Flag.ClearAndSelect)

    def _nearest_game(self, place: int) -> int:
        place = min(place, self.games.rowCount() - 1)
        return place if isinstance(self.games.line(place), Row) else place + 1

    def _follow_selection(self) -> None:
        count = self.count
        self._painter.shows_ticks = self._is_ticking or count > 1
        self._header.is_ticked = self._painter.shows_ticks and 0 < count == len(self.games.rows)
        self._header.viewport().update()
        self.viewport().update()
        self.chosen.emit()

    def _take_header_click(self, section: int) -> None:
        if section != Column.TICK:
            self.sort_chosen.emit(SORTS[Column(section)])
        elif self._header.is_ticked:
            self.select_one()
        else:
            self._is_ticking = True
            self.selectAll()
        self._follow_selection()

    def _fit_columns(self) -> None:
        metrics, heavy = self.fontMetrics(), QFontMetrics(bold(self.font()))
        line, name = metrics.height(), _NAME_LETTERS * metrics.averageCharWidth() + 2 * PAD
        self.verticalHeader().setDefaultSectionSize(line + 2 * PAD)
        self._header.setFixedHeight(line + 2 * PAD)

        def width(column: Column, *samples: str) -> int:
            title = metrics.horizontalAdvance(self.games.titles[column]) + line * 2 // 3
            return max(title, *map(heavy.horizontalAdvance, samples)) + 2 * PAD + 1

        least = {  # those at the end are the first to go
            Column.WHITE: name,
            Column.BLACK: name,
            Column.RESULT: width(Column.RESULT, *self.games.result_words()),
            Column.TICK: line + 2 * PAD,
            Column.DATE: width(Column.DATE, "00.00.0000"),
            Column.ROUND: width(Column.ROUND, "00.0"),
            Column.LENGTH: width(Column.LENGTH, "000"),
            Column.EVENT: name,
        }
        widths, room = (
            {column: each for column, each in least.items() if column in self._wanted},
            self.viewport().width(),
        )
        while len(widths) > 3 and sum(widths.values()) > room:
            widths.popitem()
        names = [column for column in (Column.WHITE, Column.BLACK, Column.EVENT) if column in widths]
        share, odd = divmod(room - sum(widths.values()), len(names))
        for column in Column:
            self.setColumnHidden(column, column not in widths)
            if column in widths:
                spare = share * (column in names) + odd * (column == Column.WHITE)
                self.setColumnWidth(column, max(1, widths[column] + spare))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_columns()
        super().resizeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit_columns()

    def keyboardSearch(self, _search: str) -> None:
        """Qt's would read every row."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            (self.stepped_back if event.key() == Qt.Key.Key_Left else self.stepped_on).emit()
        elif event.key() == Qt.Key.Key_Escape:
            self.select_one()
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):  # in a table they go along the row
            end, keys = event.key() == Qt.Key.Key_End, event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self._go_to_end(is_last=end, extends=bool(keys))
        else:
            super().keyPressEvent(event)

    def _go_to_end(self, *, is_last: bool, extends: bool) -> None:
        if lines := self.games.lines:
            start, place = self.currentIndex(), self._nearest_game(len(lines) if is_last else 0)
            self._select(_alone(place))
            if extends and start.isValid():
                self.selectionModel().select(QItemSelection(start, self.currentIndex()), _Flag.Select | _Flag.Rows)

    def selectionCommand(self, index: Index, event: QEvent | None = None) -> QItemSelectionModel.SelectionFlag:
        """A click in a box ticks its game, and leaves the other ticks."""
        if isinstance(event, QMouseEvent) and index.column() == Column.TICK:
            is_plain = not event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            if is_plain and event.button() == Qt.MouseButton.LeftButton:
                return _Flag.NoUpdate
        return super().selectionCommand(index, event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index, is_left = self.indexAt(event.position().toPoint()), event.button() == Qt.MouseButton.LeftButton
        if not index.isValid() or not isinstance(self.games.line(index.row()), Row):
            self._pressed_at = None
            return  # the selection stays
        self._pressed_at = event.position().toPoint() if is_left else None
        self._is_chosen, had_ticks = True, self._painter.shows_ticks
        self._is_ticking = index.column() == Column.TICK and is_left
        super().mousePressEvent(event)
        if self._is_ticking and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.selectionModel().select(index, (_Flag.Toggle if had_ticks else _Flag.ClearAndSelect) | _Flag.Rows)
        self._follow_selection()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if index.column() == Column.TICK or not self.selectionModel().isSelected(index):
            self.mousePressEvent(event)
        elif event.button() == Qt.MouseButton.LeftButton:
            self.opened.emit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Qt's own drag would list every selected cell."""
        if self._pressed_at is None or not event.buttons() & Qt.MouseButton.LeftButton:
            return
        distance = (event.position().toPoint() - self._pressed_at).manhattanLength()
        if distance >= QApplication.startDragDistance() and self.count:
            self._pressed_at = None
            self._drag()

    def _drag(self) -> None:
        drag, data = QDrag(self), QMimeData()
        data.setData(GAMES_TYPE, b"")
        drag.setMimeData(data)
        caption = Label(self.tr("%n games", None, self.count))
        caption.setProperty("caption", True)
        drag.setPixmap(caption.grab())
        drag.setHotSpot(QPoint(-12, -12))
        drag.exec(Qt.DropAction.MoveAction | Qt.DropAction.CopyAction, Qt.DropAction.MoveAction)


def _follow(before: Selection, lines: Lines, news: News) -> list[range]:
    """The places of the games that were selected."""
    if before.size <= _MOST_FOLLOWED:
        return _joined(range(place, place + 1) for place in before.places_in(lines))
    had_all = before.size == len(before.lines.found.rows) == len(lines.found.rows)
    return [range(len(lines))] if had_all and news is not News.SEARCH else []


def _alone(place: int) -> list[range]:
    return [range(place, place + 1)]


def _joined(parts: Iterable[range]) -> list[range]:
    """From the top, with those that touch made one."""
    ranges: list[range] = []
    for part in sorted(parts, key=lambda part: part.start):
        if ranges and part.start <= ranges[-1].stop:
            ranges[-1] = range(ranges[-1].start, max(part.stop, ranges[-1].stop))
        else:
            ranges.append(part)
    return ranges
