"""The answer to a pupil's move. It runs in the pool, and finds no words."""

from dataclasses import dataclass
from enum import Enum, auto

from dama_engine import Engine, Game, Limit, Move, StopFlag
from dama_engine.coach import Story, story_of
from dama_qt.features.learn.model import Exercise, Goal
from dama_qt.features.learn.perfect import best_move, move_worth, moves_to_win, worth

_NODES = 30_000
_LONGEST_REFUTATION = 8  # plies, which a beginner can still follow
_REAL_LEAD = 0.5  # men; in a level game, what a searched line gives away is chance


class Verdict(Enum):
    RIGHT = auto()  # and there is more to do
    SOLVED = auto()
    WRONG = auto()


@dataclass(frozen=True, slots=True)
class Answer:
    verdict: Verdict
    sequel: tuple[Move, ...] = ()  # to be played on the board: the reply, or the refutation
    story: Story | None = None  # what the refutation brings the opponent
    moves_left: int = 0  # in an ending that is played out
    is_slow: bool = False  # it still wins, but another move was quicker


def answer(exercise: Exercise, game: Game, move: Move, engine: Engine, stop: StopFlag | None = None) -> Answer:
    if exercise.goal.is_played_out:
        return _from_tables(exercise, game, move)
    after = game.after(move)
    if rests := exercise.continuations(after):
        return Answer(Verdict.RIGHT if len(rests[0]) > 1 else Verdict.SOLVED, rests[0][:1])
    if exercise.goal != Goal.BEST or after.outcome:
        return Answer(Verdict.WRONG)
    engine.clear()
    reply = engine.search(after, Limit(nodes=_NODES), stop=stop)
    story = story_of(game, (move, *reply.line)[:_LONGEST_REFUTATION], exercise.side.opponent)
    is_punished = story.gain > 0 and (reply.score >= _REAL_LEAD or len(story.line) == 2)
    return Answer(Verdict.WRONG, story.line[1:], story) if is_punished else Answer(Verdict.WRONG)


def right_move(exercise: Exercise, game: Game) -> Move:
    return best_move(game) if exercise.goal.is_played_out else exercise.continuations(game)[0][0]


def _from_tables(exercise: Exercise, game: Game, move: Move) -> Answer:
    value, after = move_worth(game, move), game.after(move)
    if value < 0 or (value == 0 and exercise.goal == Goal.WIN):
        return _refutation(game, move, is_lost=value < 0)
    if after.outcome:
        return Answer(Verdict.SOLVED)
    reply = best_move(after)
    is_over = after.after(reply).outcome is not None
    if exercise.goal == Goal.HOLD:
        left = exercise.moves - (len(exercise.played(after)) + 1) // 2
        if left <= 0:
            return Answer(Verdict.SOLVED)
        return Answer(Verdict.SOLVED if is_over else Verdict.RIGHT, (reply,), moves_left=left)
    if is_over:  # by repetition or the move limit, which the tables do not see
        return _refutation(game, move, is_lost=False)
    is_slow = value < worth(game.position, game.rules)
    return Answer(Verdict.RIGHT, (reply,), moves_left=moves_to_win(value) - 1, is_slow=is_slow)


def _refutation(game: Game, move: Move, *, is_lost: bool) -> Answer:
    """A quick loss is played to its end. Of a draw, only a reply that captures or ends the game is shown."""
    end = game.after(move)
    while not end.outcome and end.plies - game.plies < _LONGEST_REFUTATION:
        end = end.after(best_move(end))
        if not is_lost:
            break
    line = end.moves[game.plies :]
    if len(line) == 1 or not (end.outcome or line[1].captured):
        return Answer(Verdict.WRONG)
    return Answer(Verdict.WRONG, line[1:], story_of(game, line, game.position.turn.opponent))
