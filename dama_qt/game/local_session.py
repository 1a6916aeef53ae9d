"""A game whose moves, clocks and ending are all decided at this computer."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from dama_engine import Move, Outcome, Reason, Side
from dama_engine.pdn import Node, Record
from dama_qt.game import tags, times
from dama_qt.game.clock import Clock
from dama_qt.game.engine_service import EngineService
from dama_qt.game.players import Player, local_player
from dama_qt.game.setup import Ending, Setup
from dama_qt.game.takebacks import Takebacks


class LocalSession(QObject):
    """A record, its two players, their clocks, and the node on show.

    The players always act at `end`, the last node of the main line. `current` is the node on show: moving it only
    browses. Read the attributes freely and change them only through the methods. Signals are emitted in the order
    below, once the state is whole.
    """

    started = Signal()  # another record has taken the place of the last
    edited = Signal()  # the record's moves or tags changed: what a save would write is different
    played = Signal(object)  # Node: a player has just made this move
    shown = Signal()  # `current` is another node
    ended = Signal()  # a move, a resignation, an agreement or the clock has just finished the game
    draw_declined = Signal(object)  # Side that declined
    changed = Signal()  # last, after any change at all

    def __init__(self, engines: EngineService, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._engines = engines
        self.players: tuple[Player, ...] = ()
        self.clock = Clock(self)
        self.clock.ran_out.connect(self._lose_on_time)
        self.new_game(Setup())

    @property
    def end(self) -> Node:
        return self.line[-1]

    @property
    def is_browsing(self) -> bool:
        return self.current is not self.end

    @property
    def mover(self) -> Player | None:
        """The player whose move the game waits for."""
        return None if self.ending else self.players[self.end.game.position.turn]

    @property
    def awaits_board(self) -> bool:
        """Whether a move made on the board now would be played."""
        return self.mover is not None and self.mover.uses_board and not self.is_browsing

    @property
    def own_side(self) -> Side | None:
        """The side played at this board, if there is just one."""
        sides = [player.side for player in self.players if player.uses_board]
        return sides[0] if len(sides) == 1 else None

    @property
    def allows_help(self) -> bool:
        return self.ending is not None or all(player.allows_help for player in self.players)

    @property
    def can_undo(self) -> bool:
        return self.allows_help and self._undo_target() is not None

    @property
    def can_redo(self) -> bool:
        return self.allows_help and self._takebacks.can_redo

    @property
    def can_pause(self) -> bool:
        """Whether there is a clock to stop, or to start again. None runs before the first move."""
        is_timed = self.setup.time_control is not None and self.end.parent is not None and not self.ending
        return is_timed and not self._are_clocks_ruled

    def new_game(self, setup: Setup) -> None:
        self.start(tags.new_record(setup))

    def rematch(self) -> None:
        self.new_game(self.setup.rematch(self.ending))

    def start(self, record: Record, players: Sequence[Player] | None = None) -> None:
        """Take over a record and go on from its end, by default with the players that its tags name.

        A timed game that has begun starts paused, if its players allow that.
        """
        self.record = record
        self._seat(players)
        self._takebacks = Takebacks(record)
        self.is_paused = True
        self._go_on()
        self.current: Node = self.end
        self.started.emit()
        self.shown.emit()
        self.changed.emit()

    def play(self, move: Move) -> None:
        """A move made on the board, which also ends a pause."""
        if self.awaits_board:
            self._make_move(move)

    def show(self, node: Node) -> None:
        if node is not self.current:
            self.current = node
            self.shown.emit()
            self.changed.emit()

    def undo(self) -> None:
        """Withdraw an ending that is not on the board, or else go back to the last turn played at this board."""
        if self.can_undo and (target := self._undo_target()):
            self.take_back_to(target)

    def take_back_to(self, node: Node) -> None:
        """Go on from an earlier node of the main line, with the clocks as they were there."""
        self.is_paused |= self.ending is not None
        self._takebacks.cut_after(node)
        self._commit()

    def redo(self) -> None:
        if self.can_redo:
            self._takebacks.redo()
            self._commit()

    def pause(self) -> None:
        """Stop the clock and the computer, and put the readings in the record."""
        self.clock.tick()
        if self.can_pause and not self.is_paused:
            times.write_stopped(self.record, self.clock.readings())
            self.is_paused = True
            self._prompt()
            self.edited.emit()
            self.changed.emit()

    def unpause(self) -> None:
        if self.is_paused:
            self.is_paused = False
            self._prompt()
            self.changed.emit()

    def set_held(self, is_held: bool) -> None:
        """Keep the mover and the clocks waiting. Unlike a pause it is not saved, and any change of the game ends it."""
        if is_held != self.is_held:
            self.is_held: bool = is_held
            self._prompt()
            self.changed.emit()

    def resign(self, side: Side) -> None:
        self.finish(Outcome(side.opponent, Reason.RESIGNATION))

    def offer_draw(self, side: Side) -> None:
        """The offer stands until it is answered or the game changes."""
        if not self.ending and self.draw_offer is None:
            self.draw_offer: Side | None = side
            self.players[side.opponent].consider_draw(self.end.game)
            self.changed.emit()

    def answer_draw(self, accepts: bool) -> None:
        if (side := self.draw_offer) is None:
            return
        if accepts:
            self.finish(Outcome(None, Reason.AGREEMENT))
        else:
            self.draw_offer = None
            self.draw_declined.emit(side.opponent)
            self.changed.emit()

    def finish(self, outcome: Outcome) -> None:
        """End the game for a reason that is not on the board."""
        if not self.ending:
            self._takebacks.forbid_redo()
            tags.write_outcome(self.record, outcome)
            if self.clock.control:
                flagged = outcome.winner.opponent if outcome.reason == Reason.TIME and outcome.winner else None
                white, black = (0 if side == flagged else self.clock.read(side) for side in Side)
                times.write_stopped(self.record, (white, black))
            self._commit(is_news=True)

    def extend_study(self, move: Move) -> None:
        """Add to the main line of a record that nobody plays, or that nobody is to play from now on."""
        tags.mark_as_study(self.record)
        self._seat()
        self._make_move(move)

    def amend(self) -> None:
        """Take up a change made to the record from outside: notes, variations, names or the order of lines.

        While the main line is the same, the players go on undisturbed.
        """
        self.setup: Setup = tags.read_setup(self.record)
        if (end := self.record.end) is self.end:
            self.edited.emit()
            self.changed.emit()
            return
        if not self.ending or tags.is_study(self.record):  # the result of a game that was played is a fact
            tags.write_outcome(self.record, end.game.outcome)
        self._takebacks = Takebacks(self.record)
        self._commit()

    @property
    def _are_clocks_ruled(self) -> bool:
        return any(player.rules_clocks for player in self.players)

    def _seat(self, players: Sequence[Player] | None = None) -> None:
        for player in self.players:
            player.interrupt()
            player.moved.disconnect(self._make_move)
            player.draw_answered.disconnect(self.answer_draw)
        self.setup = tags.read_setup(self.record)
        self.clock.wind(self.setup.time_control)
        self.players = self._choose_players(players)
        for player in self.players:
            player.moved.connect(self._make_move)
            player.draw_answered.connect(self.answer_draw)

    def _choose_players(self, given: Sequence[Player] | None) -> tuple[Player, ...]:
        return tuple(given or (local_player(side, self.setup.seats[side], self._engines, self.clock) for side in Side))

    def _make_move(self, move: Move) -> None:
        if self.clock.control:
            self.clock.tick()  # the flag may have fallen since the last look
            if self.ending:
                return
        parent, offer = self.end, self.draw_offer
        game = parent.game.after(move)  # raises before anything has changed
        node = Node(game, parent)
        if control := self.clock.control:
            node.clock = round(self.clock.read(parent.game.position.turn) + control.increment, 3)
        self.is_paused = False
        self._takebacks.go_on(node)
        tags.write_outcome(self.record, game.outcome)
        self._commit(node, is_news=True)
        if offer is not None and offer != parent.game.position.turn and not self.ending:
            self.draw_declined.emit(offer.opponent)

    def _lose_on_time(self, side: Side) -> None:
        if self.players[side].loses_on_time and not self._are_clocks_ruled:
            self.finish(Outcome(side.opponent, Reason.TIME))

    def _undo_target(self) -> Node | None:
        if self.ending and not self.end.game.outcome:
            return self.end
        node = self.end.parent
        while node and not self.players[node.game.position.turn].uses_board:
            node = node.parent
        return node

    def _commit(self, played: Node | None = None, *, is_news: bool = False) -> None:
        """Take up a change to the record, and tell everyone."""
        before = self.current
        keeps_browsing = played is not None and self.is_browsing
        self._go_on()
        if not keeps_browsing:
            self.current = self.end
        self.edited.emit()
        if played:
            self.played.emit(played)
        if self.current is not before:
            self.shown.emit()
        if is_news and self.ending:
            self.ended.emit()
        self.changed.emit()

    def _go_on(self) -> None:
        self.line: list[Node] = [self.record.root, *self.record.root.line()]  # the main line, indexed by ply
        self.ending: Ending | None = tags.read_ending(self.record)
        self.draw_offer = None
        self.is_held = False
        self.is_paused &= self.can_pause
        self._prompt()

    def _prompt(self) -> None:
        """Set the clocks from the record, and ask the players afresh for what the game waits for."""
        for player in self.players:
            player.interrupt()
        mover = None if self.is_paused or self.is_held else self.mover
        readings, runs = self._read_clocks()
        self.clock.set(readings, mover.side if mover and runs else None)
        if mover:
            mover.begin_turn(self.end.game)
        if self.draw_offer is not None:
            self.players[self.draw_offer.opponent].consider_draw(self.end.game)

    def _read_clocks(self) -> tuple[tuple[float, float], bool]:
        """Both readings, and whether the mover's clock should run."""
        control = self.clock.control
        return times.readings_at_end(self.record, control) if control else (0, 0), self.end.parent is not None
