"""How a move is judged in a puzzle, and in a position where the player once went wrong."""

from dataclasses import dataclass
from functools import partial

from dama_engine import Engine, Game, Move, StopFlag
from dama_engine.coach import Advice, Judgement, Puzzle, advise, explain, judge
from dama_qt.base.jobs import Job
from dama_qt.features.puzzles.kinds import Daily
from dama_qt.features.puzzles.mistakes import Mistake
from dama_qt.game.engine_service import EngineService
from dama_qt.pages.exercise import Answer, Attempt, Phase
from dama_qt.pages.line_stepper import LineStepper


@dataclass(frozen=True)
class PuzzleAnswer(Answer):
    judgement: Judgement | None = None  # of the move, if the engine was asked
    advice: Advice | None = None  # why the right move is right


class PuzzleAttempt(Attempt):
    """A shipped puzzle has one right line, so judging it takes no engine."""

    answer: PuzzleAnswer | None

    def __init__(self, puzzle: Puzzle, stepper: LineStepper, engines: EngineService, daily: Daily | None) -> None:
        lead_in = puzzle.lead_in
        super().__init__(Game(lead_in[0]).after(lead_in[1]) if lead_in else Game(puzzle.position), stepper, engines)
        self.puzzle = puzzle
        self.daily = daily
        self.gain: int | None = None  # of rating
        self.is_repeat = False

    @property
    def is_untouched(self) -> bool:
        return self.phase == Phase.START and not self.hints

    @property
    def missed(self) -> Move | None:
        """The last wrong move at this turn."""
        tried = self.tried
        return tried.move if tried and tried.parent is self.asked and not self.is_over else None

    def judge(self, game: Game, move: Move) -> PuzzleAnswer:
        ply = self._ply(game)
        if not self.puzzle.accepts(ply, move):
            return PuzzleAnswer(Phase.WRONG, takes_back=True)
        reply = self.puzzle.line[ply + 1 : ply + 2]
        return PuzzleAnswer(Phase.RIGHT if reply else Phase.SOLVED, reply)

    def right_move(self, game: Game) -> Move:
        return self.puzzle.line[self._ply(game)]

    def solution(self, game: Game) -> PuzzleAnswer:
        return PuzzleAnswer(Phase.SHOWN, self.puzzle.line[self._ply(game) :])

    def show_why(self) -> None:
        if move := self.missed:
            self._try(move, self._engines.job(partial(_refutation, self.asked.game, move)))

    def _ply(self, game: Game) -> int:
        return game.plies - self.start.game.plies


class MistakeAttempt(Attempt):
    """Any move that a review would leave unmarked is right, but never the one that was played."""

    answer: PuzzleAnswer | None

    def __init__(self, mistake: Mistake, stepper: LineStepper, engines: EngineService) -> None:
        super().__init__(mistake.game, stepper, engines)
        self.mistake, self.warning = mistake, mistake.played

    def judge(self, game: Game, move: Move) -> Job:
        return self._engines.job(partial(_judge_correction, self.mistake, move))

    def right_move(self, game: Game) -> Move:
        return self.mistake.best_line[0]

    def solution(self, game: Game) -> Job:
        return self._engines.job(partial(_solution, self.mistake))


def _refutation(game: Game, move: Move, engine: Engine, stop: StopFlag) -> PuzzleAnswer:
    judgement = explain(engine, judge(engine, game, move, stop), stop)
    return PuzzleAnswer(Phase.WRONG, judgement.replies, judgement=judgement)


def _judge_correction(mistake: Mistake, move: Move, engine: Engine, stop: StopFlag) -> PuzzleAnswer:
    judgement = None
    if move.key != mistake.best_line[0].key:
        refutation = _refutation(mistake.game, move, engine, stop)
        judgement = refutation.judgement
        # Without the game's history, the engine may see nothing wrong with the move played.
        if (judgement and judgement.fault) or move.key == mistake.played.key:
            return refutation
    advice = advise(engine, mistake.game, move, stop)
    return PuzzleAnswer(Phase.SOLVED, advice.line[1:], advice.story.is_telling, judgement=judgement, advice=advice)


def _solution(mistake: Mistake, engine: Engine, stop: StopFlag) -> PuzzleAnswer:
    """Searched afresh: a stored line may stop short of its point."""
    advice = advise(engine, mistake.game, mistake.best_line[0], stop)
    return PuzzleAnswer(Phase.SHOWN, advice.line, advice=advice)
