"""A document being played."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, Signal

from dama_engine import DamaError, Move, Outcome, Reason, Side
from dama_engine.pdn import Node, Record
from dama_qt.game import tags, times
from dama_qt.game.clock import Clock
from dama_qt.game.engine_service import EngineService
from dama_qt.game.playable import Playable
from dama_qt.game.players import Offer, Player, make_players
from dama_qt.game.setup import Ending, Setup
from dama_qt.game.takebacks import Takebacks


class Session(QObject):
    """A document, its two players and their clocks.

    The players act at `end`, the last node of the main line; the document's cursor only browses. Read the attributes
    freely, once `start` has been called. The signals come after the document's `edited`, so after the autosave.
    """

    started = Signal()  # another document has taken the place of the last
    played = Signal(object)  # Node: a player has just made this move
    ended = Signal()  # a move, a resignation, an agreement or the clock has just finished the game
    declined = Signal(object, object)  # Offer, and the Side that declined it
    refused = Signal(object)  # DamaError: no file could hold the game with one more move
    rematch_agreed = Signal(object)  # Record of the next game, for whoever opens documents
    changed = Signal()  # last, after any change at all

    document: Playable
    setup: Setup
    end: Node

    def __init__(self, engines: EngineService, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.players: tuple[Player, ...] = ()
        # Asked in turn at each start for a player that the document's tags cannot describe.
        self.player_sources: list[Callable[[Playable], Player | None]] = []
        self.ending: Ending | None = None
        self.is_paused = self.is_held = False
        self.clock = Clock(self)
        self.clock.ran_out.connect(self._lose_on_time)
        self._engines = engines
        self._is_behind_dialog = self._is_acting = False

    @property
    def record(self) -> Record:
        return self.document.record

    @property
    def current(self) -> Node:
        return self.document.current

    @property
    def is_browsing(self) -> bool:
        return self.current is not self.end

    @property
    def mover(self) -> Player | None:
        """The player whose move the game waits for."""
        return None if self.ending else self.players[self.end.game.position.turn]

    @property
    def own_side(self) -> Side | None:
        """The side played at this board, if there is just one."""
        sides = [player.side for player in self.players if player.uses_board]
        return sides[0] if len(sides) == 1 else None

    @property
    def opponent(self) -> Player:
        """The player who is not at this board or, of two who are, Black."""
        return self.players[(self.own_side or Side.WHITE).opponent]

    @property
    def is_ready(self) -> bool:
        return all(player.is_ready for player in self.players)

    @property
    def awaits_board(self) -> bool:
        """Whether a move made on the board now would be played."""
        return self.mover is not None and self.mover.uses_board and self.is_ready and not self.is_browsing

    @property
    def is_computer_thinking(self) -> bool:
        return any(player.is_searching for player in self.players)

    @property
    def allows_help(self) -> bool:
        return self.ending is not None or all(player.allows_help for player in self.players)

    @property
    def can_undo(self) -> bool:
        return not self.opponent.rules_game and self._takebacks.target(self.players) is not None

    @property
    def can_redo(self) -> bool:
        return self._takebacks.can_redo

    @property
    def can_pause(self) -> bool:
        """Whether there is a clock to stop, or to start again. None runs before the first move."""
        is_timed = self.setup.time_control is not None and self.end.parent is not None and not self.ending
        return is_timed and not self.opponent.rules_game

    def offer_by(self, side: Side) -> Offer | None:
        """An offer stands until it is answered or the game changes."""
        return self.players[side].offer_made or self.players[side.opponent].offer_received

    def start(self, document: Playable) -> None:
        """Go on from the document's end. A timed game that has begun starts paused, if its players allow that."""
        if self.players:
            self.document.changed.disconnect(self._follow_document)
            self.document.about_to_save.disconnect(self._write_clocks)
        for player in self.players:
            player.changed.disconnect(self._follow_player)
            player.leave()
        self.document = document
        self.setup = tags.read_setup(self.record)
        self.players = make_players(self, self._engines)
        self._takebacks = Takebacks(document)
        self.clock.reset(self.setup)
        document.current = self.record.end
        self.is_paused = True
        self._go_on()
        document.changed.connect(self._follow_document)
        document.about_to_save.connect(self._write_clocks)
        for player in self.players:
            player.changed.connect(self._follow_player)
        self.started.emit()
        self.changed.emit()

    # What a person at the board does.

    def play(self, move: Move) -> None:
        """A move also ends a pause."""
        if self.awaits_board:
            with self._acting():
                self.players[self.end.game.position.turn.opponent].receive_move(move)

    def resign(self, side: Side) -> None:
        self.players[side.opponent].receive_resignation()

    def offer(self, side: Side, offer: Offer) -> None:
        """To offer what the opponent has offered is to accept it."""
        if self.offer_by(side.opponent) == offer:
            self.answer(side, True)
        elif self.players[side.opponent].can_receive(offer):
            self.players[side.opponent].receive_offer(offer)
            self.changed.emit()

    def answer(self, side: Side, accepts: bool) -> None:
        if offer := self.offer_by(side.opponent):
            self.players[side].forget_offer()
            self.players[side.opponent].receive_answer(offer, accepts)
            self.changed.emit()

    def undo(self) -> None:
        if self.can_undo and (target := self._takebacks.target(self.players)):
            self.take_back_to(target)

    def take_back_to(self, node: Node) -> None:
        """Go on from an earlier node of the main line, with the clocks as they were there."""
        self.is_paused |= self.ending is not None
        self._takebacks.cut_after(node)

    def redo(self) -> None:
        self._takebacks.redo()

    def pause(self) -> None:
        """Stop the clock and the computer, and put the readings in the record."""
        self._write_clocks()
        if self.can_pause and not self.is_paused:
            self.is_paused = True
            self._follow_player()

    def unpause(self) -> None:
        if self.is_paused:
            self.is_paused = False
            self._follow_player()

    def set_held(self, is_held: bool) -> None:
        """Keep the mover and the clocks waiting. Unlike a pause it is not saved, and any change of the game ends it."""
        if is_held != self.is_held:
            self.is_held = is_held
            self._follow_player()

    def set_behind_dialog(self, is_behind: bool) -> None:
        """A game that can be paused stands still while a modal dialog is open."""
        if is_behind != self._is_behind_dialog:
            self._write_clocks()
            self._is_behind_dialog = is_behind
            if self.players and self.can_pause:
                self._follow_player()

    # What players do to the game.

    @contextmanager
    def edit(self) -> Iterator[Record]:
        """Change the record as a player: a new move or ending is announced, and the cursor follows the game."""
        with self._acting(), self.document.edit() as record:
            end, ending, was_browsing = record.end, tags.read_ending(record), self.current is not record.end
            yield record
            is_same = record.end is end and tags.read_ending(record) == ending
            if not (was_browsing and (is_same or record.end.parent is end)):
                self.document.current = record.end

    def make_move(self, move: Move) -> None:
        self.clock.tick()  # the flag may have fallen since the last look
        if tags.read_ending(self.record):
            return
        side = self.end.game.position.turn
        offer = self.players[side].offer_received
        try:
            with self.edit() as record:
                node = self._takebacks.go_on(move)
                if control := self.clock.control:
                    node.clock = round(self.clock.read(side) + control.increment, 3)
                tags.write_outcome(record, node.game.outcome)
                self.is_paused = False
        except DamaError as error:
            self.refused.emit(error)
            return
        if offer and not node.game.outcome:
            self.declined.emit(offer, side)

    def finish(self, outcome: Outcome) -> None:
        """End the game for a reason that is not on the board."""
        if not self.ending:
            with self.edit() as record:
                tags.write_outcome(record, outcome)
                if self.clock.control:
                    record.tags[times.STOPPED_TAG] = times.stopped_tag(self.clock.readings())

    def begin_rematch(self) -> None:
        self.rematch_agreed.emit(tags.rematch_record(self.record))

    def _lose_on_time(self, side: Side) -> None:
        if self.players[side].loses_on_time and not self.opponent.rules_game:
            self.finish(Outcome(side.opponent, Reason.TIME))

    def _write_clocks(self) -> None:
        self.clock.tick()
        if self.clock.running is not None and self.can_pause:
            self.document.set_tag(times.STOPPED_TAG, times.stopped_tag(self.clock.readings()))

    @contextmanager
    def _acting(self) -> Iterator[None]:
        """Announce a player's act only when it is complete, so that a move is sent before it is drawn."""
        was_acting, self._is_acting = self._is_acting, True
        try:
            yield
        finally:
            self._is_acting = was_acting
            self._follow_document(is_news=True)

    def _follow_document(self, *, is_news: bool = False) -> None:
        if self._is_acting:
            return
        old_end, self.setup = self.end, tags.read_setup(self.record)
        if self.record.end is not old_end or tags.read_ending(self.record) != self.ending:
            self._go_on()
            if is_news and self.end.parent is old_end:
                self.played.emit(self.end)
            if is_news and self.ending:
                self.ended.emit()
        self.changed.emit()

    def _follow_player(self) -> None:
        if not self._is_acting:
            self._prompt()
            self.changed.emit()

    def _go_on(self) -> None:
        self.end, self.ending = self.record.end, tags.read_ending(self.record)
        self.is_held = False
        self.is_paused &= self.can_pause
        for player in self.players:
            player.forget_offer()
        self._prompt()

    def _prompt(self) -> None:
        """Set the clocks, and ask the mover afresh for a move."""
        for player in self.players:
            player.interrupt()
        waits = self.is_paused or self.is_held or (self._is_behind_dialog and self.can_pause) or not self.is_ready
        mover = None if waits else self.mover
        readings = self.opponent.read_clocks() or times.readings_at_end(self.record, self.setup.starting_seconds)
        has_begun = self.end.parent is not None or self.opponent.rules_game
        self.clock.set(readings, mover.side if mover and has_begun else None)
        if mover:
            mover.begin_turn()
