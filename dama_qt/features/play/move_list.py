"""The moves of the main line: a row for each pair, a cell to click for each move."""

from PySide6.QtCore import QAbstractTableModel, QEvent, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPalette, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from dama_engine.pdn import Node
from dama_qt.base.settings import Settings
from dama_qt.game.session import GameSession
from dama_qt.pages.notation import FEDERATION, move_label
from dama_qt.ui.wording import rules_name

_Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()


class MovesModel(QAbstractTableModel):
    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._moves: list[Node] = []
        self._skipped = 0  # White's first cell is empty when Black starts

    def set_line(self, line: list[Node]) -> None:
        """The line starts at the root."""
        self.beginResetModel()
        self._moves, self._skipped = line[1:], int(line[0].game.position.turn)
        self.endResetModel()

    def node_at(self, index: _Index) -> Node | None:
        place = index.row() * 2 + index.column() - self._skipped
        return self._moves[place] if index.isValid() and 0 <= place < len(self._moves) else None

    def index_of(self, node: Node) -> QModelIndex:
        return self.index(*divmod(node.game.plies - 1 + self._skipped, 2)) if node.parent else _TOP

    def rowCount(self, parent: _Index = _TOP) -> int:
        return (len(self._moves) + self._skipped + 1) // 2 if self._moves and not parent.isValid() else 0

    def columnCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else 2

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if orientation == Qt.Orientation.Vertical and role == Qt.ItemDataRole.DisplayRole and self._moves:
            return str(self._moves[0].move_number + section)
        return None

    def flags(self, index: _Index) -> Qt.ItemFlag:
        return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable if self.node_at(index) else Qt.ItemFlag(0)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole) and (node := self.node_at(index)):
            return move_label(node, federation=self._settings.get(FEDERATION))
        return None


class MoveList(QTableView):
    """The selection only mirrors the session. The arrow keys are the window's, so the list takes no focus."""

    def __init__(self, session: GameSession, settings: Settings) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self._session = session
        self._model = MovesModel(settings, self)
        self.setModel(self._model)
        self.setAccessibleName(self.tr("Moves"))
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(30)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        numbers = self.verticalHeader()
        numbers.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self._fit_rows()
        numbers.setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)
        numbers.setMinimumWidth(40)
        numbers.setSectionsClickable(False)
        numbers.setHighlightSections(False)
        numbers.sectionPressed.disconnect()
        session.started.connect(self._reload)
        session.edited.connect(self._reload)
        settings.changed.connect(self._reload)
        session.shown.connect(self._mark_current)
        self._reload()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if node := self._model.node_at(self.indexAt(event.position().toPoint())):
            self._session.show(node)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not event.buttons():  # a drag would move the selection
            super().mouseMoveEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit_rows()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._model.rowCount():
            text = self.tr("No moves yet") + "\n" + rules_name(self._session.setup.rules)
            with QPainter(self.viewport()) as painter:
                painter.setPen(self.palette().color(QPalette.ColorRole.PlaceholderText))
                painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, text)

    def _fit_rows(self) -> None:
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() * 7 // 4)

    def _reload(self) -> None:
        self._model.set_line(self._session.line)
        self.verticalHeader().setVisible(self._model.rowCount() > 0)
        self._mark_current()

    def _mark_current(self) -> None:
        index = self._model.index_of(self._session.current)
        self.setCurrentIndex(index)
        self.scrollTo(index if index.isValid() else self._model.index(0, 0))
