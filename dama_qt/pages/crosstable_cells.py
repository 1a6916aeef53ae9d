"""A crosstable as plain text, for the screen, for paper and for a spreadsheet."""

import csv
import io
from functools import partial

from PySide6.QtCore import QCoreApplication, QLocale

from dama_engine import Side
from dama_qt.database.crosstable import Crosstable, Meeting, Result
from dama_qt.ui.bidi import isolated
from dama_qt.ui.wording import points_text

translate = QCoreApplication.translate

NAME_COLUMN = 1
POINTS_COLUMN = -5  # the tie-breaks follow it
_FORMULA_STARTS = ("=", "+", "-", "@")


def headings(table: Crosstable) -> list[str]:
    numbers = range(1, 1 + (len(table.standings) if table.is_round_robin else table.rounds))
    text = "{number}" if table.is_round_robin else translate("Crosstable", "R{number}", "a round")
    return [
        translate("Crosstable", "No."),
        translate("Crosstable", "Player"),
        *(text.format(number=number) for number in numbers),
        translate("Crosstable", "Points"),
        "BH-1",
        "BH-2",
        "SB",
        translate("Crosstable", "Wins"),
    ]


def rows(table: Crosstable, locale: QLocale | None = None) -> list[list[str]]:
    """Every cell but the name reads left to right. A player whom nothing parts from another has = after his number."""
    is_round_robin, result_text = table.is_round_robin, partial(_result_text, table)
    point = _decimal_point(locale or QLocale())
    ranks = [standing.rank for standing in table.standings]
    lines = []
    for place, standing in enumerate(table.standings):
        cells: list[list[str]] = [[] for _ in range(len(ranks) if is_round_robin else table.rounds)]
        for meeting in standing.meetings:
            if is_round_robin:  # a bye stands where the player would meet himself
                cells[place if meeting.opponent is None else meeting.opponent].append(result_text(meeting))
            else:
                cells[meeting.round - 1].append(_opponent_text(meeting) + result_text(meeting))
        if is_round_robin and not cells[place]:
            cells[place].append("×")
        number = f"{place + 1}{'=' if ranks.count(standing.rank) > 1 else ''}"
        figures = standing.points, standing.buchholz_1, standing.buchholz_2, standing.sonneborn_berger, standing.wins
        totals = (f"{figure:g}".replace(".", point) for figure in figures)
        lines.append([number, standing.name, *map(" ".join, cells), *totals])
    return lines


def legend(table: Crosstable) -> str:
    text = translate(
        "Crosstable",
        "BH-1 and BH-2: the opponents’ points (Buchholz), less the worst one or two. SB: Sonneborn-Berger.",
    )
    if table.left_out:
        text += " " + translate("Crosstable", "Games left out for lack of a name: {count}.").format(
            count=table.left_out
        )
    if table.repeated:
        text += " " + translate("Crosstable", "Repeated games left out: {count}.").format(count=table.repeated)
    if table.is_round_robin:
        return text
    example = Meeting(1, 4, Side.WHITE, Result.WIN)
    cell = isolated(_opponent_text(example) + _result_text(table, example))
    return translate("Crosstable", "{cell}: a win with White against No. 5.").format(cell=cell) + " " + text


def csv_data(table: Crosstable, locale: QLocale) -> bytes:
    """As a spreadsheet of that locale opens it with a double click: there, 3.5 may be the third of May."""
    lines = rows(table, locale)
    for line in lines:
        if line[NAME_COLUMN].startswith(_FORMULA_STARTS):
            line[NAME_COLUMN] = "'" + line[NAME_COLUMN]
    text = io.StringIO()
    csv.writer(text, delimiter=";" if _decimal_point(locale) == "," else ",").writerows([headings(table), *lines])
    return text.getvalue().encode("utf-8-sig", "replace")


def _decimal_point(locale: QLocale) -> str:
    return "," if locale.decimalPoint() == "," else "."


def _opponent_text(meeting: Meeting) -> str:
    if meeting.opponent is None:
        return translate("Crosstable", "bye", "in a cell that reads left to right") + " "
    white, black = translate("Crosstable", "w", "with White"), translate("Crosstable", "b", "with Black")
    return f"{meeting.opponent + 1}{white if meeting.side == Side.WHITE else black}"


def _result_text(table: Crosstable, meeting: Meeting) -> str:
    return "*" if meeting.result is Result.UNFINISHED else points_text(table.scoring.points(meeting.result))
