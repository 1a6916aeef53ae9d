"""What the Puzzles page says."""

import math
from datetime import date
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QDate, QLocale

from dama_engine import Side, square_name
from dama_engine.coach import Theme, story_of
from dama_qt.features.puzzles.attempts import MistakeAttempt, PuzzleAttempt
from dama_qt.features.puzzles.trainer import Mode, Trainer
from dama_qt.pages.exercise import Phase
from dama_qt.pages.notation import Spelling
from dama_qt.pages.refusals import capture_duty
from dama_qt.pages.story_words import LocalNarrator, story_text
from dama_qt.ui.bidi import isolated

translate = QCoreApplication.translate


class Message(NamedTuple):
    heading: str
    text: str
    icon: str = ""  # or else the solver's piece


def theme_words(theme: Theme) -> tuple[str, str]:
    """The name, and what it means."""
    names = {
        Theme.SACRIFICE: translate("Puzzles", "Sacrifice"),
        Theme.LONGEST_CAPTURE: translate("Puzzles", "Longest-capture trap"),
        Theme.BREAKTHROUGH: translate("Puzzles", "Breakthrough"),
        Theme.KING_HUNT: translate("Puzzles", "King hunt"),
        Theme.ENDGAME: translate("Puzzles", "Endgame"),
        Theme.CAPTURE_CHOICE: translate("Puzzles", "Choose the capture"),
        Theme.DOUBLE_ATTACK: translate("Puzzles", "Double attack"),
        Theme.TWO_FOR_ONE: translate("Puzzles", "Give one, take two"),
        Theme.QUIET_MOVE: translate("Puzzles", "Quiet move"),
        Theme.FREE_MOVE: translate("Puzzles", "Free move"),
        Theme.SWEEP: translate("Puzzles", "Big capture"),
        Theme.KING_STRIKE: translate("Puzzles", "Crown and strike"),
        Theme.LONG_COMBINATION: translate("Puzzles", "Long combination"),
        Theme.DEFENCE: translate("Puzzles", "Stop the threat"),
        Theme.DRAW: translate("Puzzles", "Hold the draw"),
    }
    meanings = {
        Theme.SACRIFICE: translate("Puzzles", "Give pieces away, for something worth more."),
        Theme.LONGEST_CAPTURE: translate("Puzzles", "The duty to take the most pieces leads the opponent astray."),
        Theme.BREAKTHROUGH: translate("Puzzles", "A man gets through to the far row and is crowned."),
        Theme.KING_HUNT: translate("Puzzles", "An enemy king is lured or trapped, and taken."),
        Theme.ENDGAME: translate("Puzzles", "Few pieces are left, and each move counts."),
        Theme.CAPTURE_CHOICE: translate("Puzzles", "There is more than one way to take, and only one is right."),
        Theme.DOUBLE_ATTACK: translate("Puzzles", "One move attacks two pieces, and only one can get away."),
        Theme.TWO_FOR_ONE: translate("Puzzles", "Give one piece, and take two with the next move."),
        Theme.QUIET_MOVE: translate("Puzzles", "The first move gives nothing and takes nothing."),
        Theme.FREE_MOVE: translate("Puzzles", "The opponent has to take anyway, which leaves you a move to spend."),
        Theme.SWEEP: translate("Puzzles", "One move takes four pieces or more."),
        Theme.KING_STRIKE: translate("Puzzles", "A man is crowned, and the new king goes on to capture."),
        Theme.LONG_COMBINATION: translate("Puzzles", "It takes five moves or more, and each must be right."),
        Theme.DEFENCE: translate("Puzzles", "The opponent threatens to win, and one move alone stops it."),
        Theme.DRAW: translate("Puzzles", "The ending looks lost, but one way leads to a draw."),
    }
    return names[theme], meanings[theme]


def day_text(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.LongFormat)


def message(trainer: Trainer, spell: Spelling) -> Message:
    attempt = trainer.attempt
    if attempt is None:
        return _between_rounds(trainer)
    if attempt.is_asking:
        return _question(attempt, spell)
    if attempt.is_over:
        return _ending(attempt, spell)
    if attempt.phase == Phase.JUDGING:
        return Message(
            translate("Puzzles", "Checking…"), translate("Puzzles", "The engine weighs your move."), "engine"
        )
    if not (attempt.answer and (judgement := attempt.answer.judgement)):
        return _wrong_move()
    heading = _wrong_move().heading
    if isinstance(attempt, MistakeAttempt) and judgement.move.key == attempt.mistake.played.key:
        heading = translate("Puzzles", "That was your mistake")
    allowed = LocalNarrator(spell).allows(judgement)
    sentences = [allowed or translate("Puzzles", "Another move keeps better chances.")]
    if judgement.replies and not allowed:
        reply = isolated(spell(judgement.game.after(judgement.move), judgement.replies[0]))
        sentences.insert(0, translate("Puzzles", "The best reply is {move}.").format(move=reply))
    return Message(heading, " ".join(sentences), "cross")


def _wrong_move() -> Message:
    return Message(translate("Puzzles", "Not that move"), translate("Puzzles", "Try something else."), "cross")


def _question(attempt: PuzzleAttempt | MistakeAttempt, spell: Spelling) -> Message:
    heading, icon = translate("Puzzles", "Your turn"), ""
    if isinstance(attempt, MistakeAttempt):
        if attempt.side == Side.WHITE:
            text = translate("Puzzles", "In the game White played {move}. Find a better move.")
        else:
            text = translate("Puzzles", "In the game Black played {move}. Find a better move.")
        text = text.format(move=isolated(spell(attempt.start.game, attempt.mistake.played)))
    elif attempt.phase == Phase.RIGHT:
        heading, text, icon = translate("Puzzles", "Right move"), translate("Puzzles", "Keep going."), "tick"
    elif attempt.phase == Phase.AGAIN:
        heading, text, icon = _wrong_move()
    elif attempt.side == Side.WHITE:
        text = translate("Puzzles", "Find the winning line for White.")
    else:
        text = translate("Puzzles", "Find the winning line for Black.")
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
    else:
        moves = attempt.stepper.end.game.moves[attempt.start.game.plies :]
        text = story_text(story_of(attempt.start.game, moves, attempt.side, math.inf))
        text = text or translate("Puzzles", "Step through the line with the arrow keys.")
    if attempt.phase == Phase.SHOWN:
        return Message(translate("Puzzles", "The solution"), text, "eye")
    if not isinstance(attempt, MistakeAttempt):
        heading = translate("Puzzles", "Solved!") if attempt.result else translate("Puzzles", "Solved in the end")
    elif attempt.answer.judgement is None:
        heading = translate("Puzzles", "Best move!")
    else:
        heading = translate("Puzzles", "Good move!")
        best = isolated(spell(attempt.asked.game, attempt.mistake.best_line[0]))
        text += " " + translate("Puzzles", "It is about as good as the engine's {move}.").format(move=best)
    return Message(heading, text, "tick")


def _between_rounds(trainer: Trainer) -> Message:
    if trainer.mode != Mode.MISTAKES:
        text = translate("Puzzles", "No puzzle has this theme. Choose another.")
        return Message(translate("Puzzles", "No puzzles"), text, "puzzle")
    if trainer.is_barred:
        text = translate("Puzzles", "The engine judges your mistakes, so they wait until the online game is over.")
        return Message(translate("Puzzles", "Off during this game"), text, "online")
    if results := trainer.round.results:
        text = translate("Puzzles", "Right at the first try: {right} of {all}.")
        if not any(results):
            text = translate("Puzzles", "That was hard. Here is what the engine would have played.")
        sign = "tick" if all(results) else "again"
        return Message(translate("Puzzles", "All done"), text.format(right=sum(results), all=len(results)), sign)
    if cards := trainer.mistakes.cards():
        text = translate("Puzzles", "The next one comes back on {date}.").format(date=day_text(cards[0].due))
        return Message(translate("Puzzles", "Nothing is due"), text, "calendar")
    text = translate("Puzzles", "Review a game, and your mistakes in it come back here as puzzles.")
    return Message(translate("Puzzles", "No mistakes yet"), text, "review")
