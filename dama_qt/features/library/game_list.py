"""The list of games: two lines a game, with its result."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import (
    QAbstractListModel,
    QDate,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRect,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from dama_engine import Side
from dama_qt.base.player_file import FIRST
from dama_qt.features.library.grouping import Heading, grouped
from dama_qt.features.library.rows import Row
from dama_qt.game.match_wording import first_to_text, men_off_text
from dama_qt.game.wording import seat_name
from dama_qt.ui.appearance import Appearance
from dama_qt.ui.bidi import isolated, isolated_name
from dama_qt.ui.wording import points_text, side_name

_Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()
_PAD = 10
_INDENT = 18  # of a match's games


class GamesModel(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: list[Row] = []
        self.lines: list[Row | Heading] = []  # the same games as they are shown
        self.player = FIRST  # who is looking
        self.player_names: Mapping[str, str] = {}  # by id

    def set_rows(self, rows: list[Row], lines: list[Row | Heading]) -> None:
        self.beginResetModel()
        self.rows, self.lines = rows, lines
        self.endResetModel()

    def rowCount(self, parent: _Index = _TOP) -> int:
        return len(self.lines)

    def flags(self, index: _Index) -> Qt.ItemFlag:
        is_heading = index.isValid() and isinstance(self.lines[index.row()], Heading)
        return Qt.ItemFlag.NoItemFlags if is_heading else super().flags(index)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        return ", ".join(self.texts(self.lines[index.row()])) if role == Qt.ItemDataRole.AccessibleTextRole else None

    def texts(self, row: Row | Heading) -> tuple[str, str, str]:
        """The players, or else the event or title; the details; and the result."""
        if isinstance(row, Heading):
            return self._match_texts(row.latest)
        if row.games > 1:
            return row.title, self.tr("Open the file to choose a game"), self.tr("%n games", None, row.games)
        white, black = (isolated_name(self._name(row, side)) for side in Side)
        day = QDate.fromString(row.date, Qt.DateFormat.ISODate)
        moves = (row.plies + 1) // 2
        is_named = row.white or row.black or row.level
        heading = "" if is_named else row.event or row.title
        length = self.tr("1 move") if moves == 1 else self.tr("%n moves", None, moves)
        details = (
            self.tr("Game {number}").format(number=row.number) if row.match_id else "",
            day.toString("dd.MM.yyyy") if day.isValid() else row.date,
            length if moves else "",
            men_off_text(row.men_off),
            next((text for text in (row.event, row.title) if text and text != heading), ""),
        )
        players = self.tr("{white} – {black}").format(white=white, black=black)
        return heading or players, " · ".join(map(isolated_name, filter(None, details))), self._result(row)

    def goes_on(self, row: Row) -> bool:
        """Whether it is unfinished, or the latest game of a match that is."""
        is_latest = bool(row.match_id) and Heading(row) in self.lines
        return not row.is_damaged and (row.result == "*" or (is_latest and row.setup.match_winner(row.ending) is None))

    def has_won(self, row: Row) -> bool | None:
        """None in another player's game too."""
        return row.has_won if row.player == self.player else None

    def _name(self, row: Row, side: Side) -> str:
        """Only the player who is looking is called You."""
        if side == row.side and row.player != self.player and not row.seats[side].name:
            return self.player_names.get(row.player) or side_name(side)
        return seat_name(row.seats, side)

    def _match_texts(self, latest: Row) -> tuple[str, str, str]:
        """The leader is named first."""
        setup, ending = latest.setup, latest.ending
        score = setup.score_after(ending)
        sides = sorted(Side, key=lambda side: -score[side])
        first, second = (isolated_name(self._name(latest, side)) for side in sides)
        points = " – ".join(isolated_name(points_text(score[side])) for side in sides)
        has_winner = setup.match_winner(ending) is not None
        state = self.tr("Winner: {name}").format(name=first) if has_winner else self.tr("Unfinished")
        title = self.tr("Match: {first} – {second}").format(first=first, second=second)
        return title, f"{first_to_text(latest.first_to)} · {state}", points

    def _result(self, row: Row) -> str:
        if row.is_damaged:
            return self.tr("Damaged")
        if not row.plies and row.result == "*" and not (row.is_from_start or row.men_off or row.match_id):
            return self.tr("Position")
        if (has_won := self.has_won(row)) is not None:
            return self.tr("Won") if has_won else self.tr("Lost")
        words = {"*": self.tr("Unfinished"), "1/2-1/2": self.tr("Drawn")}
        return words.get(row.result) or isolated(row.result.replace("-", "–"))


class _RowPainter(QStyledItemDelegate):
    def __init__(self, model: GamesModel, appearance: Appearance) -> None:
        super().__init__(model)
        self._model, self._appearance = model, appearance

    def sizeHint(self, option: QStyleOptionViewItem, _index: _Index) -> QSize:
        return QSize(0, 2 * option.fontMetrics.height() + 2 * _PAD)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        super().paint(painter, option, index)
        row, theme = self._model.lines[index.row()], self._appearance.theme
        has_won = None if isinstance(row, Heading) else self._model.has_won(row)
        is_indented = isinstance(row, Row) and bool(row.match_id)
        players, details, result = self._model.texts(row)
        bold = QFont(option.font)
        bold.setWeight(QFont.Weight.DemiBold)
        area = option.rect.adjusted(_PAD + _INDENT * is_indented, _PAD - 1, -_PAD, 1 - _PAD)
        words = area.adjusted(0, 0, -option.fontMetrics.horizontalAdvance(result) - 2 * _PAD, 0)
        colour = {True: theme.link, False: theme.danger, None: theme.muted_text}[has_won]
        align = Qt.AlignmentFlag
        result_font = option.font if has_won is None else bold
        painter.save()
        if isinstance(row, Heading):
            result_font, colour = bold, theme.text
            painter.fillRect(option.rect, QColor(theme.button))
        if is_indented:
            bar = QRect(option.rect.left() + _PAD, option.rect.top(), 3, option.rect.height())
            painter.fillRect(QStyle.visualRect(option.direction, option.rect, bar), QColor(theme.accent))
        for text, font, pen, rect, place in (
            (players, bold, theme.text, words, align.AlignLeading | align.AlignTop),
            (details, option.font, theme.muted_text, words, align.AlignLeading | align.AlignBottom),
            (result, result_font, colour, area, align.AlignRight | align.AlignVCenter),
        ):
            painter.setFont(font)
            painter.setPen(QColor(pen))
            text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, rect.width())
            painter.drawText(QStyle.visualRect(option.direction, option.rect, rect), place, text)
        painter.restore()


class GameList(QListView):
    chosen = Signal()  # `row` may be another

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(uniformItemSizes=True, layoutMode=QListView.LayoutMode.Batched, batchSize=500)
        self.keys: dict[int, Callable[[], object]] = {}  # commands that work while the list has the focus
        self.games = GamesModel(self)
        self.setModel(self.games)
        self.setItemDelegate(_RowPainter(self.games, appearance))
        self.setAccessibleName(self.tr("Your games"))
        self.selectionModel().currentChanged.connect(self.chosen)

    @property
    def row(self) -> Row | None:
        index = self.currentIndex()
        line = self.games.lines[index.row()] if index.isValid() else None
        return line if isinstance(line, Row) else None

    def set_players(self, current: str, names: Mapping[str, str]) -> None:
        self.games.player, self.games.player_names = current, names
        self.viewport().update()

    def set_rows(self, rows: list[Row], wanted: str = "", matches: Mapping[str, Row] | None = None) -> None:
        """Stays on the same game, or where it was, unless another's file name is `wanted`."""
        lines = grouped(rows, matches or {})
        if lines == self.games.lines and not wanted:
            return
        name, place = wanted or (self.row.name if self.row else ""), max(0, self.currentIndex().row())
        self.games.set_rows(rows, lines)
        places = {line.name: number for number, line in enumerate(lines) if isinstance(line, Row)}
        nearest = next((number for number in places.values() if number >= place), len(lines) - 1)
        self.setCurrentIndex(self.games.index(places.get(name, nearest)))
        if wanted:
            self.scrollTo(self.currentIndex())
        if not rows:
            self.chosen.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if run := self.keys.get(event.key()):
            run()
        else:
            super().keyPressEvent(event)
