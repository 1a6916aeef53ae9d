"""A blank sheet on which a player writes a game over the board."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QCoreApplication

from dama_engine import Side
from dama_qt.features.paper.drawing.shapes import THICK, Rule, Shade
from dama_qt.features.paper.drawing.sheet import Sheet
from dama_qt.features.paper.drawing.text import BODY, SMALL, Align, Style, Text
from dama_qt.ui.wording import side_name

translate = QCoreApplication.translate

_BLOCKS, _ROWS = 2, 30  # two blocks only, since a capture of several pieces is long to write
MOVES_TO_A_SHEET = _BLOCKS * _ROWS

_FIELD_HEIGHT, _HEAD_HEIGHT, _RESULT_HEIGHT, _GAP = 108, 54, 90, 30
_NUMBER_WIDTH, _PAD, _TICK_BOX = 76, 14, 44
_LABEL, _HEAD = Style(25), Style(28, True)


def score_sheets(title: str, count: int) -> Iterator[Sheet]:
    """Each goes on from the move at which the one before ends."""
    club, rating = translate("Paper", "Club"), translate("Paper", "Rating")
    fields = [
        [
            (translate("Paper", "Event"), 6),
            (translate("Paper", "Date"), 2),
            (translate("Paper", "Round"), 1),
            (translate("Paper", "Table", "where the game is played"), 1),
            (translate("Paper", "Time control"), 2),
        ],
        *([(side_name(side), 6), (club, 4), (rating, 2)] for side in Side),
    ]
    signatures = [
        (translate("Paper", "White's signature"), 1),
        (translate("Paper", "Black's signature"), 1),
        (translate("Paper", "Arbiter's signature"), 1),
    ]
    for number in range(count):
        sheet = Sheet(title)
        top, foot = sheet.top + len(fields) * _FIELD_HEIGHT + _GAP, sheet.bottom - _FIELD_HEIGHT
        for place, row in enumerate(fields):
            _add_fields(sheet, row, sheet.top + place * _FIELD_HEIGHT)
        width, height = (sheet.width + _GAP) / _BLOCKS - _GAP, foot - _RESULT_HEIGHT - _GAP - top
        for block in range(_BLOCKS):
            _add_moves(sheet, number * MOVES_TO_A_SHEET + block * _ROWS + 1, block * (width + _GAP), top, width, height)
        _add_results(sheet, foot - _RESULT_HEIGHT)
        _add_fields(sheet, signatures, foot)
        yield sheet


def _add_fields(sheet: Sheet, fields: Sequence[tuple[str, int]], y: float) -> None:
    """A row of boxes, each with its label and its share of the width."""
    x, shares = 0.0, sum(share for _, share in fields)
    for label, share in fields:
        width = sheet.width * share / shares
        sheet.add(Rule(), x, y, width, _FIELD_HEIGHT)
        sheet.add(Text(label, _LABEL), x + _PAD, y + 8, width - 2 * _PAD, _LABEL.line_height)
        x += width


def _add_moves(sheet: Sheet, first: int, x: float, y: float, width: float, height: float) -> None:
    move_width, row_height = (width - _NUMBER_WIDTH) / 2, (height - _HEAD_HEIGHT) / _ROWS
    sheet.add(Shade(), x, y, width, _HEAD_HEIGHT)
    sheet.add(Shade(), x, y, _NUMBER_WIDTH, height)
    for side in Side:
        left = x + _NUMBER_WIDTH + side * move_width
        sheet.add(Text(side_name(side), _HEAD, Align.CENTRE), left, y, move_width, _HEAD_HEIGHT)
        sheet.add(Rule(), left, y, 0, height)
    for row in range(_ROWS):
        top = y + _HEAD_HEIGHT + row * row_height
        sheet.add(Rule() if row % 10 else Rule(THICK), x, top, width, 0)
        sheet.add(Text(str(first + row), SMALL, Align.CENTRE), x, top, _NUMBER_WIDTH, row_height)
    sheet.add(Rule(THICK), x, y, width, height)


def _add_results(sheet: Sheet, y: float) -> None:
    """In words, which suit any scoring and either direction."""
    results = translate("Paper", "White wins"), translate("Paper", "Black wins"), translate("Paper", "Draw")
    width, indent = sheet.width / len(results), _TICK_BOX + 3 * _PAD
    sheet.add(Rule(), 0, y, sheet.width, _RESULT_HEIGHT)
    for place, result in enumerate(results):
        sheet.add(Rule(3), place * width + 1.5 * _PAD, y + (_RESULT_HEIGHT - _TICK_BOX) / 2, _TICK_BOX, _TICK_BOX)
        sheet.add(Text(result, BODY), place * width + indent, y, width - indent, _RESULT_HEIGHT)
