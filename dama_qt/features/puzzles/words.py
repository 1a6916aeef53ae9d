"""What the Puzzles page says."""

import math
from collections import Counter
from datetime import date
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QDate, QLocale

from dama_engine import Side, square_name
from dama_engine.coach import Goal, Judgement, Puzzle, Theme, shipped_puzzles, story_of
from dama_qt.features.puzzles.attempts import MistakeAttempt, PuzzleAttempt
from dama_qt.features.puzzles.rush import MOST_MISSES, Rush
from dama_qt.features.puzzles.trainer import Trainer
from dama_qt.pages.exercise import Attempt, Phase
from dama_qt.pages.notation import Spelling
from dama_qt.pages.refusals import capture_duty
from dama_qt.pages.story_words import LocalNarrator, story_text
from dama_qt.ui.bidi import isolated

translate = QCoreApplication.translate


class Note(NamedTuple):
    """A paragraph under the verdict."""

    name: str
    text: str


class Message(NamedTuple):
    heading: str
    text: str
    icon: str = ""  # or else the solver's piece


def telling_themes(puzzle: Puzzle) -> list[Theme]:
    """The rarest first, since it says most about the puzzle."""
    return sorted(puzzle.themes, key=_theme_counts().__getitem__)


@cache
def _theme_counts() -> Counter[Theme]:
    return Counter(theme for puzzle in shipped_puzzles() for theme in puzzle.themes)


def day_text(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.LongFormat)


def message(trainer: Trainer, spell: Spelling) -> Message:
    """Of a shipped puzzle, a rush or a mistake."""
    attempt = trainer.attempt
    if attempt is None:
        return _about_rush(trainer.rush.run) if trainer.rush.is_current else _between_rounds(trainer)
    assert isinstance(attempt, PuzzleAttempt | MistakeAttempt)
    if attempt.is_asking:
        return _question(attempt, spell)
    if attempt.is_over:
        return _ending(attempt, spell)
    if attempt.phase == Phase.JUDGING:
        return checking()
    if not (attempt.answer and (judgement := attempt.answer.judgement)):
        return wrong_move()._replace(text="") if trainer.rush.run.is_running else wrong_move()
    if isinstance(attempt, MistakeAttempt) and judgement.move.key == attempt.mistake.played.key:
        return refutation(judgement, spell)._replace(heading=translate("Puzzles", "That was your mistake"))
    return refutation(judgement, spell)


def barred() -> Message:
    text = translate("Puzzles", "This could help you in your online game, so it waits until that is over.")
    return Message(translate("Puzzles", "Off during this game"), text, "online")


def checking() -> Message:
    return Message(translate("Puzzles", "Checking…"), translate("Puzzles", "The engine weighs your move."), "engine")


def refutation(judgement: Judgement, spell: Spelling) -> Message:
    allowed = LocalNarrator(spell).allows(judgement)
    sentences = [allowed or translate("Puzzles", "Another move keeps better chances.")]
    if judgement.replies and not allowed:
        reply = isolated(spell(judgement.game.after(judgement.move), judgement.replies[0]))
        sentences.insert(0, translate("Puzzles", "The best reply is {move}.").format(move=reply))
    return wrong_move()._replace(text=" ".join(sentences))


def right_move() -> Message:
    return Message(translate("Puzzles", "Right move"), translate("Puzzles", "Keep going."), "tick")


def goal_heading(goal: Goal, side: Side) -> str:
    if goal == Goal.SAVE:
        return translate("Puzzles", "Save White") if side == Side.WHITE else translate("Puzzles", "Save Black")
    return translate("Puzzles", "Win with White") if side == Side.WHITE else translate("Puzzles", "Win with Black")


def ending(attempt: Attempt, text: str) -> Message:
    if attempt.phase == Phase.SHOWN:
        return Message(translate("Puzzles", "The solution"), text, "eye")
    heading = translate("Puzzles", "Solved!") if attempt.result else translate("Puzzles", "Solved in the end")
    return Message(heading, text, "tick")


def line_story(attempt: Attempt) -> str:
    """What the moves on the board have won, if anything."""
    moves = attempt.stepper.end.game.moves[attempt.start.game.plies :]
    return story_text(story_of(attempt.start.game, moves, attempt.side, math.inf))


def wrong_move() -> Message:
    return Message(translate("Puzzles", "Not that move"), translate("Puzzles", "Try something else."), "cross")


def _goal(attempt: PuzzleAttempt) -> Message:
    heading = goal_heading(attempt.puzzle.goal, attempt.side)
    is_capture = bool(attempt.right_move(attempt.asked.game).captured)
    if attempt.puzzle.goal == Goal.SAVE:
        if is_capture:
            return Message(heading, translate("Puzzles", "Choose the one capture that does not lose."))
        return Message(heading, translate("Puzzles", "Find the one move that does not lose."))
    if is_capture:
        return Message(heading, translate("Puzzles", "Choose the capture that wins."))
    if attempt.puzzle.solver_moves == 1:
        return Message(heading, translate("Puzzles", "Find the move that wins."))
    return Message(heading, translate("Puzzles", "Find the moves that win."))


def _question(attempt: PuzzleAttempt | MistakeAttempt, spell: Spelling) -> Message:
    heading, icon = translate("Puzzles", "Your turn"), ""
    if isinstance(attempt, MistakeAttempt):
        if attempt.side == Side.WHITE:
            text = translate("Puzzles", "In the game White played {move}. Find a better move.")
        else:
            text = translate("Puzzles", "In the game Black played {move}. Find a better move.")
        text = text.format(move=isolated(spell(attempt.start.game, attempt.mistake.played)))
    elif attempt.phase == Phase.RIGHT:
        heading, text, icon = right_move()
    elif attempt.phase == Phase.AGAIN:
        heading, text, icon = wrong_move()._replace(text=_goal(attempt).text)
    else:
        heading, text, icon = _goal(attempt)
    return with_help(attempt, Message(heading, text, icon), spell)


def with_help(attempt: Attempt, question: Message, spell: Spelling) -> Message:
    """A hint, a duty to capture or the way back to the latest move takes the question's place."""
    heading, text, icon = question
    if not (attempt.takes_moves or attempt.stepper.is_playing):
        text = translate("Puzzles", "This is an earlier position. Go to the latest move (End) to play.")
    elif move := attempt.hinted:
        heading, icon = translate("Puzzles", "Hint"), "hint"
        piece = translate("Puzzles", "Move the piece on {square}.").format(square=isolated(square_name(move.start)))
        route = translate("Puzzles", "Play {move}.").format(move=isolated(spell(attempt.asked.game, move)))
        text = piece if attempt.hints == 1 else route
    elif attempt.takes_moves and attempt.phase == Phase.RIGHT:
        position = attempt.asked.game.position
        if (moves := position.legal_moves())[0].captured:
            text = capture_duty(position, moves)
    return Message(heading, text, icon)


def _ending(attempt: PuzzleAttempt | MistakeAttempt, spell: Spelling) -> Message:
    assert attempt.answer
    if attempt.answer.advice:
        text = LocalNarrator(spell).reason(attempt.answer.advice)
    elif isinstance(attempt, PuzzleAttempt) and attempt.puzzle.goal == Goal.SAVE:
        text = translate("Puzzles", "That saves the game.")
    else:
        text = line_story(attempt) or translate("Puzzles", "From here the game is won.")
    if attempt.phase == Phase.SHOWN or not isinstance(attempt, MistakeAttempt):
        return ending(attempt, text)
    if attempt.answer.judgement is None:
        heading = translate("Puzzles", "Best move!")
    else:
        heading = translate("Puzzles", "Good move!")
        best = isolated(spell(attempt.asked.game, attempt.mistake.best_line[0]))
        text += " " + translate("Puzzles", "It is about as good as the engine's {move}.").format(move=best)
    return Message(heading, text, "tick")


def _about_rush(rush: Rush) -> Message:
    if not rush.is_over:
        text = translate("Puzzles", "Solve as many as you can in three minutes. Three misses end the run.")
        return Message(translate("Puzzles", "Beat the clock"), text, "stopwatch")
    text = translate("Puzzles", "You solved %n puzzle(s).", "", rush.score)
    if rush.score > rush.earlier_best:
        return Message(translate("Puzzles", "A new best!"), text, "tick")
    if rush.misses == MOST_MISSES:
        return Message(translate("Puzzles", "Three misses"), text, "stopwatch")
    heading = translate("Puzzles", "The run is over") if rush.seconds_left else translate("Puzzles", "Time is up")
    return Message(heading, text, "stopwatch")


def _between_rounds(trainer: Trainer) -> Message:
    if not trainer.mistakes.is_current:
        text = translate("Puzzles", "No puzzle fits. Try a wider choice.")
        return Message(translate("Puzzles", "No puzzles"), text, "puzzle")
    if trainer.is_barred:
        text = translate("Puzzles", "The engine judges your mistakes, so they wait until the online game is over.")
        return Message(translate("Puzzles", "Off during this game"), text, "online")
    if results := trainer.mistakes.round.results:
        text = translate("Puzzles", "Right at the first try: {right} of {all}.")
        if not any(results):
            text = translate("Puzzles", "That was hard. Here is what the engine would have played.")
        sign = "tick" if all(results) else "again"
        return Message(translate("Puzzles", "All done"), text.format(right=sum(results), all=len(results)), sign)
    if cards := trainer.mistakes.kept.cards():
        text = translate("Puzzles", "The next one comes back on {date}.").format(date=day_text(cards[0].due))
        return Message(translate("Puzzles", "Nothing is due"), text, "calendar")
    text = translate("Puzzles", "Review a game, and your mistakes in it come back here as puzzles.")
    return Message(translate("Puzzles", "No mistakes yet"), text, "review")
