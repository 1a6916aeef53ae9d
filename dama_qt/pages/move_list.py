"""The move list of the study page. Only the rows in view are painted."""

from PySide6.QtCore import QEvent, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from dama_engine.pdn import Node
from dama_qt.app.workspace import Workspace
from dama_qt.features.analysis.study.study import Study
from dama_qt.pages.move_layout import INDENT, PAD, Kind, Row, Span, TreeLayout
from dama_qt.pages.notation import FEDERATION

_ERRORS = frozenset((2, 4, 6))
_FINDS = frozenset((1, 3, 5))


class TreeView(QAbstractScrollArea):
    menu_wanted = Signal(QPoint)  # on the screen, for the move that has just become current

    def __init__(self, study: Study, workspace: Workspace) -> None:
        super().__init__()
        self._study = study
        self._settings = workspace.settings
        self._appearance = workspace.appearance
        self._layout: TreeLayout | None = None
        self.setAccessibleName(self.tr("Moves and variations"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # a click here leaves the comment box
        self.setMinimumHeight(60)
        self.viewport().setAutoFillBackground(False)
        for signal in study.edited, self._settings.changed:
            signal.connect(self._discard_layout)
        study.changed.connect(self._reveal_current)

    @property
    def rows(self) -> list[Row]:
        return self._laid_out().rows

    def rect_of(self, node: Node) -> QRect:
        """Where a move is in the viewport."""
        index = self._laid_out().row_of[node]
        return self._rect(index, next(s for s in self.rows[index].spans if s.node is node and s.kind is Kind.MOVE))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if node := self._node_at(event.position().toPoint()):
            self._study.show(node)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_wanted.emit(event.globalPos())

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._discard_layout()
        self._reveal_current()

    def showEvent(self, _event: QShowEvent) -> None:
        self._reveal_current()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._discard_layout()
        super().changeEvent(event)

    def paintEvent(self, _event: QPaintEvent) -> None:
        rows, area = self.rows, self.viewport().rect()
        first = self.verticalScrollBar().value() // self.row_height
        with QPainter(self.viewport()) as painter:
            painter.setLayoutDirection(Qt.LayoutDirection.LayoutDirectionAuto)
            if not rows:
                painter.setPen(QColor(self._appearance.theme.muted_text))
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter, self.tr("No moves yet"))
            for index in range(first, min(len(rows), first + area.height() // self.row_height + 2)):
                self._paint_row(painter, index, rows[index])

    @property
    def row_height(self) -> int:
        return self.fontMetrics().height() + 8

    def _paint_row(self, painter: QPainter, index: int, row: Row) -> None:
        theme, height = self._appearance.theme, self.row_height
        top = index * height - self.verticalScrollBar().value()
        if row.indent is not None:
            painter.fillRect(0, top, self.viewport().width(), height, QColor(theme.window))
            for level in range(row.indent):
                painter.fillRect(level * INDENT + PAD, top, 1, height, QColor(theme.disabled_text))
            if row.opens:
                painter.fillRect((row.indent - 1) * INDENT + PAD, top + height // 2, 6, 1, QColor(theme.muted_text))
        align = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute
        for span in row.spans:
            rect = self._rect(index, span)
            if span.kind is Kind.MOVE and span.node is self._study.current:
                painter.fillRect(rect, QColor(theme.accent_soft))
                painter.setPen(QColor(theme.link))  # the tint alone is lost on a variation's grey
                painter.drawRect(rect.adjusted(0, 0, -1, -1))
            rect.adjust(PAD, 0, 0, 0)
            painter.setPen(QColor(self._ink(span)))
            text = self.fontMetrics().elidedText(span.text, Qt.TextElideMode.ElideMiddle, rect.width())
            painter.drawText(rect, align, text)

    def _ink(self, span: Span) -> str:
        theme = self._appearance.theme
        if span.kind is not Kind.MOVE or span.node is None:
            return theme.muted_text
        if span.node is self._study.current:
            return theme.text
        glyphs = set(span.node.glyphs)
        return theme.danger if glyphs & _ERRORS else theme.link if glyphs & _FINDS else theme.text

    def _rect(self, index: int, span: Span) -> QRect:
        height = self.row_height
        return QRect(span.left, index * height - self.verticalScrollBar().value(), span.width, height)

    def _node_at(self, point: QPoint) -> Node | None:
        index = (point.y() + self.verticalScrollBar().value()) // self.row_height
        spans = self.rows[index].spans if 0 <= index < len(self.rows) else []
        return next((span.node for span in spans if self._rect(index, span).contains(point)), None)

    def _laid_out(self) -> TreeLayout:
        if self._layout is None:
            root, federation = self._study.record.root, self._settings.get(FEDERATION)
            # The scroll bar's room is always kept, or its coming would reflow the rows.
            width = self.contentsRect().width() - self.verticalScrollBar().sizeHint().width()
            self._layout = TreeLayout(root, self.font(), width, federation=federation)
            self._fit_scroll_bar(len(self._layout.rows))
        return self._layout

    def _fit_scroll_bar(self, rows: int) -> None:
        bar, room = self.verticalScrollBar(), self.viewport().height()
        bar.setRange(0, max(0, rows * self.row_height - room))
        bar.setPageStep(room)
        bar.setSingleStep(self.row_height)

    def _discard_layout(self) -> None:
        self._layout = None
        self.viewport().update()

    def _reveal_current(self) -> None:
        if self.isVisible():
            layout, bar, height = self._laid_out(), self.verticalScrollBar(), self.row_height
            self._fit_scroll_bar(len(layout.rows))
            top = layout.row_of.get(self._study.current, 0) * height
            # With the next row, where its comment begins.
            bar.setValue(min(top, max(bar.value(), top + 2 * height - self.viewport().height())))
            self.viewport().update()
