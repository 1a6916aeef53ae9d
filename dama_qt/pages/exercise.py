"""One attempt at an exercise: a lesson's task, a puzzle or a line. A subclass says how a move is judged."""

from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from dama_engine import Game, Move, Side
from dama_engine.pdn import Node, Record
from dama_qt.base.jobs import Job
from dama_qt.document.document import Document
from dama_qt.game.engine_service import EngineService
from dama_qt.pages.line_stepper import LineStepper


class Phase(Enum):
    START = auto()
    RIGHT = auto()  # so far
    AGAIN = auto()  # a wrong move has been taken back
    JUDGING = auto()
    WRONG = auto()
    SOLVED = auto()
    SHOWN = auto()  # the player asked for the solution


@dataclass(frozen=True)
class Answer:
    """What a move leads to. Each kind of exercise adds the facts that its words need."""

    phase: Phase
    line: tuple[Move, ...] = ()  # goes on from the move: the reply, the refutation or the solution
    plays_line: bool = True  # or else the player may step through it
    takes_back: bool = False  # a wrong move goes back by itself
    is_free: bool = False  # a move that is not the one wanted, and yet no miss


class Attempt(QObject):
    """Shows its moves in a stepper, whose `changed` also tells of every change here.

    `judge`, `right_move` and `solution` return their result or, if that takes time, a job that finds it.
    """

    settled = Signal(bool)  # once: False at the first wrong move or help, or else True when it is solved
    solved = Signal()

    rings: tuple[int, ...] = ()  # squares to mark until it is over
    warning: Move | None = None  # drawn as a threat at the start

    def __init__(self, game: Game, stepper: LineStepper, engines: EngineService, *, leads_in: bool = True) -> None:
        """With `leads_in`, the game's last move is played first. Nothing is on screen until `show`."""
        super().__init__(stepper)
        self.side = game.position.turn
        record = Record(game.start, game.rules)
        record.root = Node((leads_in and game.previous) or game)
        self.start = record.root.add(game.last_move) if leads_in and game.last_move else record.root
        self.asked = self.start  # where the player is to move now
        self.tried: Node | None = None  # the player's latest move
        self.stepper = stepper
        self.phase = Phase.START
        self.answer: Answer | None = None
        self.result: bool | None = None
        self.was_free = False  # the latest answer, which outlasts its move being taken back
        self.verdicts: dict[Node, bool] = {}
        self.hints = 0  # at this turn: 1 gives the piece of `hinted`, and 2 its route
        self.hinted: Move | None = None
        self._document = Document(record, record.root, is_flipped=self.side == Side.BLACK)
        self._engines = engines
        self._runner = engines.runner(self)
        self._runner.answered.connect(self._take)
        stepper.played_out.connect(self._take_back_if_due)

    def judge(self, game: Game, move: Move) -> Answer | Job:
        raise NotImplementedError

    def right_move(self, game: Game) -> Move | Job:
        raise NotImplementedError

    def solution(self, game: Game) -> Answer | Job:
        """Only needed where the page offers `reveal`."""
        raise NotImplementedError

    @property
    def is_over(self) -> bool:
        return self.phase in (Phase.SOLVED, Phase.SHOWN)

    @property
    def is_asking(self) -> bool:
        return self.phase in (Phase.START, Phase.RIGHT, Phase.AGAIN)

    @property
    def is_refuted(self) -> bool:
        """A wrong move stays on the board until the player takes it back."""
        return self.phase == Phase.WRONG and not (self.answer and self.answer.takes_back)

    @property
    def takes_moves(self) -> bool:
        return self.is_asking and self.stepper.current is self.asked

    @property
    def can_be_helped(self) -> bool:
        """Not before the lead-in, or a double click on Next would spend the new exercise."""
        return self.phase != Phase.JUDGING and (self.phase != Phase.START or self.takes_moves)

    @property
    def can_step(self) -> bool:
        return self.is_asking or self.is_over or self.is_refuted

    @property
    def last_shown(self) -> Node:
        """A reply that the board has yet to play stays a secret."""
        return self.stepper.current if self.stepper.is_playing and not self.is_over else self.stepper.end

    def copy_of_shown(self) -> Document:
        """With the game's earlier moves, which the draw rules need."""
        game = self.last_shown.game
        record = Record(game.start, game.rules)
        nodes = [record.root]
        for move in game.moves:
            nodes.append(nodes[-1].add(move))
        return Document(record, nodes[self.stepper.current.game.plies], is_flipped=self._document.is_flipped)

    def show(self) -> None:
        """At first, and after another attempt has had the stepper."""
        self.stepper.set_document(self._document)
        self._enter(self.phase, self._document.current, play_on=self._document.current is not self.asked)

    def play(self, move: Move) -> None:
        if self.takes_moves:
            self._try(move, self.judge(self.asked.game, move))

    def hint(self) -> None:
        game = self.asked.game
        if len({move.key for move in game.position.legal_moves()}) > 1:  # a forced move is no secret
            self._settle(False)
        self.hints = min(2, self.hints + 1)
        self.stepper.cut(self.asked)
        self._enter(self.phase if self.is_asking else Phase.AGAIN, self.asked)
        self._ask(self.right_move(game))

    def reveal(self) -> None:
        self._settle(False)
        self._try(None, self.solution(self.asked.game))

    def take_back(self) -> None:
        self._runner.cancel()
        self.answer = None
        self.stepper.cut(self.asked)
        self._enter(Phase.AGAIN, self.asked)

    def withdraw_try(self) -> None:
        """Take back a move that is wrong or still being judged."""
        if self.phase in (Phase.JUDGING, Phase.WRONG):
            self.take_back()

    def close(self) -> None:
        self._runner.cancel()
        self.stepper.played_out.disconnect(self._take_back_if_due)
        self.deleteLater()

    def _try(self, move: Move | None, answer: Answer | Job) -> None:
        self.stepper.cut(self.asked)
        self.answer, self.tried = None, self.stepper.extend([move]) if move else None
        if callable(answer):
            self._enter(Phase.JUDGING, self.stepper.end)
        self._ask(answer)

    def _ask(self, work: Answer | Move | Job) -> None:
        if callable(work):
            self._runner.ask(work)
        else:
            self._runner.cancel()
            self._take(work)

    def _take(self, result: Answer | Move) -> None:
        if isinstance(result, Move):
            self.hinted = result
            self.stepper.changed.emit()
            return
        self.answer, node = result, self.stepper.end
        end, self.was_free = self.stepper.extend(result.line), result.is_free
        if self.tried and not result.is_free:
            self.verdicts[self.tried] = result.phase != Phase.WRONG
        if result.phase == Phase.RIGHT:
            self.asked, self.hints, self.hinted = end, 0, None
        elif not result.is_free:
            self._settle(result.phase == Phase.SOLVED)
        if result.phase == Phase.SOLVED:
            self.solved.emit()
        self._enter(result.phase, node, play_on=result.takes_back or (result.plays_line and end is not node))

    def _take_back_if_due(self) -> None:
        if self.phase == Phase.WRONG and not self.is_refuted:
            self.take_back()

    def _enter(self, phase: Phase, node: Node, *, play_on: bool = False) -> None:
        self.phase = phase
        self.stepper.show(node, play_on=play_on)
        self.stepper.is_locked = not self.can_step

    def _settle(self, result: bool) -> None:
        if self.result is None:
            self.result = result
            self.settled.emit(result)
