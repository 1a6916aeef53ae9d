"""One go at one position, from its first move to its solution."""

import math
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from dama_engine import Game, Move
from dama_engine.coach import Judgement, Story, story_of
from dama_engine.pdn import Node
from dama_qt.game.engine_service import EngineService
from dama_qt.pages.line import Line


class Phase(Enum):
    START = auto()
    RIGHT = auto()  # so far
    AGAIN = auto()  # a wrong move has been taken back
    JUDGING = auto()
    WRONG = auto()  # about to be taken back
    PUNISHED = auto()  # until the player asks for another try
    SOLVED = auto()
    SHOWN = auto()


class Attempt(QObject):
    """Its result is settled once: by the first wrong move or help, or else by the solution."""

    settled = Signal(bool)
    solved = Signal()

    def __init__(self, game: Game, engines: EngineService, parent: QObject) -> None:
        """The game's last move, if any, leads in."""
        super().__init__(parent)
        self.line = Line(game.previous or game, self)
        self.line.extend([game.last_move] if game.last_move else [])
        self.line.is_playing = True
        self.start = self.asked = self.line.nodes[-1]  # `asked` is where the solver is to move now
        self.side = game.position.turn
        self.phase = Phase.START
        self.result: bool | None = None
        self.hints = 0  # for this move: 1 gives the piece, and 2 the route
        self.verdicts: dict[Node, bool] = {}
        self.missed: Move | None = None  # a wrong move at this turn, which `explain` can play out
        self.judgement: Judgement | None = None  # of the last try, if the engine was asked
        self._engines = engines
        self._lane = engines.lane(self)
        self._lane.answered.connect(self._hear)

    @property
    def rest(self) -> tuple[Move, ...]:
        """The solution, from `asked` on."""
        raise NotImplementedError

    def play(self, move: Move) -> None:
        raise NotImplementedError

    @property
    def is_over(self) -> bool:
        return self.phase in (Phase.SOLVED, Phase.SHOWN)

    @property
    def is_asking(self) -> bool:
        return self.phase in (Phase.START, Phase.RIGHT, Phase.AGAIN)

    @property
    def takes_moves(self) -> bool:
        return self.is_asking and self.line.current is self.asked

    @property
    def can_be_helped(self) -> bool:
        """Not before the lead-in, or a double click on Next would spend the new puzzle."""
        return self.phase != Phase.JUDGING and (self.phase != Phase.START or self.takes_moves)

    @property
    def can_step(self) -> bool:
        return self.phase not in (Phase.JUDGING, Phase.WRONG)

    @property
    def story(self) -> Story:
        """What the moves after the start bring the solver."""
        return story_of(self.start.game, [node.move for node in self.moves if node.move], self.side, math.inf)

    @property
    def moves(self) -> list[Node]:
        return self.line.nodes[self.line.nodes.index(self.start) + 1 :]

    def hint(self) -> None:
        if len({move.key for move in self.asked.game.position.legal_moves()}) > 1:  # a forced move is no secret
            self._settle(False)
        self.hints = min(2, self.hints + 1)
        self.line.cut(self.asked)
        self._enter(self.phase if self.is_asking else Phase.AGAIN, self.asked)

    def reveal(self) -> None:
        self._settle(False)
        self.line.cut(self.asked)
        self.line.extend(self.rest)
        self._enter(Phase.SHOWN, self.asked, play_on=True)

    def explain(self) -> None:
        if self.missed:
            self.line.cut(self.asked)
            self._judge(self.missed)

    def take_back(self) -> None:
        self._lane.cancel()
        self.line.cut(self.asked)
        self._enter(Phase.AGAIN, self.asked)

    def close(self) -> None:
        self._lane.cancel()
        self.line.blockSignals(True)
        self.deleteLater()

    def _add(self, move: Move) -> Node:
        self.line.extend([move])
        return self.line.nodes[-1]

    def _judge(self, move: Move) -> None:
        self.judgement = None
        self._lane.ask(self._engines.explain(self.asked.game, move))
        self._enter(Phase.JUDGING, self._add(move))

    def _hear(self, judgement: Judgement) -> None:
        """Play out what is wrong with the move."""
        node, self.judgement = self.line.current, judgement
        self.verdicts[node] = False
        self.line.extend(judgement.replies)
        self._settle(False)
        self._enter(Phase.PUNISHED, node, play_on=True)

    def _enter(self, phase: Phase, node: Node, *, play_on: bool = False) -> None:
        self.phase = phase
        self.line.show(node, play_on=play_on)
        if phase == Phase.SOLVED:
            self.solved.emit()

    def _settle(self, result: bool) -> None:
        if self.result is None:
            self.result = result
            self.settled.emit(result)
