"""The edits made at a document's cursor. Each is one step of undo, and raises DamaError if it would pass a limit."""

from collections.abc import Callable, Mapping

from dama_engine import Game, Move, Position, Rules
from dama_engine.pdn import Node, Record
from dama_qt.board.drawings import Drawing
from dama_qt.document import tree
from dama_qt.document.document import Document
from dama_qt.game import tags
from dama_qt.game.setup import Setup
from dama_qt.pages.notation import VERDICTS
from dama_qt.pages.presenter import toggle_on_node


def new_study(rules: Rules = Rules.TUDAF) -> Record:
    record = tags.new_record(Setup(rules=rules))
    tags.mark_as_study(record)
    return record


def playable_rules(position: Position, rules: Rules) -> Rules:
    """These rules, unless they alone would call the position drawn."""
    return Rules.CASUAL if Game(position, rules).outcome else rules


def is_in_progress(record: Record) -> bool:
    """Such a game can be played on, so its main line stays as played."""
    return tags.is_played_here(record) and not tags.read_ending(record)


def can_promote(document: Document) -> bool:
    head = tree.variation_head(document.current)
    if not (head and head.parent):
        return False
    return not (head.parent.children[1] is head and head.parent.is_main_line and is_in_progress(document.record))


def can_make_main(document: Document) -> bool:
    return not (document.current.is_main_line or is_in_progress(document.record))


def can_delete(document: Document) -> bool:
    node = document.current
    return node.parent is not None and not (node.is_main_line and is_in_progress(document.record))


def play(document: Document, move: Move, *, may_extend: bool = True) -> None:
    """Follow the move if the tree has it, or else add it."""
    node, record = document.current, document.record
    if known := next(node.children_by(move), None):
        document.show(known)
        return
    with document.edit():
        if node is not record.end:
            document.current = node.add(move)
        elif node.parent and node.move and (not may_extend or tags.read_ending(record) or is_in_progress(record)):
            # A first child would be the game's next move. As in print, the variation repeats the last one.
            repeated = _child(node.parent, node.move, other_than=node)
            document.current = _child(repeated, move)
        else:
            document.current = node.add(move)
            tags.mark_as_study(record)
            tags.write_outcome(record, document.current.game.outcome)


def promote(document: Document) -> None:
    _reshape(document, document.current.promote)


def make_main(document: Document) -> None:
    _reshape(document, document.current.promote_to_main_line)


def delete(document: Document) -> None:
    """The current move and all that follows it."""
    _reshape(document, document.current.remove)


def set_comment(document: Document, node: Node, text: str, *, is_before: bool) -> None:
    field = "comment_before" if is_before else "comment"
    with document.edit(merge_key=(node, field)):
        setattr(node, field, text)


def toggle_verdict(document: Document, glyph: int) -> None:
    node = document.current
    others = tuple(each for each in node.glyphs if each not in VERDICTS)
    with document.edit():
        node.glyphs = others if glyph in node.glyphs else (glyph, *others)


def toggle_drawing(document: Document, drawing: Drawing) -> None:
    with document.edit():
        toggle_on_node(document.current, drawing)


def rub_out(document: Document) -> None:
    with document.edit():
        document.current.arrows = document.current.marks = ()


def set_tags(document: Document, values: Mapping[str, str]) -> None:
    """An empty value is PDN's unknown."""
    with document.edit() as record:
        record.tags.update({name: value or "?" for name, value in values.items()})


def _child(node: Node, move: Move, other_than: Node | None = None) -> Node:
    return next((child for child in node.children_by(move) if child is not other_than), None) or node.add(move)


def _reshape(document: Document, change: Callable[[], None]) -> None:
    """A game that was played keeps its result. A study's result follows its main line."""
    with document.edit() as record:
        end, keeps_result = record.end, tags.read_ending(record) and not tags.is_study(record)
        change()
        if record.end is not end and not keeps_result:
            tags.write_outcome(record, record.end.game.outcome)
