"""Game scores, with their notes and diagrams."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QGuiApplication

from dama_engine import Piece, Position, Side
from dama_engine.pdn import Record
from dama_qt.features.paper.drawing.columns import COLUMN_WIDTH, Row, flow, text_rows
from dama_qt.features.paper.drawing.shapes import Disc, Rule, Shade
from dama_qt.features.paper.drawing.sheet import Item, Sheet
from dama_qt.features.paper.drawing.text import HEADING, SMALL, Align, Text, one_line, wrapped
from dama_qt.features.paper.layouts.movetext import Movetext, comment_rows
from dama_qt.game.tags import player_name, read_ending, read_setup
from dama_qt.game.wording import seat_name
from dama_qt.ui.wording import date_text, points_text, side_name

translate = QCoreApplication.translate

_GAME_GAP = 64
_NAME_HEIGHT, _PAD, _DISC, _POINTS_WIDTH = 54, 12, 32, 60


def game_sheets(records: Sequence[Record], title: str, movetext: Movetext) -> Iterator[Sheet]:
    return flow((row for record in records for row in _game(record, title, movetext)), title)


def fact(record: Record, tag: str) -> str:
    """Nothing for what PDN writes where it is not known."""
    value = one_line(record.tags.get(tag, "")).removesuffix(".??").removesuffix(".??")
    return value if value.strip("?.*- ") else ""


def _game(record: Record, title: str, movetext: Movetext) -> Iterator[Row]:
    root, points = record.root, _points(record)
    is_set_up = root.game.position != Position.start()
    has_body = bool(is_set_up or root.children or root.comment)
    heading = [_players(record, points), *_facts(record, title)]
    for row in heading:
        yield row._replace(keeps_next=has_body or row is not heading[-1])
    if is_set_up:  # even without the other diagrams, since the moves mean nothing without it
        yield movetext.diagram(root)
    yield from comment_rows(root.comment)
    yield from movetext.rows(root, "–".join(points))


def _points(record: Record) -> list[str]:
    """White's and Black's; none while the game is unfinished."""
    if record.tags.get("Result") == "0-0":
        return ["0", "0"]
    if not (ending := read_ending(record)):
        return []
    return [points_text(0.5 if ending.winner is None else ending.winner == side) for side in Side]


def _players(record: Record, points: list[str]) -> Row:
    """A line each, so that it is plain in either direction whose the point is."""
    height, seats = 2 * (_NAME_HEIGHT + _PAD), read_setup(record).seats
    items = [Item(Shade(), 0, 0, COLUMN_WIDTH, height), Item(Rule(), 0, 0, COLUMN_WIDTH, 0)]
    left, right = 4 * _PAD + _DISC, COLUMN_WIDTH - _POINTS_WIDTH - _PAD
    for side in Side:
        name = seat_name(seats, side) if seats[side].is_computer else player_name(record.tags, side) or side_name(side)
        top = _PAD + side * _NAME_HEIGHT
        items.append(Item(Disc(Piece(side)), 2 * _PAD, top, _DISC, _NAME_HEIGHT))
        items.append(Item(Text(name, HEADING), left, top, right - left, _NAME_HEIGHT))
        if points:
            items.append(Item(Text(points[side], HEADING, Align.CENTRE), right, top, _POINTS_WIDTH, _NAME_HEIGHT))
    return Row(items, height, _GAME_GAP)


def _facts(record: Record, title: str) -> Iterator[Row]:
    event, number = fact(record, "Event"), fact(record, "Round")
    facts = [
        event if event != title else "",
        fact(record, "Site"),
        number and translate("Paper", "Round {number}").format(number=number),
        date_text(fact(record, "Date")),
    ]
    text = " · ".join(f"\u2068{each}\u2069" for each in facts if each)  # each reads in its own direction
    return text_rows(wrapped(text, SMALL, COLUMN_WIDTH, QGuiApplication.isRightToLeft()) if text else [], 0, _PAD)
