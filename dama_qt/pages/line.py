"""The moves on the puzzle board, which play themselves out or are stepped through."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, QTimer, Signal

from dama_engine import Game, Move
from dama_engine.pdn import Node

PAUSE_MS = 350


class Line(QObject):
    changed = Signal()
    played_out = Signal()  # the last move has been on show for a while

    def __init__(self, game: Game, parent: QObject) -> None:
        super().__init__(parent)
        self.nodes = [Node(game)]
        self.place = 0
        self.is_playing = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._advance)

    @property
    def current(self) -> Node:
        return self.nodes[self.place]

    @property
    def is_at_end(self) -> bool:
        return self.current is self.nodes[-1]

    def extend(self, moves: Iterable[Move]) -> None:
        for move in moves:
            self.nodes.append(self.nodes[-1].add(move))

    def cut(self, after: Node) -> None:
        after.children.clear()
        del self.nodes[self.nodes.index(after) + 1 :]
        self.place = len(self.nodes) - 1

    def show(self, node: Node, *, play_on: bool = False) -> None:
        self._timer.stop()
        self.place, self.is_playing = self.nodes.index(node), play_on
        self.changed.emit()

    def go_on(self) -> None:
        """Call when the board is still: the pause between two moves starts there."""
        if self.is_playing and not self._timer.isActive():
            self._timer.start(2 * PAUSE_MS if self.is_at_end else PAUSE_MS)

    def _advance(self) -> None:
        if self.is_at_end:
            self.is_playing = False
            self.played_out.emit()
        else:
            self.show(self.nodes[self.place + 1], play_on=True)
