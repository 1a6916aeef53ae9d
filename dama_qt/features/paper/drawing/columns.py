"""Rows that flow through two columns, from page to page."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from dama_qt.features.paper.drawing.sheet import MARGIN, SHORT_SIDE, Item, Sheet
from dama_qt.features.paper.drawing.text import Text

_GUTTER = 90
COLUMN_WIDTH = (SHORT_SIDE - 2 * MARGIN - _GUTTER) / 2

_MOST_KEPT = 900  # the height past which rows that want to stay together are parted all the same
_LEAST_BALANCED = 700  # a last page with less on it keeps to one column


class Row(NamedTuple):
    items: Sequence[Item]  # placed from the row's own corner
    height: float
    gap: float = 0  # above it, unless it is the first in its column
    keeps_next: bool = False  # in the same column


def text_rows(lines: Sequence[Text], indent: float, gap: float) -> Iterator[Row]:
    """A paragraph, of which no line is left alone in a column."""
    for number, line in enumerate(lines):
        item = Item(line, indent, 0, COLUMN_WIDTH - indent, line.style.line_height)
        keeps_next = len(lines) > 1 and number in (0, len(lines) - 2)
        yield Row([item], item.height, 0 if number else gap, keeps_next)


def flow(rows: Iterable[Row], title: str, note: str = "") -> Iterator[Sheet]:
    sheet = Sheet(title, note)
    columns: list[list[list[Row]]] = [[]]
    for group in _groups(rows):
        if _height([*columns[-1], group]) > sheet.bottom - sheet.top:
            if len(columns) == 2:
                yield _filled(sheet, columns)
                sheet, columns = Sheet(title, note), []
            columns.append([])
        columns[-1].append(group)
    yield _filled(sheet, _balanced([group for column in columns for group in column]))


def _groups(rows: Iterable[Row]) -> Iterator[list[Row]]:
    """The rows that stay in one column."""
    group: list[Row] = []
    for row in rows:
        group.append(row)
        if not row.keeps_next or _height([group]) > _MOST_KEPT:
            yield group
            group = []
    if group:
        yield group


def _height(groups: Sequence[list[Row]]) -> float:
    return sum(row.gap + row.height for group in groups for row in group) - groups[0][0].gap if groups else 0


def _balanced(groups: list[list[Row]]) -> list[list[list[Row]]]:
    if _height(groups) < _LEAST_BALANCED:
        return [groups]
    cut = min(range(len(groups), 0, -1), key=lambda cut: max(_height(groups[:cut]), _height(groups[cut:])))
    return [groups[:cut], groups[cut:]]


def _filled(sheet: Sheet, columns: list[list[list[Row]]]) -> Sheet:
    for number, column in enumerate(columns):
        left, top = number * (COLUMN_WIDTH + _GUTTER), float(sheet.top)
        for place, row in enumerate(row for group in column for row in group):
            top += row.gap if place else 0
            for what, x, y, width, height in row.items:
                sheet.add(what, left + x, top + y, width, height)
            top += row.height
    return sheet
