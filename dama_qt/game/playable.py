"""What a session needs of a Document, which lives in the layer above."""

from contextlib import AbstractContextManager
from typing import ClassVar, Protocol

from PySide6.QtCore import Signal

from dama_engine.pdn import Node, Record


class Playable(Protocol):
    changed: ClassVar[Signal]
    about_to_save: ClassVar[Signal]
    record: Record
    current: Node

    @property
    def last_edit_key(self) -> object: ...

    def edit(self, merge_key: object = None) -> AbstractContextManager[Record]: ...

    def set_tag(self, name: str, value: str) -> None: ...

    def undo(self) -> None: ...
