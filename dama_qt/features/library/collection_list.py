"""The list of collections, which takes the games that are dropped on one."""

from collections.abc import Mapping

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QColor, QDragEnterEvent, QDragLeaveEvent, QDragMoveEvent, QDropEvent, QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from dama_qt.features.library.game_model import Index
from dama_qt.features.library.game_table import GAMES_TYPE
from dama_qt.ui.appearance import Appearance
from dama_qt.ui.widgets import plain_tip

_PAD = 7
_COUNT = Qt.ItemDataRole.UserRole


class _EntryPainter(QStyledItemDelegate):
    def __init__(self, parent: QListWidget, appearance: Appearance) -> None:
        super().__init__(parent)
        self._appearance = appearance
        self.target = -1  # the row under a drag

    def sizeHint(self, option: QStyleOptionViewItem, _index: Index) -> QSize:
        return QSize(0, option.fontMetrics.height() + 2 * _PAD)

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        option.text = ""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        theme, count, metrics = self._appearance.theme, index.data(_COUNT), option.fontMetrics
        area, align = option.rect.adjusted(_PAD + 2, 0, -_PAD - 2, 0), Qt.AlignmentFlag
        name = metrics.elidedText(
            index.data(), Qt.TextElideMode.ElideRight, area.width() - metrics.horizontalAdvance(count) - _PAD
        )
        painter.save()
        painter.setFont(option.font)
        for text, colour, place in (name, theme.text, align.AlignLeft), (count, theme.muted_text, align.AlignRight):
            painter.setPen(QColor(colour))
            painter.drawText(area, QStyle.visualAlignment(option.direction, place) | align.AlignVCenter, text)
        if index.row() == self.target:
            painter.setPen(QColor(theme.link))
            painter.drawRoundedRect(option.rect.adjusted(1, 1, -2, -2), 5, 5)
        painter.restore()


class CollectionList(QListWidget):
    picked = Signal(object)  # a name, or None for all the games
    dropped = Signal(str, bool)  # the collection, and whether the games are to be copied rather than moved

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.names: list[str | None] = []
        self._painter = _EntryPainter(self, appearance)
        self.setItemDelegate(self._painter)
        self.setAccessibleName(self.tr("Collections"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.setAcceptDrops(True)
        self.currentRowChanged.connect(self.pick)

    def show_collections(self, entries: Mapping[str | None, tuple[str, int | None]], current: str | None) -> None:
        """Each has its title, and its number of games once that is known."""
        with QSignalBlocker(self):
            if self.names != list(entries):
                self.names = list(entries)
                self.clear()
                for _ in entries:
                    self.addItem(QListWidgetItem())
            for place, (title, count) in enumerate(entries.values()):
                item = self.item(place)
                item.setText(title)
                item.setData(_COUNT, "" if count is None else str(count))
                item.setToolTip(plain_tip(title))
            self.setCurrentRow(self.names.index(current) if current in self.names else -1)

    def pick(self, place: int) -> None:
        if place >= 0:
            self.picked.emit(self.names[place])

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(GAMES_TYPE))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        self._aim(self._target(event))
        event.setAccepted(self._painter.target >= 0)

    def dragLeaveEvent(self, _event: QDragLeaveEvent) -> None:
        self._aim(-1)

    def dropEvent(self, event: QDropEvent) -> None:
        self._aim(-1)
        if (place := self._target(event)) >= 0:
            event.accept()
            self.dropped.emit(self.names[place], event.dropAction() == Qt.DropAction.CopyAction)

    def _target(self, event: QDropEvent) -> int:
        place = self.indexAt(event.position().toPoint()).row()
        return place if place >= 0 and place != self.currentRow() and self.names[place] is not None else -1

    def _aim(self, place: int) -> None:
        self._painter.target = place
        self.viewport().update()
