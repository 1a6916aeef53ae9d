"""What is said of a checked problem. It claims no more than the check did."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from dama_engine import Game, Move, Side
from dama_engine.coach import Goal, ProblemCheck, Solutions, Way
from dama_qt.game.setup import Ending
from dama_qt.game.wording import reason_text

translate = QCoreApplication.translate

Naming = Callable[[int, Move], str]  # of a move, with its number, given the ply at which it is made


class Row(NamedTuple):
    """A line that can be shown on the board."""

    title: str
    note: str
    way: Way


def task_text(side: Side, goal: Goal) -> str:
    if goal is Goal.SAVE:
        if side == Side.WHITE:
            return translate("Problem", "White to move and hold")
        return translate("Problem", "Black to move and hold")
    if side == Side.WHITE:
        return translate("Problem", "White to play and win")
    return translate("Problem", "Black to play and win")


def search_text(goal: Goal) -> str:
    if goal is Goal.SAVE:
        return translate("Problem", "Dama looks for the moves that hold the game.")
    return translate("Problem", "Dama looks for a win, and for a second way at every move.")


def verdict_texts(check: ProblemCheck, game: Game, goal: Goal, name: Naming, *, has_line: bool) -> tuple[str, str]:
    """A headline, and the sentences under it."""
    if outcome := Game(game.position, game.rules).outcome:
        reason = reason_text(Ending(outcome.winner, outcome.reason), game)
        return translate("Problem", "The game is already over"), reason
    is_save = goal is Goal.SAVE
    headline, *sentences = _verdict(check, name, is_save=is_save)
    if check.line and not is_save:
        sentences.append(_ground(is_proven=check.is_proven))
    if flaw := check.flaw:
        fails = translate("Problem", "The written line fails at {move}").format(move=name(flaw.ply, flaw.move))
        if check.line:
            right = (
                translate("Problem", "{move} holds there.") if is_save else translate("Problem", "{move} wins there.")
            )
            sentences.insert(0, right.format(move=name(flaw.ply, check.line[flaw.ply])))
        headline = fails
    elif has_line and check.line:
        holds, wins = translate("Problem", "The written line holds."), translate("Problem", "The written line wins.")
        sentences.insert(0, holds if is_save else wins)
    return headline, "\n".join(sentences)  # a move's number after a full stop is hard to read


def rows(check: ProblemCheck, goal: Goal, name: Naming) -> list[Row]:
    def row(title: str, note: str, way: Way) -> Row:
        return Row(title.format(move=name(way.ply, way.move)), note, way)

    found = []
    if flaw := check.flaw:
        note = translate("Problem", "Against this defence Dama finds no win.")
        note = translate("Problem", "Against this reply Dama finds no defence.") if goal is Goal.SAVE else note
        found.append(row(translate("Problem", "Why {move} fails"), note, flaw))
    if check.line:
        found.append(row(translate("Problem", "Solution: {move}"), "", Way(0, check.line)))
    if goal is Goal.SAVE:
        return found + [row(translate("Problem", "Also holds: {move}"), "", way) for way in check.others]
    found += [row(translate("Problem", "Also wins: {move}"), _other_note(way), way) for way in check.others]
    note = translate("Problem", "It keeps the better game, but Dama finds no win.")
    return found + [row(translate("Problem", "Comes close: {move}"), note, way) for way in check.near_misses]


def _verdict(check: ProblemCheck, name: Naming, *, is_save: bool) -> tuple[str, str]:
    if is_save and check.verdict is Solutions.UNIQUE:
        return translate("Problem", "One solution"), translate("Problem", "At each turn Dama finds one saving move.")
    if is_save and check.verdict is Solutions.NONE:
        return translate("Problem", "No defence found"), translate("Problem", "Dama finds no move that holds the game.")
    if check.verdict is Solutions.UNIQUE:
        return translate("Problem", "One solution"), translate("Problem", "At each turn Dama finds one winning move.")
    if check.verdict is Solutions.UNDECIDED:
        return translate("Problem", "No answer yet"), translate("Problem", "There was no time to test every move.")
    if check.verdict is Solutions.NONE:
        if check.is_exhaustive:
            return translate("Problem", "No win"), translate("Problem", "Against the best defence no move wins.")
        text = translate("Problem", "Dama finds no forced win and no decisive lead. A very deep one may take longer.")
        return translate("Problem", "No win found"), text
    real = [way for way in check.others if not (way.is_other_landing and way.ply == len(check.line) - 1)]
    if not real:
        text = translate("Problem", "The last capture can end on more than one square.")
        return translate("Problem", "One solution, but for the last square"), text
    ply = real[0].ply
    text = translate("Problem", "Besides {move}, {other} wins too.")
    text = translate("Problem", "Besides {move}, {other} holds too.") if is_save else text
    text = text.format(move=name(ply, check.line[ply]), other=name(ply, real[0].move))
    return translate("Problem", "More than one solution"), text


def _ground(*, is_proven: bool) -> str:
    if is_proven:
        return translate("Problem", "The win is proven to the end of the game.")
    return translate("Problem", "The win is by a decisive lead, and is not proven to the end.")


def _other_note(way: Way) -> str:
    kind = ""
    if way.is_other_landing:
        kind = translate("Problem", "The same capture ends on another square.")
    elif way.rejoins:
        kind = translate("Problem", "It joins the solution later on.")
    elif way.is_slower:
        kind = translate("Problem", "It takes longer.")
    return f"{kind} {_ground(is_proven=way.is_proven)}".strip()
