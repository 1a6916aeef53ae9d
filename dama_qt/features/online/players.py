"""A friend at another computer, as a player of the session."""

from collections.abc import Callable

from PySide6.QtWidgets import QMessageBox, QWidget

from dama_engine import Move, Reason, Side
from dama_engine.online import Kind, OnlineError, Problem
from dama_engine.pdn import Record
from dama_qt.features.online.banner import Banner, LinkBanner
from dama_qt.features.online.chat import Chat
from dama_qt.features.online.connection import Connection
from dama_qt.game.players import Offer, Person, Player
from dama_qt.game.session import Session
from dama_qt.game.tags import read_ending
from dama_qt.ui.widgets import message_box, open_dialog
from dama_qt.ui.wording import error_text


def find_player(session: Session, connection: Connection, record: Record) -> Player | None:
    """None for a game of another profile's, which is an ordinary game here."""
    try:
        snapshot = connection.load(record)
    except OnlineError:
        return None if read_ending(record) else _FormerFriend(session, Side.BLACK)
    return RemotePlayer(session, snapshot.side.opponent, connection) if snapshot else None


class _FormerFriend(Person):
    """The game has been changed since it was played online, so both sides are now played at this board."""

    def make_banner(self) -> QWidget:
        return Banner(error_text(OnlineError(Problem.BAD_SNAPSHOT)))


class RemotePlayer(Player):
    """Plays its side with or without a link. What it receives goes to the protocol, which then changes the record."""

    allows_help = False
    rules_game = True

    def __init__(self, session: Session, side: Side, connection: Connection) -> None:
        super().__init__(session, side)
        self._connection = connection
        connection.changed.connect(self.changed)
        connection.chat.received.connect(self.said)

    @property
    def is_ready(self) -> bool:
        return bool((peer := self._connection.peer) and peer.is_playing)

    @property
    def is_away(self) -> bool:
        return not self._connection.is_up and (self._connection.can_continue or self._connection.peer is not None)

    @property
    def minds_leaving(self) -> bool:
        return self.is_ready or bool((snapshot := self._connection.snapshot) and snapshot.has_unsent_ending)

    @property
    def offer_made(self) -> Offer | None:
        return next(map(Offer, peer.questions), None) if (peer := self._connection.peer) else None

    @property
    def offer_received(self) -> Offer | None:
        if not (self._connection.peer and (saved := self._connection.snapshot)):
            return None
        return next((Offer(kind) for kind in saved.offered if (kind == Kind.REMATCH) == bool(saved.outcome)), None)

    def read_clocks(self) -> tuple[float, float] | None:
        """With no link, the times at which it dropped or the game ended; None after a flag, which the record has."""
        if peer := self._connection.peer:
            return peer.time_left(Side.WHITE) or 0, peer.time_left(Side.BLACK) or 0
        saved = self._connection.snapshot
        if not saved or (saved.outcome and saved.outcome.reason == Reason.TIME):
            return None
        turn = saved.game.position.turn
        white, black = (max(0, saved.banked(side) - saved.spent * (side == turn)) / 1000 for side in Side)
        return white, black

    def leave(self) -> None:
        self._connection.changed.disconnect(self.changed)
        self._connection.chat.received.disconnect(self.said)
        self._connection.unload()

    def receive_move(self, move: Move) -> None:
        if peer := self._connection.peer:
            peer.play(move)

    def receive_resignation(self) -> None:
        self._connection.resign()

    def can_receive(self, offer: Offer) -> bool:
        return bool((peer := self._connection.peer) and peer.can_offer(Kind(offer)))

    def receive_offer(self, offer: Offer) -> None:
        if peer := self._connection.peer:
            peer.offer(Kind(offer))

    def receive_answer(self, offer: Offer, accepts: bool) -> None:
        if peer := self._connection.peer:
            peer.answer(Kind(offer), accepts)

    def ask_before_leaving(self, window: QWidget, go_on: Callable[[], object]) -> None:
        if not self.minds_leaving:
            go_on()
            return
        if self.is_ready:
            question = self.tr("Leave this online game?")
            details = self.tr("It stays in your library, and a new code continues it.")
            stay = self.tr("Play on")
        else:
            question = self.tr("Leave before your friend has the result?")
            details = self.tr("The game stays in your library. To send the result, open it and get a new code.")
            stay = self.tr("Stay")
        box = message_box(window, question, details)
        box.setIcon(QMessageBox.Icon.Question)
        box.setStandardButtons(QMessageBox.StandardButton.NoButton)
        box.addButton(self.tr("Leave the game"), QMessageBox.ButtonRole.AcceptRole)
        box.setDefaultButton(box.addButton(stay, QMessageBox.ButtonRole.RejectRole))
        box.accepted.connect(go_on)
        open_dialog(box)

    def make_chat(self) -> QWidget:
        return Chat(self._connection)

    def make_banner(self) -> QWidget:
        return LinkBanner(self._connection)
