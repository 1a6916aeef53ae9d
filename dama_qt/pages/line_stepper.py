"""Steps through the moves of a document, by hand or by itself."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, QTimer, Signal

from dama_engine import Game, Move
from dama_engine.pdn import Node, Record
from dama_qt.document.document import Document

PAUSE_MS = 350
SIDE_LINE_PAUSE_MS = 600  # longer, since these moves are new to the player


class LineStepper(QObject):
    """A page keeps one for good, and gives it each document or line that it shows. The cursor is the document's."""

    edited = Signal()  # the moves or their notes
    changed = Signal()  # anything that a board or a list shows
    played_out = Signal()  # a line has played itself out, and its last move has been on show for a while

    def __init__(self, document: Document | None = None, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.is_playing = False
        self.side_line: list[Node] = []  # shown in the cursor's place, from the position where it starts
        self._side_step = 0
        self._is_locked = False
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._play_next)
        self._attach(document or Document(Record()))

    def set_document(self, document: Document) -> None:
        if document is not self.document:
            self.document.edited.disconnect(self._follow_edit)
            self.document.changed.disconnect(self._follow_cursor)
            self._attach(document)
            self._follow_edit()
            self.changed.emit()

    def set_line(self, game: Game, moves: Iterable[Move] = (), *, flipped: bool = False) -> None:
        """Stand at the start of moves that belong to no open game, in a document made for them."""
        record = Record(game.start, game.rules)
        record.root = Node(game)
        _add_moves(record.root, moves)
        self.set_document(Document(record, record.root, is_flipped=flipped))

    def extend(self, moves: Iterable[Move]) -> Node:
        """Add to a line from `set_line`, and return its new end. `changed` waits for the next `show`."""
        end = _add_moves(self.end, moves)
        self.edited.emit()
        return end

    def cut(self, after: Node) -> None:
        """Shorten a line from `set_line`, and stand at its new end. `changed` waits for the next `show`."""
        after.children.clear()
        self.document.current = self._cursor = after
        self.edited.emit()

    @property
    def root(self) -> Node:
        return self.document.record.root

    @property
    def end(self) -> Node:
        return self.document.record.end

    @property
    def nodes(self) -> list[Node]:
        """The main line, with its root."""
        return [self.root, *self.root.line()]

    @property
    def current(self) -> Node:
        return self.side_line[self._side_step] if self.side_line else self.document.current

    @property
    def is_at_start(self) -> bool:
        return self.current is self.root

    @property
    def is_at_end(self) -> bool:
        """Of the line or variation on show."""
        return not self.current.children

    @property
    def is_locked(self) -> bool:
        """While it is, the step buttons, the keys and the move list do nothing."""
        return self._is_locked

    @is_locked.setter
    def is_locked(self, is_locked: bool) -> None:
        if is_locked != self._is_locked:
            self._is_locked = is_locked
            self.changed.emit()

    def show(self, node: Node, *, play_on: bool = False) -> None:
        """With `play_on` the moves after it follow by themselves, until the player takes a step."""
        self._pause.stop()
        self.is_playing = play_on
        if node in self.side_line:
            self._side_step = self.side_line.index(node)
        else:
            self.side_line = []
            if node is not self.document.current:
                self._cursor = node
                self.document.show(node)
                return
        self.changed.emit()

    def first(self) -> None:
        self.show(self.root)

    def previous(self) -> None:
        """From the start of a side line, back to the document's cursor."""
        if self.side_line or self.current.parent:
            self.show(self.current.parent or self.document.current)

    def next(self) -> None:
        if self.current.children:
            self.show(self.current.children[0])

    def last(self) -> None:
        self.show(self.end)

    def play_side_line(self, game: Game, moves: Iterable[Move]) -> None:
        """Play out moves that stay out of the record. Any change of the document ends it."""
        start = Node(game)
        _add_moves(start, moves)
        self.side_line = [start, *start.line()]
        self.show(start, play_on=True)

    def leave_side_line(self) -> None:
        if self.side_line:
            self.show(self.document.current)

    def go_on(self) -> None:
        """Call when the board is still: the pause between two moves starts there."""
        if self.is_playing and not self._pause.isActive():
            pause = SIDE_LINE_PAUSE_MS if self.side_line else PAUSE_MS
            self._pause.start(2 * pause if self.is_at_end else pause)

    def _attach(self, document: Document) -> None:
        self.document = document
        self._cursor = document.current  # as last seen, to tell when another has moved it
        document.edited.connect(self._follow_edit)
        document.changed.connect(self._follow_cursor)

    def _stop(self) -> None:
        self._pause.stop()
        self.is_playing, self.side_line = False, []

    def _follow_edit(self) -> None:
        self._stop()
        self.edited.emit()

    def _follow_cursor(self) -> None:
        if self.document.current is not self._cursor:
            self._cursor = self.document.current
            self._stop()
        self.changed.emit()

    def _play_next(self) -> None:
        if self.is_at_end:
            self.is_playing = False
            self.played_out.emit()
        else:
            self.show(self.current.children[0], play_on=True)


def _add_moves(node: Node, moves: Iterable[Move]) -> Node:
    for move in moves:
        node = node.add(move)
    return node
