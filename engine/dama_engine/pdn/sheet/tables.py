"""Tables, saved as CSV or pasted from a spreadsheet: what each column holds, and the plies in each row."""

import csv
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from dama_engine.pdn.sheet import typed
from dama_engine.pdn.sheet.rows import Ply, Row
from dama_engine.pdn.spelling import fold
from dama_engine.pdn.tag_names import BLACK, WHITE, standard_name

_SEPARATORS = "\t|;,،؛"
_LONGEST_ROW = 20_000
_ROWS_AT_ONCE = 5000
_WHOLE_NUMBER = re.compile(r"[(#]?(\d{1,5})[abAB]?(?:[.,]0+|[.):-]|(\.\.\.|…))?")
_TYPED_SIDE_BY_SIDE = re.compile(r" *1[.)] *[a-hA-H]\d\S+ +[a-hA-H]\d\S+ {3,}(?=1[.)] *[a-hA-H]\d)")
_COLUMNS = {
    "number": r"|#|n[or]?|num(?:ber|ara)?|sira(?: no)?|(?:hamle|move) (?:no|number|#|sayisi)|ply|turn"
    r"|م|(?:ال)?رقم(?: \w+)?",
    "move": r"hamle(?:ler)?|moves?|notasyon|notation|(?:ال)?(?:نقله|نقلات|حركه|حركات)",
    "from": r"from|nereden|من",
    "to": r"to|nereye|الي",
    "side": r"side|colou?r|player|taraf|renk|oyuncu|(?:ال)?(?:لون|لاعب)",
    "White": rf"w|(?:{WHITE})(?:'s|in)?(?: ?(?:moves?|hamle\w*))?|(?:نقله|حركه) (?:{WHITE})",
    "Black": rf"(?:{BLACK})(?:'s|in)?(?: ?(?:moves?|hamle\w*))?|(?:نقله|حركه) (?:{BLACK})",
}
_NOTE = "note"
_NOTE_NAMES = r"\b(?:sure|time|not(?:es?|lar)?|clock|saat|yorum|comments?)\b|وقت|ملاحظ"
_SIDES = ("White", "Black")

Cells = list[str]
Group = list[tuple[int, str]]  # the columns of one list of moves, each with what it holds


def read_rows(rows: Iterable[Row]) -> Iterator[Row]:
    """Every row with its plies. A table runs from the lines above its first row to the next row of another kind."""
    table = _Table("")
    waiting: list[Row] = []
    column = 0  # of a second game, typed beside the first
    for row in rows:
        waiting.append(row)
        if not row.text.strip():
            column = 0
        elif column:
            _tabulate([row], column)
        elif "   " in row.text and (beside := _TYPED_SIDE_BY_SIDE.match(row.text[:200])):
            _tabulate(waiting, column := beside.end())
        if separator := _separator(row.text, table.separator):
            if separator != table.separator:
                yield from table.read([])
                table = _Table(separator)
            yield from table.add(waiting)
            waiting = []
        elif typed.has_move(row.text[:200]) or len(waiting) > _ROWS_AT_ONCE:
            yield from table.read(waiting)
            waiting = []
    yield from table.read(waiting)


def _tabulate(rows: list[Row], column: int) -> None:
    """Make two cells of each line, at the wide gap that ends nearest to the column."""
    for row in rows:
        gaps = [gap.end() for gap in re.finditer(r" {3,}", row.text) if gap.end() > column - 5]
        at = min(gaps, default=len(row.text))
        row.text = f"{row.text[:at]}\t{row.text[at:]}"


def _split(text: str, separator: str) -> Cells:
    try:
        cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:  # a line break outside quotes
        return [text]
    return [cell.strip() for cell in cells]


def _separator(text: str, likely: str) -> str:
    """The separator that leaves a move in a cell of its own, or none for a typed line."""
    if len(text) > _LONGEST_ROW:
        return ""
    for separator in likely + _SEPARATORS:
        if separator in text and typed.has_move(text.replace(separator, " ")) and not typed.read_fen(text):
            cells = _split(text, separator)
            first = next((index for index, cell in enumerate(cells) if typed.starts_with_move(cell)), None)
            is_typed = first is None or any(map(typed.has_move, cells[:first]))
            if separator not in "\t|" and not is_typed and '"' not in text:
                # A typed line has its own commas: `1. a3-a4, h6-h5` or `Good game, b3-b4 was better`.
                is_typed = " " in cells[first or 0] and not any(map(_number, cells)) and f"{separator} " in text
                is_typed = is_typed or (first == 0 and " " in cells[0] and "{" in text)
            if not is_typed and len(cells) > 1:
                return separator
    return ""


def _number(cell: str) -> re.Match[str] | None:
    return _WHOLE_NUMBER.fullmatch(cell)


class _Table:
    def __init__(self, separator: str) -> None:
        self.separator = separator
        self._rows: list[Row] = []
        self._groups: list[Group] = []

    def add(self, rows: list[Row]) -> Iterator[Row]:
        self._rows += rows
        if len(self._rows) > _ROWS_AT_ONCE:
            yield from self.read([])

    def read(self, below: list[Row]) -> Iterator[Row]:
        """The rows gathered so far, and the lines below them."""
        if not self.separator:
            for row in below:
                yield from typed.read_line(row)
            return
        rows, self._rows = self._rows + below, []
        typed_rows = [rows.pop()] if below and typed.has_move(below[-1].text[:200]) else []
        grid = [(row, self._cells(row.text)) for row in rows]
        height = max((index + 1 for index, (_, cells) in enumerate(grid) if len(cells) > 1), default=0)
        for start, end in pairwise(_edges([cells for _, cells in grid])):
            for row, cells in grid[:height]:
                if start == 0 or len(cells) > 1:
                    yield from self._read_row(replace(row, plies=[], tags={}), cells[start:end])
        for row, cells in grid[height:]:
            yield from self._read_row(row, cells)
        for row in typed_rows:
            yield from typed.read_line(row)

    def _cells(self, text: str) -> Cells:
        if len(text) > _LONGEST_ROW or (typed.read_fen(text) and '"' not in text):
            return [text.strip(self.separator)]
        cells = _split(text, self.separator)
        is_prose = self.separator in ",،;؛" and f"{self.separator} " in text and '"' not in text and all(cells)
        return [text] if is_prose and not _header(cells) and not _separator(text, self.separator) else cells

    def _read_row(self, row: Row, cells: Cells) -> Iterator[Row]:
        filled = [cell for cell in cells if cell]
        if any(map(typed.starts_with_move, filled)):
            groups = self._groups if _fits(self._groups, cells) else _guess_groups(cells)
            for group in groups:
                _read_group(row, [(cells[column], role) for column, role in group if column < len(cells)])
            known = max(group[-1][0] for group in groups) + 1
            for cell in cells[known:] if row.plies else ():
                typed.annotate(row.plies[-1], cell)
        if row.plies:
            yield row
        elif groups := _header(cells):
            self._groups = groups
            if names := [f"{role}: {name}" for role, name in map(_column, cells) if name]:
                yield replace(row, text="\t".join(names))
        elif filled[:1] != ["sep="] and not (filled and all(map(_number, filled))):
            yield replace(row, text=self._heading(cells))

    def _heading(self, cells: Cells) -> str:
        """A row without moves as a line of text, where a header labels the cells below it."""
        roles = dict(self._groups[0]) if self._groups else {}
        filled = {column: cell for column, cell in enumerate(cells) if cell}
        labels = {column: roles.get(column, _NOTE) for column in filled}
        is_labelled = {*_SIDES} <= {*labels.values()} and all(map(standard_name, labels.values()))
        if is_labelled and not any(standard_name(cell) or len(cell) < 2 for cell in filled.values()):
            return "\t".join(f"{labels[column]}: {cell}" for column, cell in filled.items())
        if len(filled) > 1 and (_number(first := cells[min(filled)]) or _column(first)[0] in ("number", "move")):
            del filled[min(filled)]
        if len(filled) == 1 and labels[min(filled)] in _SIDES and typed.is_resignation(*filled.values()):
            return f"{labels[min(filled)]} resigns"
        return "\t".join(filled.values())


def _edges(grid: list[Cells]) -> list[int | None]:
    """Where games that stand side by side begin: each has a move 1."""
    for cells in grid:
        if sum(cell[:1] in ("1", "١") for cell in cells) > 1:
            ones = [
                column
                for column, (cell, after) in enumerate(pairwise([*cells, ""]))
                if (re.fullmatch(r"[1١][.)]?", cell) and typed.starts_with_move(after))
                or (re.match(r"[1١][.)](?!\.)", cell) and typed.starts_with_move(cell))
            ]
            if len(ones) > 1:
                edges = [b for a, b in pairwise(ones) if sum(len(typed.read_cell(c, 0)) for c in cells[a:b]) > 1]
                return [0, *edges, None]
    return [0, None]


def _column(cell: str) -> tuple[str, str]:
    """What a header's cell says that its column holds, and the player's name in `Beyaz (Ali)`."""
    plain = fold(cell).replace("_", " ").strip(".:* ")
    role = next((role for role, words in _COLUMNS.items() if re.fullmatch(words, plain)), None)
    if not role and (named := re.fullmatch(r"(.+?) *\((.+)\)", cell)):
        for side, name in (named.groups(), named.groups()[::-1]):
            if (tag := standard_name(side)) in _SIDES:
                return tag, name
    return role or standard_name(cell) or _NOTE, ""


def _header(cells: Cells) -> list[Group]:
    """The groups of columns that a header names, or none if the row is no header."""
    if len(cells) < 2 or len(cells) > 200 or any(len(cell) > 60 for cell in cells):
        return []
    roles = [_column(cell)[0] if cell or not column else _NOTE for column, cell in enumerate(cells)]
    if not ({*_SIDES} <= {*roles} or {"from", "to"} <= {*roles} or ("move" in roles and len({*roles} - {_NOTE}) > 1)):
        return []
    filled = [_column(cell)[0] for cell in cells if cell]
    if filled == ["White", _NOTE, "Black", _NOTE] and not re.search(_NOTE_NAMES, fold(" ".join(cells))):
        return []  # `Beyaz;Ali;Siyah;Veli` names the players
    groups: list[Group] = [[]]
    for column, role in enumerate(roles):
        held = {held for _, held in groups[-1]}
        if role in held and role in ("number", "move", *_SIDES) and held & {"move", *_SIDES}:
            groups.append([])
        groups[-1].append((column, role))
    return groups


def _fits(groups: list[Group], cells: Cells) -> bool:
    """Whether the header stands over this row's cells: one that leaves out the numbers' column does not."""
    held = [(cells[column], role) for group in groups for column, role in group if column < len(cells)]
    if any(role in _SIDES and _number(cell) for cell, role in held):
        return False
    if any(role == "number" and typed.has_move(cell) for cell, role in held):
        return False
    return any(role in ("move", "from", *_SIDES) and typed.starts_with_move(cell) for cell, role in held)


def _guess_groups(cells: Cells) -> list[Group]:
    """With no header, a number is followed by its two moves, and any other cell is a note."""
    groups: list[Group] = [[]]
    moves, is_numbered = 0, False
    for column, cell in enumerate(cells):
        role = _NOTE
        if _number(cell):
            following = next(filter(None, cells[column + 1 : column + 9]), "")
            if not (moves or is_numbered) or (moves > 1 and typed.starts_with_move(following)):
                groups += [[]] if moves else []
                role, moves, is_numbered = "number", 0, True
        elif typed.starts_with_move(cell) and (moves < 2 or not is_numbered or cell[0].isdigit() or " " not in cell):
            role, moves = "move", moves + 1
        elif not moves and standard_name(cell) in _SIDES:
            role = "side"
        groups[-1].append((column, role))
    return groups


def _read_group(row: Row, cells: list[tuple[str, str]]) -> None:
    """Add one number's plies to the row, White's first. A note belongs to the move on its left."""
    by_role = {role: cell for cell, role in cells}
    has_move_column = any(role in ("move", "from") and typed.starts_with_move(cell) for cell, role in cells)
    number = next(filter(None, (_number(cell) for cell, role in cells if role in ("number", "move"))), None)
    sides: dict[bool, list[Ply]] = {False: [], True: []}
    last: Ply | None = None
    leading: list[str] = []
    for cell, role in cells:
        if not cell or role in ("to", "side") or (role in ("number", "move") and _number(cell)):
            continue
        if role in ("move", "from", *_SIDES) and typed.starts_with_move(cell):
            plies = typed.read_cell(f"{cell} {by_role.get('to', '')}" if role == "from" else cell, row.at)
            if plies:
                plies[0].is_black |= role == "Black" or bool(number and number[2])
                sides[role == "Black"] += plies
                last = plies[-1]
                continue
        if standard_name(role) and (has_move_column or role not in _SIDES):
            row.tags[role] = cell
        elif last:
            typed.annotate(last, cell)
        else:
            leading.append(cell)
    plies = sides[False] + sides[True]
    if plies and number and plies[0].number is None and (len(plies) <= 2 or not row.tags):
        plies[0].number = int(number[1])
    if (side := by_role.get("side")) and not standard_name(side) and len(side) > 1:
        row.sender = side
    row.plies += plies
    for cell in leading if row.plies else ():
        typed.annotate(row.plies[-1], cell)
