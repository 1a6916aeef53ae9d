"""The explorer's lists: rows that are pointed at, and chosen with one click or with Enter."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QEvent, QModelIndex, QPersistentModelIndex, QPoint, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QFont, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from dama_qt.features.analysis.explorer.cells import Cell, paint_cell
from dama_qt.ui.appearance import Appearance

_Index = QModelIndex | QPersistentModelIndex
_Role, _Key = Qt.ItemDataRole, Qt.Key
_TOP = QModelIndex()


class Column(NamedTuple):
    heading: str
    share: int  # of the width


class Row(NamedTuple):
    cells: Sequence[Cell]
    tip: str = ""
    is_marked: bool = False  # as the move that the game goes on with


class _Model(QAbstractTableModel):
    columns: Sequence[Column] = ()
    rows: Sequence[Row] = ()

    def rowCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        if orientation != Qt.Orientation.Horizontal or not 0 <= section < len(self.columns):
            return None
        if role == _Role.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter
        return self.columns[section].heading if role == _Role.DisplayRole else None

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> object:
        if not index.isValid():
            return None
        row = self.rows[index.row()]
        if role == _Role.ToolTipRole and row.tip and index.column() == len(self.columns) - 1:  # it hides other rows
            return f"<p style='white-space: pre'>{escape(row.tip)}</p>"
        return row.cells[index.column()].text if role == _Role.DisplayRole else None


class _Delegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        table = self.parent()
        assert isinstance(table, Table)
        theme, row, rect, font = table.appearance.theme, table.rows[index.row()], option.rect, table.font()
        painter.save()
        if table.hasFocus() and index.row() == table.currentIndex().row():
            painter.fillRect(rect, QColor(theme.link))
            painter.fillRect(rect.adjusted(0, 1, 0, -1), QColor(theme.accent_soft))
        elif row.is_marked or index.row() == table.pointed:
            painter.fillRect(rect, QColor(theme.accent_soft if row.is_marked else theme.hover))
        if row.is_marked and index.column() == 0:
            font.setWeight(QFont.Weight.Bold)
        painter.setFont(font)
        painter.setLayoutDirection(table.layoutDirection())
        paint_cell(painter, rect, row.cells[index.column()], theme)
        painter.restore()


class Table(QTableView):
    chosen = Signal(int)
    pointed_changed = Signal()

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(showGrid=False)
        self.appearance = appearance
        self._pointer: QPoint | None = None
        self._model = _Model(self)
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self))
        self.setStyleSheet("QTableView { background: transparent; } QHeaderView::section { padding: 2px 6px; }")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.setMouseTracking(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setSectionsClickable(False)
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalScrollBar().valueChanged.connect(self._note_pointed)
        self._fit()

    @property
    def rows(self) -> Sequence[Row]:
        return self._model.rows

    @property
    def pointed(self) -> int | None:
        """The row under the pointer, or else the keyboard's."""
        if self._pointer is not None and (row := self.rowAt(self._pointer.y())) >= 0:
            return row
        return self.currentIndex().row() if self.hasFocus() and self.currentIndex().isValid() else None

    def show_rows(self, columns: Sequence[Column], rows: Sequence[Row]) -> None:
        """While the cells are the same, the scroll bar and the keyboard keep their places."""
        model = self._model
        if columns == model.columns and [row.cells for row in rows] == [row.cells for row in model.rows]:
            model.rows = rows
            self.viewport().update()
            return
        model.beginResetModel()
        model.columns, model.rows = columns, rows
        model.endResetModel()
        self.horizontalHeader().setVisible(any(column.heading for column in columns))
        self._fit()
        self.scrollToTop()
        self.setCurrentIndex(model.index(0, 0))
        self._note_pointed()

    def reveal(self, row: int) -> None:
        self.scrollTo(self._model.index(row, 0))

    def step(self, offset: int) -> None:
        """The first step only brings the keyboard here."""
        if self.rows:
            row = self.currentIndex().row() + (offset if self.hasFocus() else 0)
            self._pointer = None
            self.setFocus()
            self.setCurrentIndex(self._model.index(max(0, min(row, len(self.rows) - 1)), 0))
            self._note_pointed()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (row := self.rowAt(round(event.position().y()))) >= 0:
            self.chosen.emit(row)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        before, self._pointer = self.pointed, event.position().toPoint()
        if self.pointed != before:
            self._note_pointed()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._pointer = None
            self._note_pointed()
        return super().viewportEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Space) and self.currentIndex().isValid():
            self.chosen.emit(self.currentIndex().row())
        else:
            event.ignore()  # the other keys are the page's

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._note_pointed()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._note_pointed()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()
        self.viewport().update()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit()

    def _fit(self) -> None:
        height, columns = self.fontMetrics().height() + 7, self._model.columns
        self.verticalHeader().setMinimumSectionSize(height)
        self.verticalHeader().setDefaultSectionSize(height)
        self.setMinimumHeight(height)
        # The scroll bar's room is always kept, or its coming would move the columns.
        width = self.width() - self.verticalScrollBar().sizeHint().width()
        for number, column in enumerate(columns):
            self.setColumnWidth(number, width * column.share // sum(each.share for each in columns))

    def _note_pointed(self) -> None:
        self.viewport().update()
        self.pointed_changed.emit()
