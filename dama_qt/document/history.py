"""Undo and redo for any change to a record. Nodes keep their identity, so whoever holds one finds it again."""

from copy import copy
from typing import NamedTuple

from dama_engine.pdn import Node, Record

_FIELDS = tuple(name for name in Node.__slots__ if name != "children")

_NodeState = tuple[tuple[object, ...], list[Node]]


class State(NamedTuple):
    """A record and its cursor at one moment."""

    tags: dict[str, str]
    nodes: dict[Node, _NodeState]
    current: Node

    @classmethod
    def of(cls, record: Record, current: Node) -> "State":
        return cls(dict(record.tags), {node: _state_of(node) for node in record.root.walk()}, current)

    def restore(self, record: Record) -> None:
        record.tags = dict(self.tags)
        for node, (values, children) in self.nodes.items():
            node.children = copy(children)
            for name, value in zip(_FIELDS, values, strict=True):
                setattr(node, name, value)

    def differing_from(self, other: "State") -> "State":
        return self._replace(nodes={node: own for node, own in self.nodes.items() if other.nodes.get(node) != own})


def _state_of(node: Node) -> _NodeState:
    return tuple(getattr(node, name) for name in _FIELDS), copy(node.children)


class _Edit(NamedTuple):
    """Only the nodes that changed."""

    before: State
    after: State
    merge_key: object


class History:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._done: list[_Edit] = []
        self._undone: list[_Edit] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def add(self, before: State, after: State, merge_key: object = None) -> bool:
        """False if nothing changed. Edits in a row with one key, as in typing, are undone as one."""
        before, after = before.differing_from(after), after.differing_from(before)
        if before.tags == after.tags and not before.nodes and not after.nodes:
            return False
        if merge_key is not None and self._done and not self._undone and self._done[-1].merge_key == merge_key:
            last = self._done.pop()
            before = last.before._replace(nodes=before.nodes | last.before.nodes)
            after = after._replace(nodes=last.after.nodes | after.nodes)
        self._done.append(_Edit(before, after, merge_key))
        self._undone.clear()
        return True

    def undo(self) -> Node:
        """Returns where the cursor stood."""
        self._undone.append(edit := self._done.pop())
        edit.before.restore(self._record)
        return edit.before.current

    def redo(self) -> Node:
        self._done.append(edit := self._undone.pop())
        edit.after.restore(self._record)
        return edit.after.current
