"""The move list: the main line in two columns and, if wanted, its comments and variations."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QEvent, QModelIndex, QPersistentModelIndex, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from dama_engine.pdn import Node
from dama_qt.pages.line_stepper import LineStepper
from dama_qt.pages.move_layout import INDENT, PAD, Kind, MoveLayout, Row, Span
from dama_qt.pages.notation import FEDERATION
from dama_qt.ui.bidi import mirrored
from dama_qt.ui.presentation import Presentation
from dama_qt.ui.zoom import text_scale

_ERRORS = frozenset((2, 4, 6))
_FINDS = frozenset((1, 3, 5))
_BADGE_WIDTH = 1.6  # in heights of a line

_Index = QModelIndex | QPersistentModelIndex
_Role, _Align = Qt.ItemDataRole, Qt.AlignmentFlag
_TOP = QModelIndex()


class MoveBadge(NamedTuple):
    """Stands beside a move of the main line, in the place of the record's own mark."""

    text: str
    colour: str


class _Model(QAbstractTableModel):
    """The rows as a screen reader and a tooltip get them: White's and Black's move, or a line of notes."""

    layout: MoveLayout | None = None
    badges: Mapping[Node, MoveBadge] = {}

    def rowCount(self, parent: _Index = _TOP) -> int:
        return len(self.layout.rows) if self.layout and not parent.isValid() else 0

    def columnCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else 2

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        if role == _Role.DisplayRole and orientation == Qt.Orientation.Vertical and 0 <= section < self.rowCount():
            assert self.layout
            return next((str(node.move_number) for node in self.layout.rows[section].moves if node), None)
        return None

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> object:
        if role not in (_Role.DisplayRole, _Role.ToolTipRole) or not (self.layout and index.isValid()):
            return None
        row = self.layout.rows[index.row()]
        if node := row.moves[index.column()]:
            badge = self.badges.get(node)
            return self.layout.label(node, with_glyphs=not badge) + (badge.text if badge else "")
        # Never as a tooltip, which would read a comment as markup.
        is_spoken = row.spans and role == _Role.DisplayRole and index.column() == 0
        return " ".join(span.text for span in row.spans) if is_spoken else None


class MoveList(QTableView):
    """A table, so that screen readers can read it. It paints the rows in view by itself."""

    menu_wanted = Signal(QPoint)  # on the screen, for the move that has just become current
    move_clicked = Signal()  # it is current by now

    def __init__(self, stepper: LineStepper, presentation: Presentation, *, with_notes: bool = False) -> None:
        """The notes are the comments, the variations and the clock times."""
        super().__init__(showGrid=False)
        self.setViewport(QWidget())  # to wrap Qt's own, PySide would load every widget class before the first frame
        self.empty_note = ""  # under "No moves yet"
        self._stepper = stepper
        self._presentation = presentation
        self._with_notes = with_notes
        self._range: tuple[Node | None, Node | None] = None, None
        self._is_stale = True
        self._hovered: Node | None = None
        self._model = _Model(self)
        self.setModel(self._model)
        self.setAccessibleName(self.tr("Moves and variations") if with_notes else self.tr("Moves"))
        self.setStyleSheet("QTableView { background: transparent; border: none; }")
        # With notes, a click here leaves the comment box.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus if with_notes else Qt.FocusPolicy.NoFocus)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setAutoScroll(False)
        self.setMouseTracking(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setMinimumHeight(30 if text_scale() == 1 else 3 * self.row_height)  # with large text the panel scrolls
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        stepper.edited.connect(self._note_edit)
        stepper.changed.connect(self._reveal_current)
        presentation.settings.changed.connect(self._lay_out_again)

    def set_badges(self, badges: Mapping[Node, MoveBadge]) -> None:
        self._model.badges = badges
        self.viewport().update()

    def set_range(self, after: Node | None, last: Node | None = None) -> None:
        """List only a part of the main line. None is its start, or its end."""
        if (after, last) != self._range:
            self._range = after, last
            self._lay_out_again()

    @property
    def rows(self) -> list[Row]:
        return self._laid_out().rows

    @property
    def row_height(self) -> int:
        return self.fontMetrics().height() * (6 if self._with_notes else 7) // 4

    def rect_of(self, node: Node) -> QRect:
        """Where a move is in the viewport."""
        row = self._laid_out().row_of[node]
        return next(rect for span, rect in self._placed(row) if span.node is node and span.kind is Kind.MOVE)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (node := self._node_at(event)) and not self._stepper.is_locked:
            self._stepper.show(node)
            self.move_clicked.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._node_at(event))

    def leaveEvent(self, _event: QEvent) -> None:
        self._hover(None)

    def keyPressEvent(self, event: QEvent) -> None:
        event.ignore()  # the arrow keys are the page's

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_wanted.emit(event.globalPos())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._reveal_current()

    def showEvent(self, _event: QShowEvent) -> None:
        self._reveal_current()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._lay_out_again()

    def paintEvent(self, _event: QPaintEvent) -> None:
        rows, area = self.rows, self.viewport().rect()
        first = max(0, self.rowAt(0))
        with QPainter(self.viewport()) as painter:
            painter.setLayoutDirection(Qt.LayoutDirection.LayoutDirectionAuto)
            painter.setFont(self.font())
            if not rows:
                painter.setPen(QColor(self._presentation.appearance.theme.muted_text))
                painter.drawText(area, _Align.AlignCenter, f"{self.tr('No moves yet')}\n{self.empty_note}".strip())
            for index in range(first, min(len(rows), first + area.height() // self.row_height + 2)):
                self._paint_ground(painter, rows[index], self.rowViewportPosition(index))
                for span, rect in self._placed(index):
                    self._paint_span(painter, span, rect, is_main=rows[index].indent is None)

    def _paint_ground(self, painter: QPainter, row: Row, top: int) -> None:
        theme, height, area = self._presentation.appearance.theme, self.row_height, self.viewport().rect()
        if row.indent is not None:
            parts = [(QRect(0, top, area.width(), height), theme.window)]
            parts += [(QRect(level * INDENT + PAD, top, 1, height), theme.disabled_text) for level in range(row.indent)]
            if row.opens:
                parts.append((QRect((row.indent - 1) * INDENT + PAD, top + height // 2, 6, 1), theme.muted_text))
            for rect, colour in parts:
                painter.fillRect(mirrored(rect, area, self.isRightToLeft()), QColor(colour))

    def _paint_span(self, painter: QPainter, span: Span, rect: QRect, *, is_main: bool) -> None:
        theme, metrics = self._presentation.appearance.theme, self.fontMetrics()
        move = span.node if span.kind is Kind.MOVE else None
        if move and move is self._stepper.document.current:
            painter.fillRect(rect, QColor(theme.accent_soft))
            painter.setPen(QColor(theme.link))  # the tint alone is lost on a variation's grey
            painter.drawRect(rect.adjusted(0, 0, -1, -1))
        elif move and move is self._hovered:
            painter.fillRect(rect, QColor(theme.hover))
        badge = self._model.badges.get(move) if move and is_main else None
        badge_width = round(_BADGE_WIDTH * metrics.height()) if badge else 0
        text = self._laid_out().label(move, with_glyphs=False) if move and badge else span.text
        text = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, rect.width() - PAD - badge_width)
        is_mirrored = self.isRightToLeft()
        place = QRect(rect.left() + PAD, rect.top(), metrics.horizontalAdvance(text) + 1, rect.height())
        painter.setPen(QColor(self._colour(move, has_badge=bool(badge))))
        painter.drawText(mirrored(place, rect, is_mirrored), _Align.AlignCenter, text)
        if badge:
            top = rect.center().y() - metrics.height() // 2
            place = QRect(min(place.right() + PAD, rect.right() - badge_width), top, badge_width, metrics.height())
            paint_badge(painter, mirrored(place, rect, is_mirrored), badge)

    def _colour(self, move: Node | None, *, has_badge: bool) -> str:
        theme = self._presentation.appearance.theme
        if move is None:
            return theme.muted_text
        if has_badge or move is self._stepper.document.current:
            return theme.text
        glyphs = set(move.glyphs)
        return theme.danger if glyphs & _ERRORS else theme.link if glyphs & _FINDS else theme.text

    def _placed(self, index: int) -> list[tuple[Span, QRect]]:
        """Right to left, the columns change places, as the players' names above them do."""
        layout, top, area = self._laid_out(), self.rowViewportPosition(index), self.viewport().rect()
        return [
            (span, mirrored(QRect(span.left, top, span.width, self.row_height), area, self.isRightToLeft()))
            for span in layout.spans(layout.rows[index])
        ]

    def _node_at(self, event: QMouseEvent) -> Node | None:
        self._laid_out()
        point = event.position().toPoint()
        placed = self._placed(index) if (index := self.rowAt(point.y())) >= 0 else []
        return next((span.node for span, rect in placed if rect.contains(point)), None)

    def _hover(self, node: Node | None) -> None:
        if node is not self._hovered:
            self._hovered = node
            self.viewport().update()

    def _laid_out(self) -> MoveLayout:
        # The scroll bar's room is always kept, or its coming would reflow the rows.
        width = self.contentsRect().width() - self.verticalScrollBar().sizeHint().width()
        layout = self._model.layout
        if self._is_stale or layout is None or layout.width != width:
            after, last = self._range
            federation = self._presentation.settings.get(FEDERATION)
            layout = MoveLayout(
                self.font(), width, federation=federation, with_notes=self._with_notes, is_mirrored=self.isRightToLeft()
            )
            layout.add_main_line(after or self._stepper.root, last)
            self._is_stale = False
            self._model.beginResetModel()
            self._model.layout = layout
            self._model.endResetModel()
            self.verticalHeader().setMinimumSectionSize(self.row_height)
            self.verticalHeader().setDefaultSectionSize(self.row_height)
            self.updateGeometries()
        return layout

    def _note_edit(self) -> None:
        self._is_stale = True
        self.viewport().update()

    def _lay_out_again(self) -> None:
        self._note_edit()
        self._reveal_current()

    def _reveal_current(self) -> None:
        if not self.isVisible():
            return
        layout, current = self._laid_out(), self._stepper.document.current
        row = layout.row_of.get(current)
        is_black = row is not None and layout.rows[row].moves[1] is current
        self.setCurrentIndex(_TOP if row is None else self._model.index(row, int(is_black)))
        bar, top = self.verticalScrollBar(), (row or 0) * self.row_height
        bottom = top + (1 + self._with_notes) * self.row_height  # with the next row, where its comment begins
        bar.setValue(min(top, max(bar.value(), bottom - self.viewport().height())))
        self.viewport().update()


def paint_badge(painter: QPainter, rect: QRect, badge: MoveBadge) -> None:
    font = painter.font()
    font.setBold(True)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(badge.colour))
    painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2)
    painter.setFont(font)
    painter.setPen(QColor("white"))
    painter.drawText(rect, _Align.AlignCenter, badge.text)
    painter.restore()
