"""A game's tree set in rows of equal height: the main line in two columns, broken by comments and variations."""

import enum
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from msgspec import Struct, field
from PySide6.QtGui import QFont, QFontMetrics, QTextLayout, QTextOption

from dama_engine import Side
from dama_engine.pdn import Node
from dama_qt.pages.clock_face import time_text
from dama_qt.pages.notation import move_label
from dama_qt.ui.bidi import isolated

PAD = 4
INDENT = 10
_DEEPEST_INDENT = 8  # deeper variations would leave no room for their moves
_LONGEST_COMMENT = 1500  # shown in the list; the comment box has all of it
_RIGHT_TO_LEFT = "\u200f"  # puts a number to the right of its move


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


class Row(Struct):
    indent: int | None  # None on the main line; 0 for its comments
    opens: bool = False  # the first row of a variation
    spans: list[Span] = field(default_factory=list)  # of a comment or a variation
    moves: list[Node | None] = field(default_factory=lambda: [None, None])  # White's and Black's, on the main line


def _reads_right_to_left(text: str) -> bool:
    """As its first letter does."""
    return next((kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL")), "L") != "L"


class MoveLayout:
    """Qt's text layout breaks a comment into lines. A whole QTextDocument is too slow for a long game."""

    def __init__(self, font: QFont, width: int, *, federation: bool, with_notes: bool, is_mirrored: bool) -> None:
        """Places are counted from the side where reading starts: from the right if `is_mirrored`."""
        self.rows: list[Row] = []
        self.row_of: dict[Node, int] = {}
        self.width = width
        self._font = font
        self._federation = federation
        self._with_notes = with_notes
        self._is_mirrored = is_mirrored
        metrics = QFontMetrics(font)
        # Given Qt's method itself, `cache` would read its signature, which takes PySide 40 ms the first time.
        self._measure = cache(lambda text: metrics.horizontalAdvance(text))
        self._x = width  # where the last row ends
        self._margin = 0  # for the move numbers

    def add_main_line(self, after: Node, last: Node | None) -> None:
        """The moves that follow `after`, up to `last` or to the end."""
        node = after
        if self._with_notes:
            self._comment(after.comment, after, 0)
        is_black = after.game.position.turn == Side.BLACK
        while node.children and node is not last:
            node = node.children[0]
            if self._with_notes:
                self._comment(node.comment_before, node, 0)
            if not is_black or not self.rows or self.rows[-1].indent is not None:
                self.rows.append(Row(None))
            self.rows[-1].moves[is_black] = node
            self.row_of[node] = len(self.rows) - 1
            self._x, is_black = self.width, not is_black
            if self._with_notes:
                self._comment(node.comment, node, 0)
                self._alternatives(node, 1)
        self._margin = self._measure(str(max(10, node.move_number))) + 5 * PAD

    def label(self, node: Node, *, with_glyphs: bool = True) -> str:
        return move_label(node, federation=self._federation, with_glyphs=with_glyphs)

    def spans(self, row: Row) -> list[Span]:
        """Those of the main line are made on demand, since a long game has thousands."""
        if not (first := row.moves[0] or row.moves[1]):
            return row.spans
        column = (self.width - self._margin) // 2
        spans = [Span(PAD, self._margin - PAD, str(first.move_number), Kind.NUMBER, None)]
        if not row.moves[0]:
            spans.append(Span(self._margin, column, "…", Kind.NUMBER, None))
        for place, node in enumerate(row.moves):
            if node:
                move = Span(self._margin + place * column, column, self.label(node), Kind.MOVE, node)
                spans += self._with_clock(move, node.clock if self._with_notes else None)
        return spans

    def _with_clock(self, move: Span, clock: float | None) -> list[Span]:
        """The mover's time stands beside the move, unless the move needs the room."""
        if clock is not None:
            text = time_text(clock)
            width = self._measure(text) + 2 * PAD + 1
            rest = max(self._measure(move.text) + 2 * PAD + 1, move.width // 2)
            if rest + width <= move.width:
                return [move._replace(width=rest), Span(move.left + rest, width, text, Kind.CLOCK, move.node)]
        return [move]

    def _alternatives(self, node: Node, depth: int) -> bool:
        assert node.parent
        siblings = node.parent.children
        if len(siblings) == 1 or siblings[0] is not node:
            return False
        for first in siblings[1:]:
            self._variation(first, depth)
        self._x = self.width
        return True

    def _variation(self, first: Node, depth: int) -> None:
        indent = min(depth, _DEEPEST_INDENT)
        self._new_row(indent, opens=True)
        needs_number = True
        for node in (first, *first.line()):
            self._comment(node.comment_before, node, indent)
            number, is_black = node.move_number, node.game.position.turn == Side.WHITE
            label = self.label(node)
            prefix = f"{number}. " if not is_black else f"{number}… " if needs_number else ""
            text = f"{_RIGHT_TO_LEFT}{prefix}{isolated(label)}" if self._is_mirrored else prefix + label
            self._flow(text, Kind.MOVE, node, indent)
            self.row_of[node] = len(self.rows) - 1
            self._comment(node.comment, node, indent)
            needs_number = self._alternatives(node, depth + 1) or bool(node.comment)

    def _comment(self, comment: str, node: Node, indent: int) -> None:
        if comment:
            text = " ".join(comment[:_LONGEST_COMMENT].split()) + "…" * (len(comment) > _LONGEST_COMMENT)
            for line in self._wrapped(text, self.width - indent * INDENT - 3 * PAD):
                self._flow(line, Kind.COMMENT, node, indent)
                spans = self.rows[-1].spans
                if len(spans) == 1 and _reads_right_to_left(text) != self._is_mirrored:
                    spans[0] = spans[0]._replace(left=self.width - spans[0].width)
                    self._x = self.width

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
        width = min(self._measure(text) + 2 * PAD + 1, self.width - indent * INDENT)
        if self._x + width > self.width:
            self._new_row(indent)
        self.rows[-1].spans.append(Span(self._x, width, text, kind, node))
        self._x += width

    def _new_row(self, indent: int, *, opens: bool = False) -> None:
        self.rows.append(Row(indent, opens))
        self._x = indent * INDENT
