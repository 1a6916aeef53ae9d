"""The review's place: the session's, or a step of one of the engine's lines, which stay out of the record."""

from collections.abc import Sequence
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from dama_engine import Move
from dama_engine.coach import Judgement
from dama_engine.pdn import Node, Record
from dama_qt.game.session import GameSession


class Aside(Enum):
    PUNISHMENT = auto()
    BETTER = auto()

    def moves(self, judgement: Judgement) -> Sequence[Move]:
        """The punishment starts after the faulty move, and the better line in its place."""
        return judgement.better_line if self is Aside.BETTER else judgement.replies


class ReviewCursor(QObject):
    changed = Signal()

    def __init__(self, session: GameSession, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.aside: Aside | None = None
        self.nodes: list[Node] = []  # of the aside, from the position where it starts
        self.step = 0
        self.is_playing = False  # the aside goes on by itself, until the player takes a step
        self._session = session
        session.shown.connect(self.leave_aside)
        session.edited.connect(self.leave_aside)

    @property
    def record(self) -> Record:
        return self._session.record

    @property
    def current(self) -> Node:
        return self.nodes[self.step] if self.aside else self._session.current

    @property
    def ply(self) -> int:
        """Of the game's move in question, also during an aside."""
        return self._session.current.game.plies

    def show(self, node: Node) -> None:
        if node in self.nodes:
            self.step, self.is_playing = self.nodes.index(node), False
            self.changed.emit()
        elif node is self._session.current or (self.aside and node is self.current.parent):
            self.leave_aside()
        else:
            self._session.show(node)

    def show_ply(self, ply: int) -> None:
        if ply == self.ply:
            self.leave_aside()
        else:
            self._session.show(self._session.line[ply])

    def seek(self, plies: Sequence[int], *, backwards: bool = False) -> None:
        """To the nearest of these that way, or else round to the other end."""
        if plies:
            order = plies[::-1] if backwards else plies
            ahead = (ply for ply in order if (ply < self.ply if backwards else ply > self.ply))
            self.show_ply(next(ahead, order[0]))

    def play(self, aside: Aside, judgement: Judgement) -> None:
        fault = self._session.current
        self.nodes = [Node(judgement.game if aside is Aside.BETTER else fault.game, fault.parent)]
        for move in aside.moves(judgement):
            self.nodes.append(self.nodes[-1].add(move))
        self.aside, self.step, self.is_playing = aside, 0, len(self.nodes) > 1
        self.changed.emit()

    def play_on(self) -> None:
        if self.is_playing:
            self.step += 1
            self.is_playing = self.step < len(self.nodes) - 1
            self.changed.emit()

    def leave_aside(self) -> None:
        self.aside, self.nodes, self.step, self.is_playing = None, [], 0, False
        self.changed.emit()
