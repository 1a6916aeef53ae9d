"""The lines of a sheet, and the plies found on them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from dama_engine.pdn.spelling import visible


@dataclass(slots=True)
class Ply:
    text: str
    at: int
    number: int | None = None
    is_black: bool = False  # written so, by `3...` or by its column
    notes: list[str] = field(default_factory=list)
    glyphs: list[int] = field(default_factory=list)
    clock: float | None = None
    score: str = ""  # a result written right after it
    sender: str = ""


@dataclass(slots=True)
class Row:
    at: int
    end: int
    text: str
    plies: list[Ply] = field(default_factory=list)
    title: str = ""  # the words before the first ply
    may_be_prose: bool = False  # such as `b3-b4 was better`
    next_number: int | None = None  # a number at the end, whose move is on the next line
    tags: dict[str, str] = field(default_factory=dict)  # from a table's own columns
    sender: str = ""
    sent_on: str = ""


# A line goes on through a comment, a variation, a quoted cell, or a move that was wrapped at its dash.
_LINE = re.compile(
    r"((?:(?>"
    r'[^\r\n{("\u2028\u2029\f]++'
    r"|\{[^{}]*+\}"
    r"|\((?=\s*+\d{1,3}\.)[^()]{0,2000}+\)"
    r'|(?<![^,;\t\r\n])"(?:[^"]|""){0,2000}+"(?![^,;\t\r\n])'
    r'|[{("]'
    r"|(?<=[a-h][1-8][-x])\r?\n(?=[a-h][1-8](?![-x]?[a-h]))"
    r"))*+)(?:\r\n|[\r\n\u2028\u2029\f]|\Z)"
)


def split_lines(text: str) -> Iterator[Row]:
    for line in _LINE.finditer(text):
        if line[0]:
            yield Row(line.start(), line.end(1), visible(line[1]))
