"""Taking moves back. The record's main line is always the game as it stands, and notes never leave the record."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from dama_engine import Move
from dama_engine.pdn import Node, Record, write_game
from dama_qt.game.help_used import note_takeback
from dama_qt.game.playable import Playable
from dama_qt.game.players import Player
from dama_qt.game.tags import read_ending, write_outcome
from dama_qt.game.times import STOPPED_TAG


class _Takeback:
    """The key of such an edit. No two are equal, so the history never merges them."""


class Takebacks:
    """A take-back is an edit, so it works on moves older than the document's history, and Redo undoes that edit.

    Lines that hold notes are set aside: as a variation that repeats the last move or, at the root, where PDN has no
    place for a variation, as text in the comment on the game.
    """

    def __init__(self, document: Playable) -> None:
        self._document = document
        self._text_at_root = ""
        self._lines_at_root: list[Node] = []

    @property
    def can_redo(self) -> bool:
        return isinstance(self._document.last_edit_key, _Takeback)

    def target(self, players: Sequence[Player]) -> Node | None:
        """The end, if the game's ending is not on the board, or else the last turn played at this board."""
        end = self._document.record.end
        if read_ending(self._document.record) and not end.game.outcome:
            return end
        node = end.parent
        while node and not players[node.game.position.turn].uses_board:
            node = node.parent
        return node

    def cut_after(self, node: Node) -> None:
        """Make node the end of the game, with no result but what the rules say there."""
        with self._document.edit(_Takeback()) as record:
            note_takeback(record)
            self._put_back(record.end)
            self._set_aside(node)
            write_outcome(record, node.game.outcome)
            self._document.current = node

    def redo(self) -> None:
        if self.can_redo:
            self._document.record.tags.pop(STOPPED_TAG, None)  # these readings belong to the position being left
            self._document.undo()

    def go_on(self, move: Move) -> Node:
        """Add a move at the end, inside an edit. Lines that were set aside there become its variations."""
        end = self._document.record.end
        node = Node(end.game.after(move), end)
        self._put_back(end)
        end.children.insert(0, node)
        return node

    def _set_aside(self, node: Node) -> None:
        if _is_annotated(node.children):
            if node.parent:
                node.parent.children.append(repeat := Node(node.game, node.parent))
                _hand_over(node.children, repeat)
            else:
                self._text_at_root, self._lines_at_root = _as_text(node), node.children
                node.comment = f"{node.comment} {self._text_at_root}".strip()
        node.children = []

    def _put_back(self, end: Node) -> None:
        if end.parent:
            repeats = (node for node in end.parent.children[1:] if node.move == end.move and not _has_notes(node))
            if repeat := next(repeats, None):
                _hand_over(repeat.children, end)
                repeat.remove()
        elif self._text_at_root and self._text_at_root in end.comment:
            end.comment = end.comment.replace(self._text_at_root, "").strip()
            _hand_over(self._lines_at_root, end)


def _hand_over(lines: list[Node], parent: Node) -> None:
    parent.children = list(lines)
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
