"""What the engine says of the moves that a problem's author does not. These run in the pool."""

from dataclasses import dataclass
from enum import Enum, auto

from dama_engine import Engine, Game, Limit, Move, Side, StopFlag
from dama_engine.coach import HOLDING, WINNING_LEAD, Fault, Goal, Judgement, advise, chance, explain, judge
from dama_qt.pages.exercise import Answer, Phase

_GAME_WON = 100.0
_LOOK = Limit(nodes=300_000)
_SOLVING = Limit(nodes=3_000_000)


class Remark(Enum):
    NONE = auto()
    ALSO_WINS = auto()
    PLAYABLE = auto()  # no worse than the author's move, and yet it wins nothing
    REJECTED = auto()  # the author marks it as bad
    ONLY_A_TRY = auto()  # the author has it with no mark, and it fails


@dataclass(frozen=True)
class ProblemAnswer(Answer):
    remark: Remark = Remark.NONE
    judgement: Judgement | None = None


def following(replies: tuple[Move, ...]) -> ProblemAnswer:
    """A right move's answer, given the author's moves after it."""
    return ProblemAnswer(Phase.RIGHT if replies[1:] else Phase.SOLVED, replies[:1])


def judge_other_move(
    game: Game, move: Move, solution: tuple[Move, ...], goal: Goal | None, engine: Engine, stop: StopFlag
) -> ProblemAnswer:
    judgement = judge(engine, game, move, stop)
    score, authors = judgement.score, _line_score(engine, game, solution, stop)
    drop = chance(authors) - chance(score)
    if score >= WINNING_LEAD and (drop < Fault.BLUNDER or judgement.best_score - score < WINNING_LEAD):
        return ProblemAnswer(Phase.SOLVED, advise(engine, game, move, stop).line[1:], remark=Remark.ALSO_WINS)
    if score >= WINNING_LEAD or (drop < Fault.INACCURACY and score > HOLDING and goal != Goal.WIN):
        return ProblemAnswer(Phase.WRONG, takes_back=True, is_free=True, remark=Remark.PLAYABLE)
    judgement = explain(engine, judgement, stop)
    return ProblemAnswer(Phase.WRONG, judgement.replies, judgement=judgement)


def judge_variation(
    game: Game, variation: tuple[Move, ...], solution: tuple[Move, ...], engine: Engine, stop: StopFlag
) -> ProblemAnswer:
    """Authors give second solutions and failed tries alike without a mark."""
    score, authors = (_line_score(engine, game, line, stop) for line in (variation, solution))
    if score >= WINNING_LEAD or chance(authors) - chance(score) < Fault.MISTAKE:
        return following(variation[1:])
    return ProblemAnswer(Phase.WRONG, variation[1:], is_free=True, remark=Remark.ONLY_A_TRY)


def engines_solution(game: Game, goal: Goal | None, engine: Engine, stop: StopFlag) -> tuple[Move, ...]:
    """Up to its point. Empty unless it wins, or holds a game that is to be saved."""
    if game.outcome:
        return ()
    engine.clear()
    found = engine.search(game, _SOLVING, stop=stop)
    if found.score < (HOLDING if goal == Goal.SAVE else WINNING_LEAD):
        return ()
    return advise(engine, game, found.move, stop).line


def _line_score(engine: Engine, game: Game, line: tuple[Move, ...], stop: StopFlag) -> float:
    """From its first move or its end, whichever is better: an author may see further than a short search."""
    side, first = game.position.turn, game.after(line[0])
    for move in line:
        game = game.after(move)
    return max(_score(engine, each, side, stop) for each in (first, game))


def _score(engine: Engine, game: Game, side: Side, stop: StopFlag) -> float:
    if outcome := game.outcome:
        return 0 if outcome.winner is None else _GAME_WON if outcome.winner == side else -_GAME_WON
    score = engine.search(game, _LOOK, stop=stop).score
    return score if game.position.turn == side else -score
