"""The one owner of the game being played."""

from collections.abc import Sequence

from PySide6.QtCore import Signal

from dama_engine import Move, Side
from dama_engine.online.snapshot import Snapshot
from dama_engine.pdn import Record
from dama_qt.game import tags
from dama_qt.game.local_session import LocalSession
from dama_qt.game.players import Player
from dama_qt.game.remote import RemotePlayer, read_snapshot, write_snapshot


class GameSession(LocalSession):
    """A session that can also seat a friend online. The protocol then decides, and the record mirrors it."""

    mirrored = Signal()  # an online game's record has been set to what the two ends know
    sending = Signal()  # save the record now, ahead of `edited`: its last move is about to leave for the friend

    _is_sending = False

    @property
    def remote(self) -> RemotePlayer | None:
        return next((player for player in self.players if isinstance(player, RemotePlayer)), None)

    @property
    def awaits_board(self) -> bool:
        return super().awaits_board and (self.remote is None or self.remote.is_playing)

    @property
    def can_undo(self) -> bool:
        return not self.remote and super().can_undo

    def start(self, record: Record, players: Sequence[Player] | None = None) -> None:
        self.is_unsaved = False  # set by whoever saves the record, when its last save failed
        super().start(record, players)

    def play(self, move: Move) -> None:
        if not self.remote:
            super().play(move)
        elif self.awaits_board:
            self._is_sending = True  # the move is saved and sent before this window spends time on showing it
            try:
                self.remote.send_move(move)
            finally:
                self._is_sending = False
            self._take_up_mirror()

    def resign(self, side: Side) -> None:
        if self.remote:
            self.remote.send_resignation()
        else:
            super().resign(side)

    def mirror(self, snapshot: Snapshot) -> None:
        """Make an online game's record say what the protocol says, which may withdraw a move or an ending."""
        friend = self.remote
        assert friend
        is_reworked = snapshot.outcome is not None and self.record.end.game != friend.snapshot.game  # in Study
        friend.snapshot = snapshot
        if not is_reworked:
            write_snapshot(self.record, snapshot)
            self.mirrored.emit()
        if self._is_sending:
            self.sending.emit()
        else:
            self._take_up_mirror()
        self._stop_if_unsaved()

    def follow_link(self) -> None:
        """The remote player has gained or lost its link, and with it the running clocks."""
        if self.remote:
            if self.is_unsaved and self.remote.peer:
                self.sending.emit()  # the disk may have been mended
                self._stop_if_unsaved()
            self._prompt()
            self.changed.emit()

    def _stop_if_unsaved(self) -> None:
        if self.is_unsaved and self.remote and self.remote.peer:
            self.remote.peer.fail_to_save()

    def _take_up_mirror(self) -> None:
        if (end := self.record.end) is self.end and tags.read_ending(self.record) == self.ending:
            self.edited.emit()
            self.changed.emit()
        else:
            self._commit(end if end.parent is self.end else None, is_news=True)

    def _choose_players(self, given: Sequence[Player] | None) -> tuple[Player, ...]:
        players = super()._choose_players(given)
        if not (snapshot := read_snapshot(self.record)):
            return players
        friend = RemotePlayer(snapshot)
        friend.resigned_alone.connect(self.mirror)
        return tuple(friend if each.side == friend.side else each for each in players)

    def _read_clocks(self) -> tuple[tuple[float, float], bool]:
        readings, runs = super()._read_clocks()
        return (friend.readings() or readings, friend.is_playing) if (friend := self.remote) else (readings, runs)
