"""The game's moves, with the review's marks in the place of the record's."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from dama_qt.app.workspace import Workspace
from dama_qt.base.settings import Settings
from dama_qt.features.analysis.review.cursor import ReviewCursor
from dama_qt.features.analysis.review.marks import paint_sign
from dama_qt.features.analysis.review.review import Review
from dama_qt.features.play.move_list import MoveList, MovesModel
from dama_qt.pages.notation import FEDERATION, spelling

_INDENT = 16  # a cell's padding, and the gap after its text


class _MarkPainter(QStyledItemDelegate):
    def __init__(self, model: MovesModel, review: Review, settings: Settings) -> None:
        super().__init__(model)
        self._model, self._review, self._settings = model, review, settings

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        if not ((node := self._model.node_at(index)) and node.parent and node.move):
            return
        cell = QStyleOptionViewItem(option)
        self.initStyleOption(cell, index)
        fault, line = self._review.report.faults.get(node.game.plies), cell.fontMetrics.height()
        text = spelling(federation=self._settings.get(FEDERATION))(node.parent.game, node.move)
        room = cell.rect.width() - _INDENT - (round(1.6 * line) + 2 if fault else 0)
        cell.text = cell.fontMetrics.elidedText(text, Qt.TextElideMode.ElideMiddle, room)
        cell.widget.style().drawControl(QStyle.ControlElement.CE_ItemViewItem, cell, painter, cell.widget)
        if fault:
            left = cell.rect.left() + _INDENT + cell.fontMetrics.horizontalAdvance(cell.text)
            sign = QRectF(left, QRectF(cell.rect).center().y() - line / 2, 1.6 * line, line)
            paint_sign(painter, sign, cell.font, fault)


class MarkedMoves(MoveList):
    def __init__(self, review: Review, cursor: ReviewCursor, workspace: Workspace) -> None:
        super().__init__(workspace.session, workspace.settings)
        self._cursor = cursor
        self.setItemDelegate(_MarkPainter(self._model, review, workspace.settings))
        review.changed.connect(self._repaint)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if node := self._model.node_at(self.indexAt(event.position().toPoint())):
            self._cursor.show_ply(node.game.plies)

    def _repaint(self) -> None:
        self.viewport().update()
