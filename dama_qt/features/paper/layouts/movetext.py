"""A tree of moves as a book sets it: the main line in bold, then comments, indented variations and diagrams."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from dama_engine import Side
from dama_engine.pdn import Node
from dama_qt.document.tree import drawings_of
from dama_qt.features.paper.drawing.columns import COLUMN_WIDTH, Row, text_rows
from dama_qt.features.paper.drawing.diagram import LETTERS, Diagram
from dama_qt.features.paper.drawing.shapes import Rule
from dama_qt.features.paper.drawing.sheet import Item
from dama_qt.features.paper.drawing.text import BODY, BOLD, SMALL, Align, Style, Text, paragraphs, width_of, wrapped
from dama_qt.pages.notation import move_label
from dama_qt.ui.bidi import isolated

translate = QCoreApplication.translate

_VARIATION = Style(31)
_BOARD = 520
_GAP = 12
_INDENT, _DEEPEST_INDENT = 36, 10
_DIAGRAM_GLYPHS = {1, 2, 3, 4, 201}  # ! ? !! ?? and the one by which other programs ask for a diagram
_GLYPH_WITHOUT_SIGN = re.compile(r" \$\d+")


def turn_text(side: Side) -> str:
    return translate("Paper", "White to move") if side == Side.WHITE else translate("Paper", "Black to move")


class Movetext(NamedTuple):
    federation: bool  # the notation
    with_diagrams: bool = False  # after the main line's marked moves and its last
    is_main_line_first: bool = False  # so that a solution is read in one piece

    def rows(self, start: Node, result: str = "") -> Iterator[Row]:
        """All that follows start."""
        return self._line(start.line(), 0, result)

    def diagram(self, node: Node) -> Row:
        position, left = node.game.position, (COLUMN_WIDTH - _BOARD) / 2
        caption = turn_text(position.turn)
        if node.parent:
            caption = translate("Paper", "After {move}").format(move=isolated(self._move(node, with_number=True)))
        text = Text(caption, SMALL, Align.CENTRE)
        board = Item(Diagram(position, drawings_of(node)), left, 0, _BOARD, _BOARD)
        return Row([board, Item(text, 0, _BOARD + LETTERS, COLUMN_WIDTH, 44)], _BOARD + LETTERS + 56, gap=28)

    def _line(self, nodes: Iterable[Node], depth: int, result: str = "") -> Iterator[Row]:
        moves: list[str] = []
        later: list[Node] = []
        for node in nodes:
            assert node.parent
            if node.comment_before:
                yield from _move_rows(moves, depth)
                yield from comment_rows(node.comment_before, depth)
                moves = []
            moves.append(self._move(node, with_number=not moves))
            if result and not node.children:
                moves.append(result)
            others = node.parent.children[1:] if node is node.parent.children[0] else []
            if self.is_main_line_first and not depth:
                later, others = later + others, []
            has_diagram = self.with_diagrams and not depth and _wants_diagram(node)
            if node.comment or others or has_diagram:
                yield from _move_rows(moves, depth)
                moves = []
            if has_diagram:
                yield self.diagram(node)
            yield from comment_rows(node.comment, depth)
            yield from self._variations(others, depth + 1)
        yield from _move_rows(moves, depth)
        yield from self._variations(later, depth + 1)

    def _variations(self, firsts: Iterable[Node], depth: int) -> Iterator[Row]:
        for first in firsts:
            yield from _beside_a_rule(self._line((first, *first.line()), depth), depth)

    def _move(self, node: Node, *, with_number: bool) -> str:
        label = _GLYPH_WITHOUT_SIGN.sub("", move_label(node, federation=self.federation))
        if node.game.position.turn == Side.BLACK:
            return f"{node.move_number}. {label}"
        return f"{node.move_number}… {label}" if with_number else label


def comment_rows(comment: str, depth: int = 0) -> Iterator[Row]:
    style, indent = _VARIATION if depth else BODY, _indent(depth)
    for paragraph in paragraphs(comment):
        yield from text_rows(wrapped(paragraph, style, COLUMN_WIDTH - indent), indent, 0 if depth else _GAP)


def _wants_diagram(node: Node) -> bool:
    return bool(not node.children or node.arrows or node.marks or _DIAGRAM_GLYPHS.intersection(node.glyphs))


def _indent(depth: int) -> float:
    return _INDENT * min(depth, _DEEPEST_INDENT)


def _move_rows(moves: list[str], depth: int) -> Iterator[Row]:
    """They run from left to right in every language, and a number stays with its move."""
    style, indent = _VARIATION if depth else BOLD, _indent(depth)
    lines: list[str] = []
    for move in moves:
        space = "  " if move[0].isnumeric() else " "  # more before a number, or the result
        if lines and width_of(longer := lines[-1] + space + move, style) <= COLUMN_WIDTH - indent:
            lines[-1] = longer
        else:
            lines += _parted(move, style, COLUMN_WIDTH - indent)
    return text_rows([Text(line, style, is_right_to_left=False) for line in lines], indent, 0 if depth else _GAP)


def _parted(move: str, style: Style, width: float) -> list[str]:
    """A capture that is longer than a line goes on in the next."""
    if width_of(move, style) <= width or (cut := move.find("x", len(move) // 2)) < 0:
        return [move]
    return [move[:cut], move[cut:]]


def _beside_a_rule(rows: Iterable[Row], depth: int) -> Iterator[Row]:
    """One variation. Its rule begins anew, which parts it from the one before."""
    x = _indent(depth) - 0.6 * _INDENT
    for number, row in enumerate(rows):
        above = row.gap if number else -6
        items = [*row.items, Item(Rule(), x, -above, 0, row.height + above)]
        yield row._replace(items=items, gap=row.gap if number else _GAP / 2)
