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
    def saving(self) -> SignalInstance: ...

    @property
    def edited(self) -> SignalInstance: ...

    def edit(self) -> AbstractContextManager[Record]: ...

    def undo(self) -> None: ...
