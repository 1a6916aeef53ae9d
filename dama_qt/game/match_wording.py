"""Odds and the score of a match, in the player's language. Each text is empty where there is nothing to say."""

from PySide6.QtCore import QCoreApplication

from dama_engine import Side
from dama_qt.game.setup import Ending, Setup
from dama_qt.game.wording import person_name
from dama_qt.ui.wording import points_text

translate = QCoreApplication.translate


def men_off_text(count: int) -> str:
    if count == 1:
        return translate("MatchWording", "1 man off")
    return translate("MatchWording", "%n men off", None, count) if count else ""


def first_to_text(points: int) -> str:
    return translate("MatchWording", "First to {points}").format(points=points) if points else ""


def points_label(setup: Setup, ending: Ending | None, side: Side) -> str:
    """One player's score, which says what it is."""
    score = setup.score_after(ending)
    if setup.match:
        text = translate("MatchWording", "Points: {points} of {target}")
        return text.format(points=points_text(score[side]), target=setup.match.first_to)
    return translate("MatchWording", "Points: {points}").format(points=points_text(score[side])) if any(score) else ""


def standing_text(setup: Setup, ending: Ending | None, own_side: Side | None) -> str:
    """Who leads the match, or has won it."""
    score = setup.score_after(ending)
    if not setup.match and not any(setup.score):
        return ""
    leader = Side.WHITE if score[Side.WHITE] >= score[Side.BLACK] else Side.BLACK
    if score[Side.WHITE] == score[Side.BLACK]:
        text = translate("MatchWording", "The match is level at {more}–{less}.")
    elif setup.match_winner(ending) is None:
        if leader == own_side:
            text = translate("MatchWording", "You lead the match {more}–{less}.")
        else:
            text = translate("MatchWording", "{name} leads the match {more}–{less}.")
    elif leader == own_side:
        text = translate("MatchWording", "You win the match {more}–{less}!")
    else:
        text = translate("MatchWording", "{name} wins the match {more}–{less}!")
    more, less = points_text(score[leader]), points_text(score[leader.opponent])
    return text.format(name=person_name(setup.seats, leader), more=more, less=less)


def rematch_text(setup: Setup, ending: Ending | None) -> str:
    """For the button that starts another game between the same two."""
    if not setup.match:
        return translate("MatchWording", "Rematch")
    if setup.match_winner(ending) is None:
        return translate("MatchWording", "Next game")
    return translate("MatchWording", "New match")
