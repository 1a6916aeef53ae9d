"""Playing one line of a repertoire from memory."""

from collections.abc import Sequence

from PySide6.QtCore import Signal

from dama_engine import Game, Move
from dama_qt.features.puzzles.repertoire.lines import Line, Study
from dama_qt.game.engine_service import EngineService
from dama_qt.pages.exercise import Answer, Attempt, Phase
from dama_qt.pages.line_stepper import LineStepper


class LineAttempt(Attempt):
    """Another own move of the study turns to a waiting line that has it. With none, it goes back at no cost."""

    recalled = Signal(str, bool)  # a card, once, and whether its move was known

    def __init__(self, study: Study, waiting: Sequence[Line], stepper: LineStepper, engines: EngineService) -> None:
        self.study, self.line, self._waiting = study, waiting[0], tuple(waiting)
        first = self.line.steps[0]
        super().__init__(study.start if first.card else study.start.after(first.move), stepper, engines)
        self._answered: set[str] = set()

    def judge(self, game: Game, move: Move) -> Answer:
        if not self.study.has(game, move):
            return Answer(Phase.WRONG, takes_back=True)
        ply = game.plies
        path = [*(step.after for step in self.line.steps[:ply]), game.position.after(move)]
        fitting = (line for line in (self.line, *self._waiting) if [s.after for s in line.steps[: ply + 1]] == path)
        if line := next(fitting, None):
            self.line = line
        elif not (self.line.transposes and ply + 1 == len(self.line.steps)):
            return Answer(Phase.WRONG, takes_back=True, is_free=True)
        self._answer(ply, is_known=True)
        reply = tuple(step.move for step in self.line.steps[ply + 1 : ply + 2])
        return Answer(Phase.RIGHT if reply else Phase.SOLVED, reply)

    def right_move(self, game: Game) -> Move:
        return self.line.steps[game.plies].move

    def solution(self, game: Game) -> Answer:
        return Answer(Phase.SHOWN, tuple(step.move for step in self.line.steps[game.plies :]))

    def take_back(self) -> None:
        if not self.was_free:
            self.hints, self.hinted = 2, self.right_move(self.asked.game)
        super().take_back()

    def _settle(self, result: bool) -> None:
        if not result:
            self._answer(self.asked.game.plies, is_known=False)
        super()._settle(result)

    def _answer(self, ply: int, *, is_known: bool) -> None:
        if (card := self.line.steps[ply].card) not in self._answered:
            self._answered.add(card)
            self.recalled.emit(card, is_known)
