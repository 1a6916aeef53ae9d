"""Painting the table's cells and its header."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPalette
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from dama_qt.features.library.game_model import Column, GamesModel, Index
from dama_qt.features.library.grouping import Heading
from dama_qt.ui.appearance import Appearance
from dama_qt.ui.bidi import isolated_name
from dama_qt.ui.icons import icon
from dama_qt.ui.theme import Theme

PAD = 7
_MATCH_BAR = 3
_PLAYERS = (Column.WHITE, Column.BLACK)


def bold(font: QFont) -> QFont:
    font = QFont(font)
    font.setWeight(QFont.Weight.DemiBold)
    return font


class CellPainter(QStyledItemDelegate):
    def __init__(self, table: QTableView, model: GamesModel, appearance: Appearance) -> None:
        super().__init__(table)
        self._header, self._model, self._appearance = table.horizontalHeader(), model, appearance
        self._table = table
        self.shows_ticks = False  # a game that is merely on the board has none

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, column, theme = self._model.line(index.row()), Column(index.column()), self._appearance.theme
        is_selected = bool(option.state & QStyle.StateFlag.State_Selected)
        painter.save()
        painter.setClipRect(option.rect)
        painter.setFont(option.font)
        if isinstance(line, Heading):
            self._paint_heading(painter, option.rect, line)
        else:
            if is_selected:
                painter.fillRect(option.rect, QColor(theme.accent_soft))
            has_focus = self._table.currentIndex().row() == index.row() and self._table.hasFocus()
            self._paint_marks(painter, option.rect, is_in_match=bool(line.match_id), has_focus=has_focus)
            has_won = self._model.has_won(line) if column == Column.RESULT else None
            if column == Column.TICK:
                _paint_tick(painter, option.rect, theme, is_ticked=is_selected and self.shows_ticks)
            elif column in _PLAYERS and (title := self._model.title(line)):
                _draw(painter, self._across(option.rect, *_PLAYERS), isolated_name(title), theme.text)
            elif has_won is not None:
                painter.setFont(bold(option.font))
                _draw(painter, option.rect, self._model.cell(line, column), theme.link if has_won else theme.danger)
            else:
                colour = theme.text if column <= Column.RESULT else theme.muted_text
                _draw(painter, option.rect, self._model.cell(line, column), colour)
        painter.restore()

    def _across(self, cell: QRect, *columns: Column) -> QRect:
        """Each cell paints its own part of a text that crosses several."""
        header, area = self._header, QRect()
        for column in columns:
            if not header.isSectionHidden(column):
                area |= QRect(
                    header.sectionViewportPosition(column), cell.top(), header.sectionSize(column), cell.height()
                )
        return area

    def _paint_marks(self, painter: QPainter, cell: QRect, *, is_in_match: bool, has_focus: bool) -> None:
        table, theme = self._table, self._appearance.theme
        area = QRect(0, cell.top(), table.viewport().width(), cell.height()) if is_in_match or has_focus else cell
        if is_in_match and self._model.lines and self._model.lines.has_headings:
            bar = QRect(area.left(), area.top(), _MATCH_BAR, area.height())
            painter.fillRect(QStyle.visualRect(table.layoutDirection(), area, bar), QColor(theme.accent))
        if has_focus:
            painter.setPen(QColor(theme.link))
            painter.drawRect(area.adjusted(0, 0, -1, -1))

    def _paint_heading(self, painter: QPainter, cell: QRect, heading: Heading) -> None:
        theme, area, font = self._appearance.theme, self._across(cell, *Column), painter.font()
        title, details, points = self._model.texts(heading)
        painter.fillRect(cell, QColor(theme.button))
        painter.setFont(bold(font))
        taken = QRect(area)
        taken.setWidth(painter.fontMetrics().horizontalAdvance(f"{title}   {points}") + 2 * PAD + 2)
        direction, rest = self._header.layoutDirection(), area.adjusted(taken.width(), 0, 0, 0)
        _draw(painter, QStyle.visualRect(direction, area, taken & area), f"{title}   {points}", theme.text)
        painter.setFont(font)
        _draw(painter, QStyle.visualRect(direction, area, rest), details, theme.muted_text)


class Header(QHeaderView):
    """With a box that ticks every game, and an arrow that shows in any theme."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._appearance = appearance
        self.is_ticked = False
        self.sorted_by: Column | None = None
        self.is_descending = False

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        theme, is_sorted = self._appearance.theme, section == self.sorted_by
        painter.save()
        painter.setFont(self.font())
        painter.setPen(QColor(theme.border))
        painter.drawLine(rect.bottomLeft(), rect.bottomRight())
        if section == Column.TICK:
            _paint_tick(painter, rect, theme, is_ticked=self.is_ticked)
        title = self.model().headerData(section, self.orientation()) or ""
        _draw(painter, rect, title, theme.text if is_sorted else theme.muted_text)
        if is_sorted:
            side = painter.fontMetrics().height() * 2 // 3
            start = PAD + painter.fontMetrics().horizontalAdvance(title) + 2
            place = QRect(rect.left() + start, rect.center().y() - side // 2 + 1, side, side)
            arrow = icon("down" if self.is_descending else "up")
            arrow.paint(painter, QStyle.visualRect(self.layoutDirection(), rect, place))
        painter.restore()


def _draw(painter: QPainter, cell: QRect, text: str, colour: str) -> None:
    area = cell.adjusted(PAD, 0, -PAD, 0)
    painter.setPen(QColor(colour))
    text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, area.width())
    painter.drawText(area, Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter, text)


def _paint_tick(painter: QPainter, cell: QRect, theme: Theme, *, is_ticked: bool) -> None:
    side = painter.fontMetrics().height() * 3 // 4
    box = QRect(0, 0, side, side)
    box.moveCenter(cell.center())
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QColor(theme.accent if is_ticked else theme.disabled_text))
    painter.setBrush(QColor(theme.accent if is_ticked else theme.field))
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3)
    if is_ticked:
        icon("tick", QPalette.ColorRole.HighlightedText).paint(painter, box)
