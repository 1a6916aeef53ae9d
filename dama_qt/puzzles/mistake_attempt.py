"""Another go at a position in which the player went wrong."""

from PySide6.QtCore import QObject

from dama_engine import Move
from dama_engine.coach.judge import Judgement
from dama_engine.coach.story import story_of
from dama_engine.pdn import Node
from dama_qt.game.engine_service import EngineService
from dama_qt.puzzles.attempt import Attempt, Phase
from dama_qt.puzzles.deck import Mistake


class MistakeAttempt(Attempt):
    """Any move that a review would leave unmarked is right, but never the one that was played."""

    def __init__(self, mistake: Mistake, engines: EngineService, parent: QObject) -> None:
        super().__init__(mistake.game, engines, parent)
        self.mistake = mistake

    @property
    def rest(self) -> tuple[Move, ...]:
        return self.mistake.best_line

    def play(self, move: Move) -> None:
        if move.key == self.rest[0].key:
            self.judgement = None
            self._accept(self._add(move), self.rest)
        else:
            self._judge(move)

    def _hear(self, judgement: Judgement) -> None:
        # Without the game's history, the engine may see nothing wrong with the move played.
        if judgement.fault or judgement.move.key == self.mistake.played.key:
            super()._hear(judgement)
        else:
            self.judgement = judgement
            self._accept(self.line.current, story_of(judgement.game, judgement.line, self.side).line)

    def _accept(self, node: Node, line: tuple[Move, ...]) -> None:
        self.verdicts[node] = True
        self.line.extend(line[1:])
        self._settle(True)
        self._enter(Phase.SOLVED, node, play_on=self.story.is_telling)
