"""All players side by side, for a coach."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QHeaderView, QTableView

from dama_qt.base.player_file import PlayerFile
from dama_qt.features.progress.chart import day_text
from dama_qt.features.progress.trends import Trends, recent_mean
from dama_qt.pages.summaries import Summaries
from dama_qt.ui.bidi import isolated, isolated_name

_ORDER = Qt.ItemDataRole.UserRole
_NAME_LETTERS = 28


class Row(NamedTuple):
    name: str
    file: PlayerFile
    summaries: Summaries
    trends: Trends


class PlayersTable(QTableView):
    def __init__(self, rows: Sequence[Row]) -> None:
        """The rows come in the order of their names. A click on a heading sorts by it."""
        super().__init__()
        headings = [
            self.tr("Player"),
            self.tr("Playing\nrating"),
            self.tr("Opponents\nbeaten"),
            self.tr("Puzzle\nrating"),
            self.tr("Puzzles\ntried"),
            self.tr("Lessons"),
            self.tr("Accuracy"),
            self.tr("Days in\na row"),
            self.tr("Last day"),
        ]
        model = QStandardItemModel(self)
        model.setHorizontalHeaderLabels(headings)
        model.setSortRole(_ORDER)
        for place, each in enumerate(rows):
            name = _cell(place, isolated_name(each.name))
            name.setTextAlignment(Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter)
            model.appendRow([name, *self._figures(each)])
        self.setModel(model)
        self.setAccessibleName(self.tr("All players"))
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 14)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setMaximumSectionSize(_NAME_LETTERS * self.fontMetrics().averageCharWidth())
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.sortByColumn(0, Qt.SortOrder.AscendingOrder)
        self.setSortingEnabled(True)
        header.setSortIndicatorShown(False)  # every heading would keep room for it

    def sizeHintForColumn(self, column: int) -> int:
        """The columns share the spare room, where there is any."""
        header, hint = self.horizontalHeader(), super().sizeHintForColumn
        widths = [max(hint(each), header.sectionSizeHint(each)) for each in range(header.count())]
        return widths[column] + max(0, self.viewport().width() - sum(widths)) // len(widths)

    def _figures(self, row: Row) -> list[QStandardItem]:
        play, puzzles, lessons = row.summaries.play, row.summaries.puzzles, row.summaries.lessons
        accuracy, day = recent_mean(row.trends.accuracy), row.file.last_day
        return [
            _cell(play.rating if play else None),
            _cell(play.beaten, isolated(f"{play.beaten} / {play.opponents}")) if play else _cell(None),
            _cell(puzzles.rating if puzzles else None),
            _cell(puzzles.tried if puzzles else None),
            _cell(lessons.finished, isolated(f"{lessons.finished} / {lessons.total}")) if lessons else _cell(None),
            _cell(None) if accuracy is None else _cell(accuracy, self.tr("{percent}%").format(percent=round(accuracy))),
            _cell(row.file.days_in_a_row),
            _cell(day.toordinal(), day_text(day)) if day else _cell(None),
        ]


def _cell(order: float | None, text: str = "") -> QStandardItem:
    item = QStandardItem("–" if order is None else text or str(order))
    item.setData(-math.inf if order is None else float(order), _ORDER)
    item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
    return item
