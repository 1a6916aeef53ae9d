"""What the table says of each game."""

from collections.abc import Mapping, Sequence
from enum import IntEnum

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QGuiApplication

from dama_engine import Side
from dama_qt.base.player_file import FIRST
from dama_qt.database.rows import Row
from dama_qt.features.library.grouping import Heading, Lines
from dama_qt.game.match_wording import first_to_text, men_off_text
from dama_qt.game.wording import seat_name
from dama_qt.ui.bidi import isolated, isolated_name
from dama_qt.ui.widgets import plain_tip
from dama_qt.ui.wording import points_text, side_name

Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()
_Role = Qt.ItemDataRole


class Column(IntEnum):
    TICK, WHITE, BLACK, RESULT, EVENT, ROUND, DATE, LENGTH = range(8)


class GamesModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.lines: Lines | None = None
        self.player = FIRST  # who is looking
        self.player_names: Mapping[str, str] = {}  # by id
        self.titles = {
            Column.WHITE: side_name(Side.WHITE),
            Column.BLACK: side_name(Side.BLACK),
            Column.RESULT: self.tr("Result"),
            Column.EVENT: self.tr("Event"),
            Column.ROUND: self.tr("Round"),
            Column.DATE: self.tr("Date"),
            Column.LENGTH: self.tr("Moves", "a column: how many"),
        }
        self._results = {"*": self.tr("Unfinished"), "1/2-1/2": self.tr("Drawn")}
        if QGuiApplication.isRightToLeft():  # White's column is on the right there, so 1–0 would be misread
            self._results |= {"1-0": self.tr("White won"), "0-1": self.tr("Black won")}

    @property
    def rows(self) -> Sequence[Row]:
        return self.lines.found.rows if self.lines else ()

    def line(self, place: int) -> Row | Heading:
        assert self.lines is not None
        return self.lines[place]

    def set_lines(self, lines: Lines | None) -> None:
        self.beginResetModel()
        self.lines = lines
        self.endResetModel()

    def rowCount(self, parent: Index = _TOP) -> int:
        return len(self.lines) if self.lines and not parent.isValid() else 0

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(Column)

    def flags(self, index: Index) -> Qt.ItemFlag:
        is_heading = index.isValid() and self.lines and self.lines.has_headings
        if is_heading and isinstance(self.line(index.row()), Heading):
            return Qt.ItemFlag.NoItemFlags
        return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        if orientation == Qt.Orientation.Horizontal and role == _Role.DisplayRole:
            return self.titles.get(Column(section))
        return None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        if role == _Role.AccessibleTextRole:
            return ", ".join(filter(None, self.texts(self.line(index.row()))))
        if role == _Role.ToolTipRole:
            return plain_tip("\n".join(filter(None, self.texts(self.line(index.row()))[:2])))
        return None

    def cell(self, row: Row, column: Column) -> str:
        match column:
            case Column.WHITE | Column.BLACK:
                return isolated_name(self._name(row, Side.WHITE if column == Column.WHITE else Side.BLACK))
            case Column.RESULT:
                return self._result(row)
            case Column.EVENT:
                return isolated_name(self._event(row) or men_off_text(row.men_off))
            case Column.ROUND:
                return str(row.number) if row.match_id else isolated_name(row.round)
            case Column.DATE:
                return _date_text(row.date)
            case Column.LENGTH:
                return str((row.plies + 1) // 2 or "")
        return ""

    def title(self, row: Row) -> str:
        """What stands in the players' place where nobody is named."""
        if row.white or row.black or row.level:
            return ""
        return row.event or row.title or (self.tr("Untitled") if row.is_problem else "")

    def texts(self, row: Row | Heading) -> tuple[str, str, str]:
        """A line in words: the players, or else the title; the details; and the result."""
        if isinstance(row, Heading):
            return self._match_texts(row.latest)
        if row.games > 1:
            return row.title, self.tr("Open the file to choose a game"), self._result(row)
        moves = (row.plies + 1) // 2
        length = self.tr("1 move") if moves == 1 else self.tr("%n moves", None, moves)
        details = (
            self.tr("Game {number}").format(number=row.number) if row.match_id else "",
            self._event(row),
            self.tr("Round {number}").format(number=row.round) if row.round and not row.match_id else "",
            _date_text(row.date),
            length if moves else "",
            men_off_text(row.men_off),
        )
        white, black = self.cell(row, Column.WHITE), self.cell(row, Column.BLACK)
        players = self.title(row) or self.tr("{white} – {black}").format(white=white, black=black)
        return players, " · ".join(map(isolated_name, filter(None, details))), self._result(row)

    def goes_on(self, row: Row) -> bool:
        """Whether it is unfinished, or the latest game of a match that is."""
        is_latest = self.lines is not None and self.lines.found.matches.get(row.match_id) == row
        is_unfinished = row.result == "*" and not row.is_over
        return not row.is_damaged and (is_unfinished or (is_latest and row.setup.match_winner(row.ending) is None))

    def has_won(self, row: Row) -> bool | None:
        """None in another player's game too."""
        return row.has_won if row.player == self.player else None

    def _event(self, row: Row) -> str:
        return next((text for text in (row.event, row.title) if text and text != self.title(row)), "")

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
        if row.games > 1:
            return self.tr("%n games", None, row.games)
        if row.is_damaged:
            return self.tr("Damaged")
        is_unplayed = row.result == "*" and (row.ref.collection or not (row.plies or row.match_id))
        if row.is_problem or (row.is_set_up and is_unplayed):
            return self.tr("Position")
        if row.is_study and row.result == "*" and not (row.white or row.black):
            return self.tr("Study", "a noun, in the place of a result")
        if row.result == "*" and row.is_over:
            return self.tr("No result")
        if (has_won := self.has_won(row)) is not None:
            return self.tr("Won") if has_won else self.tr("Lost")
        return self._results.get(row.result) or isolated(row.result.replace("-", "–"))

    def result_words(self) -> list[str]:
        return [self.tr("Won"), self.tr("Lost"), self.tr("Position"), self.tr("No result"), *self._results.values()]


def _date_text(date: str) -> str:
    """Day first, as far as it is known."""
    return ".".join(reversed(date.split("-")))
