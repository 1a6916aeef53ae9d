"""The lessons in the player's language."""

from PySide6.QtCore import QCoreApplication

from dama_engine import Game, Move, square_name
from dama_qt.features.learn.attempt import LessonAttempt
from dama_qt.features.learn.model import Exercise, Goal, Group
from dama_qt.features.learn.teacher import LessonAnswer
from dama_qt.game.setup import Ending
from dama_qt.game.wording import reason_text
from dama_qt.pages.exercise import Phase
from dama_qt.pages.story_words import story_text
from dama_qt.ui.bidi import isolated

translate = QCoreApplication.translate


def lesson_text(source: str) -> str:
    return translate("Lessons", source) if source else ""


def group_name(group: Group) -> str:
    return {
        Group.RULES: translate("Learn", "The rules"),
        Group.STRATEGY: translate("Learn", "Strategy"),
        Group.OPENING: translate("Learn", "The opening"),
        Group.SHOTS: translate("Learn", "Shots and endings"),
        Group.ENDGAMES: translate("Learn", "Endgames"),
    }[group]


def notice_text(attempt: LessonAttempt) -> str:
    if attempt.is_barred:
        return translate("Learn", "The engine plays this ending, so it waits until your online game is over.")
    if attempt.tables_built is not None:
        text = translate("Learn", "Dama is working out this ending, just this once: {percent}% done.")
        return text.format(percent=round(100 * attempt.tables_built))
    if attempt.is_answer_late:
        return translate("Learn", "Thinking…")
    if attempt.shows_hint_words:
        return hint_text(attempt.exercise)
    if attempt.answer and (tried := attempt.tried) and tried.parent and tried.move:
        return answer_text(attempt.exercise, tried.parent.game, tried.move, attempt.answer)
    return ""


def hint_text(exercise: Exercise) -> str:
    text = lesson_text(exercise.hint)
    return text if exercise.square is None else text.format(square=isolated(square_name(exercise.square)))


def answer_text(exercise: Exercise, game: Game, move: Move, answer: LessonAnswer) -> str:
    """The move was made in `game`."""
    if answer.phase == Phase.SOLVED:
        return lesson_text(exercise.done)
    if answer.phase == Phase.RIGHT:
        return _encouragement(exercise, answer)
    if exercise.goal == Goal.SAFE and move.end not in exercise.rings:
        return translate("Learn", "Choose a move that ends on one of the rings.")
    is_first = not exercise.played(game)
    written = next((text for wrong, text in exercise.wrong if is_first and wrong.key == move.key), "")
    story = story_text(answer.story) if answer.story else ""
    if is_first and not written and not (story and exercise.goal.is_played_out):
        written = exercise.otherwise
    sentences = [story, lesson_text(written)]
    if exercise.goal.is_played_out and not written:
        sentences.append(_lost_result(exercise.goal, game.after(move), answer))
    return " ".join(filter(None, sentences)) or translate("Learn", "There is a stronger move here. Look again.")


def _encouragement(exercise: Exercise, answer: LessonAnswer) -> str:
    count = answer.moves_left
    if exercise.goal == Goal.HOLD:
        text = translate("Learn", "You are safe. Moves still to make: {count}.")
    elif exercise.goal != Goal.WIN:
        return translate("Learn", "Good move. Now go on.")
    elif count == 1:
        return translate("Learn", "Now you can win in one move.")
    elif answer.is_slow:
        text = translate("Learn", "There was a quicker way, but you can still win in {count} more moves.", None, count)
    else:
        text = translate("Learn", "The quickest way! You can win in {count} more moves.", None, count)
    return text.format(count=count)


def _lost_result(goal: Goal, end: Game, answer: LessonAnswer) -> str:
    for move in answer.line:
        end = end.after(move)
    if outcome := end.outcome:
        return "" if outcome.winner else reason_text(Ending(None, outcome.reason), end)
    if goal == Goal.HOLD:
        return translate("Learn", "After that move, your opponent can force a win.")
    return translate("Learn", "Now the win is gone: the best defence holds a draw.")
