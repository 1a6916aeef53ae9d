"""A crosstable. A wide one turns the page, and a wider one goes on over several, each with the names and totals."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate, product
from typing import NamedTuple

from PySide6.QtGui import QGuiApplication

from dama_qt.database.crosstable import Crosstable
from dama_qt.features.paper.drawing.shapes import THICK, Rule, Shade
from dama_qt.features.paper.drawing.sheet import LONG_SIDE, MARGIN, SHORT_SIDE, Sheet
from dama_qt.features.paper.drawing.text import Align, Style, Text, one_line, width_of, wrapped
from dama_qt.pages import crosstable_cells
from dama_qt.pages.crosstable_cells import NAME_COLUMN, POINTS_COLUMN

_CELL, _STRONG, _LEGEND = Style(29), Style(29, True), Style(25)
_PAD, _NARROWEST, _WIDEST_RESULT, _WIDEST_NAME = 12, 54, 400, 560
_ROW_HEIGHT, _TALLEST_ROW, _LEGEND_GAP = 52, 76, 20
_MOST_SQUEEZE = 0.88  # rather than turn the page
_MOST_STRETCH = 1.6  # a small table does not fill the page's width


class _Column(NamedTuple):
    place: int
    width: float
    style: Style


def crosstable_sheets(table: Crosstable, title: str) -> Iterator[Sheet]:
    headings, rows = crosstable_cells.headings(table), crosstable_cells.rows(table)
    columns = _measured(headings, rows)
    is_landscape = _MOST_SQUEEZE * sum(column.width for column in columns) > SHORT_SIDE - 2 * MARGIN
    bands = _bands(columns, LONG_SIDE - 2 * MARGIN)
    blank = Sheet(title, is_landscape=is_landscape)
    notes = wrapped(crosstable_cells.legend(table), _LEGEND, blank.width, QGuiApplication.isRightToLeft())
    room = blank.bottom - blank.top - _LEGEND_GAP - len(notes) * _LEGEND.line_height
    parts = _even_parts(len(rows), int(room / _ROW_HEIGHT) - 1)
    height = min(_TALLEST_ROW, room / (len(rows[parts[0]]) + 1))
    for part, band in product(parts, bands):
        sheet = Sheet(title, is_landscape=is_landscape)
        stretch = min(_MOST_STRETCH, sheet.width / sum(column.width for column in band))
        stretched = [column._replace(width=column.width * stretch) for column in band]
        y = _add_table(sheet, [headings, *rows[part]], stretched, height) + _LEGEND_GAP
        for number, note in enumerate(notes):
            sheet.add(note, 0, y + number * _LEGEND.line_height, sheet.width, _LEGEND.line_height)
        yield sheet


def _measured(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> list[_Column]:
    """The columns of results are all as wide as the widest."""

    def width(places: range, style: Style, most: float) -> float:
        cells = {one_line(row[place]) for row in rows for place in places}
        widths = [*(width_of(cell, style) for cell in cells), *(width_of(headings[each], _STRONG) for each in places)]
        return min(most, max(_NARROWEST, max(widths) + 2 * _PAD))

    points = len(headings) + POINTS_COLUMN
    results = range(NAME_COLUMN + 1, points)
    result_width, columns = width(results, _CELL, _WIDEST_RESULT), []
    for place in range(len(headings)):
        style = _STRONG if place == points else _CELL
        own = result_width if place in results else width(range(place, place + 1), style, _WIDEST_NAME)
        columns.append(_Column(place, own, style))
    return columns


def _bands(columns: list[_Column], room: float) -> list[list[_Column]]:
    """The columns that stand on each page across."""
    names, results, totals = (
        columns[: NAME_COLUMN + 1],
        columns[NAME_COLUMN + 1 : POINTS_COLUMN],
        columns[POINTS_COLUMN:],
    )
    most = int((room - sum(column.width for column in names + totals)) / results[0].width)
    return [names + results[part] + totals for part in _even_parts(len(results), max(1, most))]


def _even_parts(count: int, most: int) -> list[slice]:
    size = math.ceil(count / math.ceil(count / most))
    return [slice(first, first + size) for first in range(0, count, size)]


def _add_table(sheet: Sheet, rows: Sequence[Sequence[str]], columns: Sequence[_Column], height: float) -> float:
    """The first row is the headings. Returns where the table ends."""
    *lefts, width = accumulate((column.width for column in columns), initial=0.0)
    for number, row in enumerate(rows):
        y = sheet.top + number * height
        if number % 2 == 0:
            sheet.add(Shade(242) if number else Shade(225), 0, y, width, height)
        for x, column in zip(lefts, columns, strict=True):
            if cell := one_line(row[column.place]):
                style, is_name = column.style if number else _STRONG, column.place == NAME_COLUMN
                text = Text(cell, style) if is_name else Text(cell, style, Align.CENTRE, False if number else None)
                pad = _PAD if is_name else _PAD / 4
                sheet.add(text, x + pad, y, column.width - 2 * pad, height)
    for number in range(1, len(rows)):
        sheet.add(Rule(THICK) if number == 1 else Rule(), 0, sheet.top + number * height, width, 0)
    for place, x in enumerate(lefts):
        is_border = place in (NAME_COLUMN + 1, len(columns) + POINTS_COLUMN)
        sheet.add(Rule(THICK) if is_border else Rule(), x, sheet.top, 0, len(rows) * height)
    sheet.add(Rule(THICK), 0, sheet.top, width, len(rows) * height)
    return sheet.top + len(rows) * height
