"""Writing a judgement into a record, in the place of an earlier review's.

A review signs what it adds with a `[%review ...]` command, which holds a checksum: what the player has changed since no
longer fits it, and is the player's. On a marked move, `[%review mark GLYPH WORDS SUM]` gives the glyph that was added,
or 0, and the number of words in the remark. On the first move added to a variation stands `[%review line SUM]`.
"""

import re
import zlib
from collections.abc import Iterable
from typing import TYPE_CHECKING

from dama_engine.coach.judgement import Judgement
from dama_engine.coach.narrator import Narrator
from dama_engine.coach.unsigned_marks import remove_unsigned_mark

if TYPE_CHECKING:
    from dama_engine.pdn import Node, Record

_VERDICT_GLYPHS = frozenset(range(1, 7))
_MARK = r"\[%review mark ([0-9]) ([0-9]{1,3}) ([0-9a-f]{8})\]"
_LINE = "[%review line "


def annotate(record: "Record", judgements: Iterable[Judgement], narrator: Narrator | None = None) -> None:
    """Write the judgements of the main line, from its first move on: each fault's glyph, remark and better line.

    What an earlier review wrote on those moves goes. All else stays, a glyph of the player's own too.
    """
    has_accuracy = not record.tags.keys().isdisjoint(("WhiteAccuracy", "BlackAccuracy"))
    for node, judgement in zip(record.root.line(), judgements, strict=False):
        _remove_lines(node)
        if not _remove_mark(node):
            remove_unsigned_mark(node, has_accuracy=has_accuracy)
        if judgement.fault:
            _add_mark(node, judgement.fault.glyph, (narrator or Narrator()).remark(judgement))
            _add_line(node, judgement)


def _add_mark(node: "Node", glyph: int, remark: str) -> None:
    if _VERDICT_GLYPHS.isdisjoint(node.glyphs):
        node.glyphs = (glyph, *node.glyphs)
    else:
        glyph = 0
    node.comment = f"{node.comment} {remark}".lstrip()
    node.commands += (f"[%review mark {glyph} {len(remark.split())} {_checksum(remark.split())}]",)


def _remove_mark(node: "Node") -> bool:
    """Whether the move had a signed mark."""
    signatures = [match for command in node.commands if (match := re.fullmatch(_MARK, command))]
    for signature in signatures:
        node.commands = _without(node.commands, signature[0])
        node.glyphs = tuple(glyph for glyph in node.glyphs if glyph != int(signature[1]) or not glyph)
        node.comment = _without_remark(node.comment, int(signature[2]), signature[3])
    return bool(signatures)


def _without_remark(comment: str, length: int, checksum: str) -> str:
    words = list(re.finditer(r"\S+", comment))
    for first in reversed(range(len(words) - length + 1)):
        if (run := words[first : first + length]) and _checksum(word[0] for word in run) == checksum:
            return (comment[: run[0].start()].rstrip() + comment[run[-1].end() :]).strip()
    return comment


def _add_line(node: "Node", judgement: Judgement) -> None:
    """Moves that the record has already are shared."""
    assert node.parent
    branch, added = node.parent, list["Node"]()
    for move in judgement.better_line:
        if known := next(branch.children_by(move), None):
            branch = known
        else:
            added.append(branch := branch.add(move))
    if added:
        added[0].commands = (_line_signature(added),)


def _remove_lines(node: "Node") -> None:
    """The signed lines among the alternatives to node, unless the player has worked on them."""
    assert node.parent
    others = [each for sibling in node.parent.children if sibling is not node for each in sibling.walk()]
    for first in others:
        line = [first, *first.line()] if any(command.startswith(_LINE) for command in first.commands) else []
        if line and _line_signature(line) in first.commands:
            first.commands = _without(first.commands, _line_signature(line))
            if all(map(_is_bare, line)):
                first.remove()


def _line_signature(line: list["Node"]) -> str:
    # By the positions, since a file may spell a king's capture by another route.
    return f"{_LINE}{_checksum(node.game.position.fen for node in line)}]"


def _is_bare(node: "Node") -> bool:
    notes = node.comment, node.comment_before, node.glyphs, node.arrows, node.marks, node.commands, node.children[1:]
    return not any(notes)


def _checksum(words: Iterable[str]) -> str:
    return f"{zlib.crc32(' '.join(words).encode('utf-8', 'replace')):08x}"


def _without(commands: tuple[str, ...], unwanted: str) -> tuple[str, ...]:
    return tuple(command for command in commands if command != unwanted)
