"""One open game."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, Signal

from dama_engine.pdn import Node, Record
from dama_qt.document.history import History, State
from dama_qt.document.library_folder import LibraryFile
from dama_qt.document.source_file import Source
from dama_qt.document.tree import check_limits, copy_record, nearest_attached, without_online_state


class Document(QObject):
    """A record, the cursor in it and the history of its edits. Read the record freely, and change it only in `edit`."""

    edited = Signal()  # what a save would write is different; `changed` follows
    changed = Signal()  # the record, the cursor or the board's side
    about_to_save = Signal()  # or to be copied: a session puts the time left in the tags

    def __init__(self, record: Record, current: Node | None = None, *, is_flipped: bool = False) -> None:
        super().__init__()
        self.record = record
        self.current = current or record.end
        self.is_flipped = is_flipped
        self.file: LibraryFile | None = None  # its game in the library
        self.source: Source | None = None  # the outside file that Save writes to
        self.is_pasted = False  # and not yet stored, so the library takes it without waiting for an edit
        self.is_scratch = False  # it has only been browsed, so it stays out of the library until another edit
        self._history = History(record)
        self._is_editing = False

    @property
    def can_undo(self) -> bool:
        return self._history.can_undo

    @property
    def can_redo(self) -> bool:
        return self._history.can_redo

    @property
    def last_edit_key(self) -> object:
        """The merge key of the edit that `undo` would undo."""
        return self._history.last_key

    def set_tag(self, name: str, value: str) -> None:
        """A change that is no step of undo."""
        if self.record.tags.get(name) != value:
            self.record.tags[name], self.is_scratch = value, False
            self._announce(self.current)

    def keep(self) -> None:
        """Give a scratch document to the library as it is."""
        self.is_scratch = False
        self._announce(self.current)

    def record_to_save(self) -> Record:
        """A copy for a file or the clipboard, which any thread may use."""
        self.about_to_save.emit()
        return without_online_state(copy_record(self.record))

    def show(self, node: Node) -> None:
        if node is not self.current:
            self.current = node
            self.changed.emit()

    def flip(self) -> None:
        self.is_flipped = not self.is_flipped
        self.changed.emit()

    @contextmanager
    def edit(self, merge_key: object = None, *, is_scratch: bool = False) -> Iterator[Record]:
        """Whatever is done to the record inside is one step of undo. `current` may be set there too.

        Raises DamaError, with nothing changed, if no file could hold the result.
        """
        if self._is_editing:  # part of a larger edit
            yield self.record
            return
        before, self._is_editing = State.of(self.record, self.current), True
        try:
            yield self.record
            check_limits(self.record.root)
        except BaseException:
            before.restore(self.record, dict(self.record.tags))
            self.current = before.current
            raise
        finally:
            self._is_editing = False
        self.current = nearest_attached(self.current)
        if self._history.add(before, State.of(self.record, self.current), merge_key):
            self.is_scratch = is_scratch
            self.edited.emit()
        self.changed.emit()

    def undo(self) -> None:
        if self.can_undo:
            self._announce(self._history.undo())

    def redo(self) -> None:
        if self.can_redo:
            self._announce(self._history.redo())

    def _announce(self, current: Node) -> None:
        self.current = current
        self.edited.emit()
        self.changed.emit()
