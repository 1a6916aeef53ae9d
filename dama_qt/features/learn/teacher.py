"""The answer to a pupil's move. It runs in the pool, and finds no words."""

from dataclasses import dataclass

from dama_engine import Engine, Game, Limit, Move, StopFlag, tables
from dama_engine.coach import Story, story_of
from dama_qt.features.learn.model import Exercise, Goal
from dama_qt.features.learn.perfect import best_move, move_worth, moves_to_win, worth
from dama_qt.pages.exercise import Answer, Phase

_LIMIT = Limit(nodes=30_000, seconds=30)  # a search by nodes alone would first wait for the endgame tables
_LONGEST_REFUTATION = 8  # plies, which a beginner can still follow
_REAL_LEAD = 0.5  # men; in a level game, what a searched line gives away is chance


@dataclass(frozen=True)
class LessonAnswer(Answer):
    story: Story | None = None  # what the refutation brings the opponent
    moves_left: int = 0  # in an ending that is played out
    is_slow: bool = False  # it still wins, but another move was quicker


def needs_large_tables(exercise: Exercise) -> bool:
    """Those of up to three pieces are always there."""
    return exercise.goal.is_played_out and len(exercise.start.position.pieces()) > 3


def answer(exercise: Exercise, game: Game, move: Move, engine: Engine, stop: StopFlag | None = None) -> LessonAnswer:
    if exercise.goal.is_played_out:
        return _from_tables(exercise, game, move, stop)
    after = game.after(move)
    if rests := exercise.continuations(after):
        return LessonAnswer(Phase.RIGHT if len(rests[0]) > 1 else Phase.SOLVED, rests[0][:1])
    is_searched = exercise.goal == Goal.BEST or (exercise.goal == Goal.SAFE and move.end in exercise.rings)
    if not is_searched or after.outcome:
        return LessonAnswer(Phase.WRONG)
    engine.clear()
    reply = engine.search(after, _LIMIT, stop=stop)
    story = story_of(game, (move, *reply.line)[:_LONGEST_REFUTATION], exercise.side.opponent)
    is_punished = story.gain > 0 and (reply.score >= _REAL_LEAD or len(story.line) == 2)
    return LessonAnswer(Phase.WRONG, story.line[1:], story=story) if is_punished else LessonAnswer(Phase.WRONG)


def right_move(exercise: Exercise, game: Game, stop: StopFlag | None = None) -> Move:
    if not exercise.goal.is_played_out:
        return exercise.continuations(game)[0][0]
    _wait_for_tables(exercise, stop)
    return best_move(game, stop)


def _wait_for_tables(exercise: Exercise, stop: StopFlag | None) -> None:
    if needs_large_tables(exercise):
        tables.wait(exercise.start.rules, stop=stop)


def _from_tables(exercise: Exercise, game: Game, move: Move, stop: StopFlag | None) -> LessonAnswer:
    _wait_for_tables(exercise, stop)
    value, after = move_worth(game, move, stop), game.after(move)
    if value < 0 or (value == 0 and exercise.goal == Goal.WIN):
        return _refutation(game, move, stop, is_lost=value < 0)
    if after.outcome:
        return LessonAnswer(Phase.SOLVED)
    reply = best_move(after, stop)
    if exercise.goal == Goal.HOLD:
        left = exercise.moves - (len(exercise.played(after)) + 1) // 2
        if left <= 0:
            return LessonAnswer(Phase.SOLVED)
        return LessonAnswer(Phase.SOLVED if after.after(reply).outcome else Phase.RIGHT, (reply,), moves_left=left)
    is_slow = value < worth(game, stop)
    return LessonAnswer(Phase.RIGHT, (reply,), moves_left=moves_to_win(value) - 1, is_slow=is_slow)


def _refutation(game: Game, move: Move, stop: StopFlag | None, *, is_lost: bool) -> LessonAnswer:
    """A quick loss is played to its end. Of a draw, only a reply that captures or ends the game is shown."""
    end = game.after(move)
    while not end.outcome and end.plies - game.plies < _LONGEST_REFUTATION:
        end = end.after(best_move(end, stop))
        if not is_lost:
            break
    line = end.moves[game.plies :]
    if len(line) == 1 or not (end.outcome or line[1].captured):
        return LessonAnswer(Phase.WRONG)
    return LessonAnswer(Phase.WRONG, line[1:], story=story_of(game, line, game.position.turn.opponent))
