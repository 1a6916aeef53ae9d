"""A friend at another computer, and the record of a game with one: a copy of the protocol's snapshot."""

from PySide6.QtCore import Signal

from dama_engine import Move, Reason, Side
from dama_engine.online.peer import Peer
from dama_engine.online.problems import OnlineError
from dama_engine.online.referee import resign_alone
from dama_engine.online.snapshot import STATE_TAG, Kind, Snapshot
from dama_engine.pdn import Node, Record
from dama_qt.game import tags, times
from dama_qt.game.players import Player


class RemotePlayer(Player):
    """Has its seat with or without a link. Wishes go to the protocol, and count once they come back in a snapshot."""

    resigned_alone = Signal(object)  # Snapshot

    allows_help = False
    rules_clocks = True

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(snapshot.side.opponent)
        self.snapshot = snapshot  # as the record has it
        self.peer: Peer | None = None

    @property
    def is_playing(self) -> bool:
        return self.peer is not None and self.peer.is_playing

    @property
    def question(self) -> Kind | None:
        return next(iter(self.peer.questions), None) if self.peer else None

    @property
    def awaited(self) -> Kind | None:
        """What this end has offered, and still waits to hear about."""
        is_over = self.snapshot.outcome is not None
        timely = (kind for kind in self.snapshot.offered if (kind == Kind.REMATCH) == is_over)
        return next(timely, None) if self.peer else None

    def readings(self) -> tuple[float, float] | None:
        """With no link, the times at which it dropped or the game ended; None after a flag, which the record has."""
        if self.peer:
            return self.peer.time_left(Side.WHITE) or 0, self.peer.time_left(Side.BLACK) or 0
        saved, turn = self.snapshot, self.snapshot.game.position.turn
        if saved.outcome and saved.outcome.reason == Reason.TIME:
            return None
        white, black = (max(0, saved.banked(side) - saved.spent * (side == turn)) / 1000 for side in Side)
        return white, black

    def can_offer(self, kind: Kind) -> bool:
        return self.peer is not None and self.peer.can_offer(kind)

    def send_move(self, move: Move) -> None:
        if self.peer:
            self.peer.play(move)

    def offer(self, kind: Kind) -> None:
        if self.peer:
            self.peer.offer(kind)

    def answer(self, kind: Kind, accepts: bool) -> None:
        if self.peer:
            self.peer.answer(kind, accepts)

    def send_resignation(self) -> None:
        if self.peer:
            self.peer.resign()
        elif not self.snapshot.outcome:
            self.resigned_alone.emit(resign_alone(self.snapshot))


def read_snapshot(record: Record) -> Snapshot | None:
    """None for a game that was not played online, or has been edited since."""
    if STATE_TAG not in record.tags or not tags.is_played_here(record):
        return None
    try:
        return Snapshot.from_tags(record.tags, record.end.game)
    except OnlineError:
        return None


def write_snapshot(record: Record, snapshot: Snapshot) -> None:
    """Moves that the two have in common keep their nodes, and so their notes."""
    node = record.root
    for move, left in zip(snapshot.game.moves, snapshot.times, strict=True):
        if not (node.children and node.children[0].move == move):
            node.children = [Node(node.game.after(move), node)]
        node = node.children[0]
        node.clock = left / 1000 if snapshot.terms.base_ms else None
    node.children = []
    tags.write_outcome(record, outcome := snapshot.outcome)
    if outcome and outcome.reason == Reason.TIME:
        white, black = (snapshot.banked(side) / 1000 if side == outcome.winner else 0 for side in Side)
        times.write_stopped(record, (white, black))
    record.tags.update(snapshot.to_tags())
