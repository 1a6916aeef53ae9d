"""Making one game of its stored form and the one that an import brings."""

from collections.abc import Mapping

from dama_engine.pdn import Node
from dama_qt.database.collections.versions import is_beginning, main_line
from dama_qt.document.collection_text import text_of
from dama_qt.document.game_files import sound_game


def merged(stored: bytes, coming: bytes) -> bytes:
    """What the coming form says wins, and what it merely lacks stays: moves, notes, tags, a result."""
    old, new = main_line(stored), main_line(coming)
    if old.error:
        return stored if is_beginning(new, old) else coming
    if new.error:
        return coming if is_beginning(old, new) and (new.result != "*" or old.result == "*") else stored
    has_same_facts = old.moves.startswith(new.moves) and new.result in ("*", old.result)
    if has_same_facts and _known(new.tags).items() <= old.tags.items() and not _has_notes(coming):
        return stored  # as below, but without reading the notes
    record, earlier = sound_game(coming), sound_game(stored)
    if not (record and earlier):
        return stored
    record.tags |= earlier.tags | _known(record.tags)
    _fill_in(record.root, earlier.root)
    return stored if record == sound_game(stored) else text_of(record)


def _known(tags: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in tags.items() if value.strip("?.-* ")}


def _has_notes(text: bytes) -> bool:
    return any(sign in text.rpartition(b'"]')[2] for sign in b"{($!?;")


def _fill_in(root: Node, earlier_root: Node) -> None:
    """Takes nodes from the earlier tree. Its main line is left behind where the other has corrected that."""
    pairs = [(root, earlier_root, True)]
    while pairs:
        node, earlier, is_main_line = pairs.pop()
        node.comment = _fuller(node.comment, earlier.comment)
        node.comment_before = _fuller(node.comment_before, earlier.comment_before)
        node.glyphs, node.commands = node.glyphs or earlier.glyphs, node.commands or earlier.commands
        node.arrows, node.marks = node.arrows or earlier.arrows, node.marks or earlier.marks
        node.clock = earlier.clock if node.clock is None else node.clock
        goes_on = bool(node.children)
        for child in earlier.children:
            is_first = is_main_line and child is earlier.children[0]
            assert child.move
            if same := next(node.children_by(child.move), None):
                pairs.append((same, child, is_first))
            elif not (is_first and goes_on):
                child.parent = node
                node.children.append(child)


def _fuller(comment: str, earlier: str) -> str:
    return earlier if set(comment.split()) <= set(earlier.split()) else comment
