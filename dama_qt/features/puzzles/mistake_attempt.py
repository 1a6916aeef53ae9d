"""Another go at a position in which the player went wrong."""

from PySide6.QtCore import QObject

from dama_engine import Move
from dama_engine.coach import Advice, Judgement
from dama_qt.features.puzzles.attempt import Attempt, Phase
from dama_qt.features.puzzles.mistakes import Mistake
from dama_qt.game.engine_service import EngineService


class MistakeAttempt(Attempt):
    """Any move that a review would leave unmarked is right, but never the one that was played."""

    def __init__(self, mistake: Mistake, engines: EngineService, parent: QObject) -> None:
        super().__init__(mistake.game, engines, parent)
        self.mistake = mistake
        self.advice: Advice | None = None  # the reason for the right answer, or for the solution
        self._reasoning = engines.lane(self)
        self._reasoning.answered.connect(self._play_out)

    @property
    def rest(self) -> tuple[Move, ...]:
        return self.mistake.best_line

    def play(self, move: Move) -> None:
        if move.key == self.rest[0].key:
            self.judgement = None
            self._add(move)
            self._accept(move)
        else:
            self._judge(move)

    def reveal(self) -> None:
        self._settle(False)
        self.line.cut(self.asked)
        self._reason(self.rest[0])

    def take_back(self) -> None:
        self._reasoning.cancel()
        super().take_back()

    def close(self) -> None:
        self._reasoning.cancel()
        super().close()

    def _hear(self, judgement: Judgement) -> None:
        # Without the game's history, the engine may see nothing wrong with the move played.
        if judgement.fault or judgement.move.key == self.mistake.played.key:
            super()._hear(judgement)
        else:
            self.judgement = judgement
            self._accept(judgement.move)

    def _accept(self, move: Move) -> None:
        self.verdicts[self.line.nodes[-1]] = True
        self._settle(True)
        self._reason(move)

    def _reason(self, move: Move) -> None:
        """Searched afresh: a stored line may stop short of its point."""
        self._reasoning.ask(self._engines.advise(self.asked.game, move))
        self._enter(Phase.JUDGING, self.line.nodes[-1])

    def _play_out(self, advice: Advice) -> None:
        self.advice, node = advice, self.line.nodes[-1]
        is_answer = node is not self.asked
        self.line.extend(advice.line[is_answer:])
        self._enter(Phase.SOLVED if is_answer else Phase.SHOWN, node, play_on=advice.story.is_telling or not is_answer)
