"""The kinds of player. The session tells each what is wanted of it, and hears back by signal."""

from PySide6.QtCore import QObject, Signal

from dama_engine import Game, Side
from dama_qt.game.clock import Clock
from dama_qt.game.engine_service import EngineService
from dama_qt.game.setup import Seat


class Player(QObject):
    moved = Signal(object)  # Move
    draw_answered = Signal(bool)

    uses_board = False  # moves and answers come from this window
    allows_help = True  # the opponent may take moves back and ask for hints
    loses_on_time = True
    rules_clocks = False  # of both sides, so the session neither pauses them nor ends a game by them

    def __init__(self, side: Side) -> None:
        super().__init__()
        self.side = side

    def begin_turn(self, game: Game) -> None:
        """Emit `moved`, some time after this call returns."""

    def consider_draw(self, game: Game) -> None:
        """Emit `draw_answered`, some time after this call returns."""

    def interrupt(self) -> None:
        """The game has changed: whatever was asked is no longer wanted."""


class HumanPlayer(Player):
    """A person at this computer. The window speaks for them, through `GameSession.play` and `answer_draw`."""

    uses_board = True


class ComputerPlayer(Player):
    loses_on_time = False  # it budgets its time, so only a stalled machine could run its clock out

    def __init__(self, side: Side, level: int, engines: EngineService, clock: Clock) -> None:
        super().__init__(side)
        self._clock = clock
        self._level = level
        self._engines = engines
        self._move_lane = engines.lane(self)
        self._move_lane.answered.connect(self.moved)
        self._draw_lane = engines.lane(self)
        self._draw_lane.answered.connect(self._answer_draw)

    def begin_turn(self, game: Game) -> None:
        if control := self._clock.control:
            job = self._engines.timed_move(game, self._level, self._clock.read(self.side), control.increment)
        else:
            job = self._engines.move(game, self._level)
        self._move_lane.ask(job)

    def consider_draw(self, game: Game) -> None:
        self._draw_lane.ask(self._engines.accepts_draw(game, self.side))

    def interrupt(self) -> None:
        self._move_lane.cancel()
        self._draw_lane.cancel()

    def _answer_draw(self, accepts: bool) -> None:
        self.draw_answered.emit(accepts)


def local_player(side: Side, seat: Seat, engines: EngineService, clock: Clock) -> Player:
    return HumanPlayer(side) if seat.level is None else ComputerPlayer(side, seat.level, engines, clock)
