"""Undo and redo on a record. Its main line is always the game as it stands, and notes never leave it."""

from PySide6.QtCore import QCoreApplication

from dama_engine.pdn import Node, Record, write_game
from dama_qt.game.tags import RESULT_TAGS, write_outcome


class Takebacks:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._old_ends: list[tuple[Node, dict[str, str]]] = []  # each with its result tags
        self._cut: _Cut | None = None

    @property
    def can_redo(self) -> bool:
        if not (self._old_ends and self._cut):
            return False
        end, lines = self._old_ends[-1][0], self._cut.lines
        return end is self._cut.node or any(end is first or end in first.line() for first in lines[:1])

    def cut_after(self, node: Node) -> None:
        """Make node the end of the game, with no result but what the rules say there."""
        tags = self._record.tags
        self._old_ends.append((self._record.end, {tag: tags[tag] for tag in RESULT_TAGS if tag in tags}))
        self._end_at(node)

    def redo(self) -> None:
        end, result_tags = self._old_ends.pop()
        self._end_at(end)
        self._record.tags.update(result_tags)

    def forbid_redo(self) -> None:
        self._old_ends.clear()

    def go_on(self, node: Node) -> None:
        """Add a move at the end of the game. Undone lines that hold notes become its variations."""
        assert node.parent
        self.forbid_redo()
        self._mend()
        lines = node.parent.children
        node.parent.children = [node, *lines] if _is_annotated(lines) else [node]

    def _end_at(self, node: Node) -> None:
        self._mend()
        self._cut = _Cut(node)
        write_outcome(self._record, node.game.outcome)

    def _mend(self) -> None:
        if self._cut:
            self._cut.mend()
            self._cut = None


class _Cut:
    """Takes the lines after a node off the main line.

    If they hold notes they stay in the record: as a variation that repeats the node's move or, at the root, where
    PDN has no place for a variation, as text in the comment on the game.
    """

    def __init__(self, node: Node) -> None:
        self.node = node
        self._holder = Node(node.game, node.parent)
        self._is_variation, self._text = False, ""
        if _is_annotated(node.children):
            if node.parent:
                node.parent.children.append(self._holder)
                _hand_over(node.children, self._holder)
                self._is_variation = True
            else:
                self._text = _as_text(node)
                node.comment = f"{node.comment} {self._text}".strip()
        self._holder.children, node.children = node.children, []

    @property
    def lines(self) -> list[Node]:
        """Nothing, if the player has since deleted the variation."""
        parent = self.node.parent
        is_deleted = self._is_variation and parent is not None and self._holder not in parent.children
        return [] if is_deleted else self._holder.children

    def mend(self) -> None:
        node, holder = self.node, self._holder
        if self._text:
            node.comment = node.comment.replace(self._text, "").strip()
        if lines := self.lines:
            _hand_over(lines, node)
            holder.children = []
            if self._is_variation and not _has_notes(holder):
                holder.remove()


def _hand_over(lines: list[Node], parent: Node) -> None:
    parent.children = lines
    for first in lines:
        first.parent = parent


def _as_text(root: Node) -> str:
    record = Record(root.game.position, root.game.rules)
    record.first_move_number = root.move_number
    record.root.children = root.children
    moves = write_game(record).partition("\n\n")[2]
    return QCoreApplication.translate("Takebacks", "Taken back: {moves}").format(moves=" ".join(moves.split()))


def _has_notes(node: Node) -> bool:
    return bool(node.comment or node.comment_before or node.glyphs or node.arrows or node.marks)


def _is_annotated(lines: list[Node]) -> bool:
    while len(lines) == 1:
        if _has_notes(lines[0]):
            return True
        lines = lines[0].children
    return bool(lines)
