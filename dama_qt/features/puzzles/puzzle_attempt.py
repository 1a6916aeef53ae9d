"""A go at a shipped puzzle, which has one winning line."""

from PySide6.QtCore import QObject

from dama_engine import Game, Move
from dama_engine.coach import Puzzle
from dama_qt.features.puzzles.attempt import Attempt, Phase
from dama_qt.game.engine_service import EngineService


class PuzzleAttempt(Attempt):
    def __init__(self, puzzle: Puzzle, engines: EngineService, parent: QObject) -> None:
        lead_in = puzzle.lead_in
        super().__init__(Game(lead_in[0]).after(lead_in[1]) if lead_in else Game(puzzle.position), engines, parent)
        self.puzzle = puzzle
        self._ply = 0
        self.line.played_out.connect(self._take_back_if_wrong)

    @property
    def rest(self) -> tuple[Move, ...]:
        return self.puzzle.line[self._ply :]

    def play(self, move: Move) -> None:
        node = self._add(move)
        self.verdicts[node] = is_right = self.puzzle.accepts(self._ply, move)
        self.missed = None if is_right else move
        self.judgement = None
        if not is_right:
            self._settle(False)
            self._enter(Phase.WRONG, node, play_on=True)
        elif len(self.rest) == 1:
            self._settle(True)
            self._enter(Phase.SOLVED, node)
        else:
            self.asked = self._add(self.rest[1])
            self._ply, self.hints = self._ply + 2, 0
            self._enter(Phase.RIGHT, node, play_on=True)

    def _take_back_if_wrong(self) -> None:
        if self.phase == Phase.WRONG:
            self.take_back()
