"""Undo and redo for any change to a record. Nodes keep their identity, so whoever holds one finds it again."""

from operator import attrgetter
from typing import NamedTuple

from dama_engine.pdn import Node, Record
from dama_qt.document.tree import NOTES

_FIELDS = ("game", "parent", *NOTES)
_values_of = attrgetter(*_FIELDS)


class State(NamedTuple):
    """A record and its cursor at one moment."""

    tags: dict[str, str]
    first_move_number: int
    nodes: dict[Node, tuple[tuple[object, ...], tuple[Node, ...]]]  # each one's fields and children
    current: Node

    @classmethod
    def of(cls, record: Record, current: Node) -> "State":
        nodes = {node: (_values_of(node), tuple(node.children)) for node in record.root.walk()}
        return cls(dict(record.tags), record.first_move_number, nodes, current)

    def restore(self, record: Record, tags_before: dict[str, str]) -> None:
        """Tags that were set outside any edit, such as the game's id, differ from `tags_before` and stay."""
        names = (name for name in record.tags if self.tags.get(name) == tags_before.get(name))
        kept = {name: record.tags[name] for name in names}
        changed = {name: value for name, value in self.tags.items() if name in kept or value != tags_before.get(name)}
        record.tags.clear()
        record.tags.update(changed | kept)
        record.first_move_number = self.first_move_number
        for node, (values, children) in self.nodes.items():
            node.children = list(children)
            for name, value in zip(_FIELDS, values, strict=True):
                setattr(node, name, value)

    def differing_from(self, other: "State") -> "State":
        return self._replace(nodes={node: own for node, own in self.nodes.items() if other.nodes.get(node) != own})


class _Edit(NamedTuple):
    """Holds only the nodes that changed."""

    before: State
    after: State
    key: object


class History:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._done: list[_Edit] = []
        self._undone: list[_Edit] = []
        self._may_merge = False

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def last_key(self) -> object:
        return self._done[-1].key if self._done else None

    def add(self, before: State, after: State, merge_key: object = None) -> bool:
        """False if nothing changed. Edits in a row with one key, as in typing, are undone as one."""
        before, after = before.differing_from(after), after.differing_from(before)
        if before._replace(current=after.current) == after:
            return False
        if merge_key is not None and self._may_merge and merge_key == self.last_key:
            last = self._done.pop()
            before = last.before._replace(nodes=before.nodes | last.before.nodes)
            after = after._replace(nodes=last.after.nodes | after.nodes)
        self._done.append(_Edit(before, after, merge_key))
        self._undone.clear()
        self._may_merge = True
        return True

    def undo(self) -> Node:
        """Returns where the cursor stood."""
        self._undone.append(edit := self._done.pop())
        return self._go(edit.after, edit.before)

    def redo(self) -> Node:
        self._done.append(edit := self._undone.pop())
        return self._go(edit.before, edit.after)

    def _go(self, start: State, goal: State) -> Node:
        self._may_merge = False
        goal.restore(self._record, start.tags)
        return goal.current
