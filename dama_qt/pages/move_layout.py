"""A game's tree set in rows of equal height: the main line in two columns, broken by comments and variations."""

import enum
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from PySide6.QtGui import QFont, QFontMetrics, QTextLayout, QTextOption

from dama_engine import Side
from dama_engine.pdn import Node
from dama_qt.pages.clock_face import time_text
from dama_qt.pages.notation import move_label

PAD = 4
INDENT = 10
_DEEPEST_INDENT = 8  # deeper variations would leave no room for their moves
_LONGEST_COMMENT = 1500  # shown in the list; the comment box has all of it


class Kind(enum.Enum):
    NUMBER = enum.auto()
    MOVE = enum.auto()
    COMMENT = enum.auto()
    CLOCK = enum.auto()


class Span(NamedTuple):
    left: int
    width: int
    text: str
    kind: Kind
    node: Node | None


@dataclass(slots=True)
class Row:
    indent: int | None  # None on the main line; 0 for its comments
    opens: bool = False  # the first row of a variation
    spans: list[Span] = field(default_factory=list)


def _reads_right_to_left(text: str) -> bool:
    """As its first letter does."""
    return next((kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL")), "L") != "L"


class TreeLayout:
    def __init__(self, root: Node, font: QFont, width: int, *, federation: bool) -> None:
        self.rows: list[Row] = []
        self.row_of: dict[Node, int] = {root: 0}
        self._font = font
        self._width = width
        self._federation = federation
        self._measure = cache(QFontMetrics(font).horizontalAdvance)
        self._x = width  # where the last row ends
        self._main_line(root)

    def _main_line(self, root: Node) -> None:
        nodes = list(root.line())
        margin = max(36, self._measure(str(nodes[-1].move_number if nodes else 1)) + 4 * PAD)
        column = (self._width - margin) // 2
        self._comment(root.comment, root, 0)
        for node in nodes:
            self._comment(node.comment_before, node, 0)
            number, is_black = node.move_number, node.game.position.turn == Side.WHITE
            if not is_black or not self.rows or self.rows[-1].indent is not None:
                self.rows.append(Row(None, spans=[Span(0, margin, str(number), Kind.NUMBER, None)]))
                if is_black:
                    self.rows[-1].spans.append(Span(margin, column, "…", Kind.NUMBER, None))
            label = move_label(node, federation=self._federation)
            self._main_move(Span(margin + is_black * column, column, label, Kind.MOVE, node), node.clock)
            self.row_of[node] = len(self.rows) - 1
            self._x = self._width
            self._comment(node.comment, node, 0)
            self._alternatives(node, 1)

    def _main_move(self, move: Span, clock: float | None) -> None:
        """With the mover's time beside it, unless the move needs the room."""
        spans = [move]
        if clock is not None:
            text = time_text(clock)
            width = self._measure(text) + 2 * PAD + 1
            rest = max(self._measure(move.text) + 2 * PAD + 1, move.width // 2)
            if rest + width <= move.width:
                spans = [move._replace(width=rest), Span(move.left + rest, width, text, Kind.CLOCK, move.node)]
        self.rows[-1].spans += spans

    def _alternatives(self, node: Node, depth: int) -> bool:
        assert node.parent
        siblings = node.parent.children
        if len(siblings) == 1 or siblings[0] is not node:
            return False
        for first in siblings[1:]:
            self._variation(first, depth)
        self._x = self._width
        return True

    def _variation(self, first: Node, depth: int) -> None:
        indent = min(depth, _DEEPEST_INDENT)
        self._new_row(indent, opens=True)
        needs_number = True
        for node in (first, *first.line()):
            self._comment(node.comment_before, node, indent)
            number, is_black = node.move_number, node.game.position.turn == Side.WHITE
            label = move_label(node, federation=self._federation)
            prefix = f"{number}. " if not is_black else f"{number}… " if needs_number else ""
            self._flow(prefix + label, Kind.MOVE, node, indent)
            self.row_of[node] = len(self.rows) - 1
            self._comment(node.comment, node, indent)
            needs_number = self._alternatives(node, depth + 1) or bool(node.comment)

    def _comment(self, comment: str, node: Node, indent: int) -> None:
        if comment:
            text = " ".join(comment[:_LONGEST_COMMENT].split()) + "…" * (len(comment) > _LONGEST_COMMENT)
            for line in self._wrapped(text, self._width - indent * INDENT - 3 * PAD):
                self._flow(line, Kind.COMMENT, node, indent)
                spans = self.rows[-1].spans
                if len(spans) == 1 and _reads_right_to_left(text):
                    spans[0] = spans[0]._replace(left=self._width - spans[0].width)
                    self._x = self._width

    def _wrapped(self, text: str, room: int) -> Iterator[str]:
        """Whole lines, not words, so that Arabic keeps its order."""
        if self._measure(text) <= room:
            yield text
            return
        layout, option = QTextLayout(text, self._font), QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        units = text.encode("utf-16-le", "replace")  # what Qt counts in
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(room)
            start = 2 * line.textStart()
            yield units[start : start + 2 * line.textLength()].decode("utf-16-le", "replace").rstrip()
        layout.endLayout()

    def _flow(self, text: str, kind: Kind, node: Node, indent: int) -> None:
        width = min(self._measure(text) + 2 * PAD + 1, self._width - indent * INDENT)
        if self._x + width > self._width:
            self._new_row(indent)
        self.rows[-1].spans.append(Span(self._x, width, text, kind, node))
        self._x += width

    def _new_row(self, indent: int, *, opens: bool = False) -> None:
        self.rows.append(Row(indent, opens))
        self._x = indent * INDENT
