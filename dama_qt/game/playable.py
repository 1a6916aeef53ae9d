"""What a session needs of a Document, which lives in the layer above."""

from contextlib import AbstractContextManager
from typing import Protocol

from PySide6.QtCore import SignalInstance

from dama_engine.pdn import Node, Record


class Playable(Protocol):
    record: Record
    current: Node

    @property
    def changed(self) -> SignalInstance: ...

    @property
    def about_to_save(self) -> SignalInstance: ...

    @property
    def last_edit_key(self) -> object: ...

    def edit(self, merge_key: object = None) -> AbstractContextManager[Record]: ...

    def set_tag(self, name: str, value: str) -> None: ...

    def show(self, node: Node) -> None: ...

    def undo(self) -> None: ...
