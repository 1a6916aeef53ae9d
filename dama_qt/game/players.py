"""The kinds of player, behind one interface."""

from collections.abc import Callable
from enum import StrEnum
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from dama_engine import Move, Outcome, Reason, Side

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from dama_qt.game.engine_service import EngineService
    from dama_qt.game.session import Session


class Offer(StrEnum):
    DRAW = "draw"
    TAKEBACK = "takeback"
    REMATCH = "rematch"


class Player(QObject):
    """One side of a session. Whatever a person does at the board goes to their opponent's `receive_` methods.

    As written here, those settle it at once. A player that `rules_game` settles it elsewhere, and writes what
    follows in `Session.edit`.
    """

    changed = Signal()  # an answer below is different, though the record is the same
    said = Signal(str)  # a line has come into the chat

    uses_board = False  # moves and answers come from this window
    allows_help = True  # the opponent may have hints, the coach and analysis while the game lasts
    loses_on_time = True
    rules_game = False  # the session neither undoes moves, nor stops the clocks, nor ends the game by them

    def __init__(self, session: "Session", side: Side) -> None:
        super().__init__()
        self.session = session
        self.side = side
        self._offer_received: Offer | None = None

    @property
    def is_ready(self) -> bool:
        """Whether the game can go on: if not, no move is taken and no clock runs."""
        return True

    @property
    def is_away(self) -> bool:
        """Whether the player cannot be reached just now, which the banner explains."""
        return False

    @property
    def is_searching(self) -> bool:
        return False

    @property
    def minds_leaving(self) -> bool:
        """Whether `ask_before_leaving` would ask."""
        return False

    @property
    def offer_made(self) -> Offer | None:
        """What this player has offered from elsewhere, and waits to hear about."""
        return None

    @property
    def offer_received(self) -> Offer | None:
        """What this player has been offered, and has not answered."""
        return self._offer_received

    def read_clocks(self) -> tuple[float, float] | None:
        """Both sides' seconds, where this player knows better than the record."""
        return None

    def begin_turn(self) -> None:
        """Call `Session.make_move`, some time after this returns."""

    def interrupt(self) -> None:
        """Stop working on a move, until `begin_turn` is called again."""

    def forget_offer(self) -> None:
        """The offer has been answered, or the game has changed."""
        self._offer_received = None

    def leave(self) -> None:
        """The session has gone on to another game."""
        self.interrupt()
        self.forget_offer()

    def receive_move(self, move: Move) -> None:
        self.session.make_move(move)

    def receive_resignation(self) -> None:
        self.session.finish(Outcome(self.side, Reason.RESIGNATION))

    def can_receive(self, offer: Offer) -> bool:
        if self.session.ending:
            return offer == Offer.REMATCH
        return offer == Offer.DRAW and not any(map(self.session.offer_by, Side))

    def receive_offer(self, offer: Offer) -> None:
        if offer == Offer.REMATCH:
            self.session.begin_rematch()
        else:
            self._offer_received = offer

    def receive_answer(self, offer: Offer, accepts: bool) -> None:
        """The answer to this player's own offer."""
        if accepts:
            self.session.finish(Outcome(None, Reason.AGREEMENT))
        else:
            self.session.declined.emit(offer, self.side.opponent)

    def ask_before_leaving(self, window: "QWidget", go_on: Callable[[], object]) -> None:
        go_on()

    def make_chat(self) -> "QWidget | None":
        """Goes in a tab beside the moves. The page owns it."""
        return None

    def make_banner(self) -> "QWidget | None":
        """Goes under the moves, and shows and hides itself. The page owns it."""
        return None


class Person(Player):
    """Somebody at this computer, for whom the window calls the session."""

    uses_board = True


class Computer(Player):
    loses_on_time = False  # it budgets its time, so only a stalled machine could run its clock out

    def __init__(self, session: "Session", side: Side, level: int, engines: "EngineService") -> None:
        super().__init__(session, side)
        self._level = level
        self._engines = engines
        self._move_search = engines.runner(self)
        self._move_search.answered.connect(session.make_move)
        self._draw_search = engines.runner(self)
        self._draw_search.answered.connect(self._answer_draw)

    @property
    def is_searching(self) -> bool:
        return self._move_search.is_busy

    def begin_turn(self) -> None:
        game, clock = self.session.end.game, self.session.clock
        if clock.control:
            job = self._engines.timed_move(game, self._level, clock.read(self.side), clock.control.increment)
        else:
            job = self._engines.move(game, self._level)
        self._move_search.ask(job)

    def interrupt(self) -> None:
        self._move_search.cancel()

    def forget_offer(self) -> None:
        super().forget_offer()
        self._draw_search.cancel()

    def receive_offer(self, offer: Offer) -> None:
        super().receive_offer(offer)
        if offer == Offer.DRAW:
            self._draw_search.ask(self._engines.accepts_draw(self.session.end.game, self.side))

    def _answer_draw(self, accepts: bool) -> None:
        self.session.answer(self.side, accepts)


def make_players(session: "Session", engines: "EngineService") -> tuple[Player, ...]:
    """Those that the session's sources give, and the rest from its setup."""
    given = {player.side: player for source in session.player_sources if (player := source(session.document))}
    return tuple(
        given.get(side) or (Computer(session, side, seat.level, engines) if seat.level else Person(session, side))
        for side, seat in zip(Side, session.setup.seats, strict=True)
    )
