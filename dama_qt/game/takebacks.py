"""Undo and redo on a record. What is undone leaves the record, so that a save holds the game as it stands."""

from dataclasses import dataclass

from dama_engine._record import Node, Record
from dama_qt.game.tags import RESULT_TAGS, write_outcome


@dataclass(frozen=True, slots=True)
class _Cut:
    node: Node
    children: list[Node]
    result_tags: dict[str, str]


class Takebacks:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._cuts: list[_Cut] = []

    @property
    def can_redo(self) -> bool:
        return bool(self._cuts)

    def cut_after(self, node: Node) -> None:
        """Make node the end of the game, with no result but what the rules say there."""
        tags = self._record.tags
        self._cuts.append(_Cut(node, node.children, {tag: tags[tag] for tag in RESULT_TAGS if tag in tags}))
        node.children = []
        write_outcome(self._record, node.game.outcome)

    def redo(self) -> None:
        cut = self._cuts.pop()
        cut.node.children = cut.children
        self._record.tags.update(cut.result_tags)

    def forget(self) -> list[Node]:
        """The game goes another way. Returns the lines undone if they hold notes, to be kept as variations."""
        if not self._cuts:
            return []
        end = self._cuts[-1].node
        while self._cuts:
            cut = self._cuts.pop()
            cut.node.children = cut.children
        lines, end.children = end.children, []
        return lines if _is_annotated(lines) else []


def _is_annotated(lines: list[Node]) -> bool:
    while len(lines) == 1:
        node = lines[0]
        if node.comment or node.comment_before or node.glyphs or node.arrows or node.marks:
            return True
        lines = node.children
    return bool(lines)
