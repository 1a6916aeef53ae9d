"""What a line proves, in the player's language."""

from PySide6.QtCore import QCoreApplication

from dama_engine import Side
from dama_engine.coach.story import Haul, Story
from dama_qt.wording import number_word

translate = QCoreApplication.translate

_MOST_DEEDS = 3  # in a sentence with both costs and gains


def story_text(story: Story) -> str:
    """What `story.side` gives and gets, or "" unless the line gains material, wins or draws."""
    outcome, lost, won = story.outcome, story.lost, story.won
    if not story.is_telling or (outcome and outcome.winner == story.side.opponent):
        return ""
    costs, gains = [], []
    if given := _pieces(lost):
        costs.append(translate("Story", "gives {pieces}", "a deed").format(pieces=given))
    if lost.crowned:
        costs.append(_crownings_allowed(lost.crowned))
    if taken := _pieces(won):
        gains.append(translate("Story", "takes {pieces}", "a deed").format(pieces=taken))
    if won.crowned:
        gains.append(_crownings(won.crowned))
    if outcome and outcome.winner is None:
        gains.append(translate("Story", "draws the game", "a deed"))
    elif outcome:
        gains.append(translate("Story", "wins the game", "a deed"))
    if story.side == Side.WHITE:
        first = translate("Story", "White {deeds}.", "a list of deeds")
        second = translate("Story", "In return, White {deeds}.", "a list of deeds")
    else:
        first = translate("Story", "Black {deeds}.", "a list of deeds")
        second = translate("Story", "In return, Black {deeds}.", "a list of deeds")
    if costs and (len(costs + gains) > _MOST_DEEDS or _is_mixed(lost) or _is_mixed(won)):
        return f"{first.format(deeds=_listed(costs, lost))} {second.format(deeds=_listed(gains, won))}"
    return first.format(deeds=_listed(costs + gains, won))


def _listed(deeds: list[str], haul: Haul) -> str:
    text, *rest = deeds
    for deed in rest[:-1]:
        text = translate("Story", "{deeds}, {next}", "the middle of a list of deeds").format(deeds=text, next=deed)
    if not rest:
        return text
    if _is_mixed(haul):
        end = translate("Story", "{deeds}, and {last}", "the end of a list of deeds that has an 'and' already")
    else:
        end = translate("Story", "{deeds} and {last}", "the end of a list of deeds")
    return end.format(deeds=text, last=rest[-1])


def _is_mixed(haul: Haul) -> bool:
    return bool(haul.men and haul.kings)


def _pieces(haul: Haul) -> str:
    if _is_mixed(haul):
        both = translate("Story", "{men} and {kings}", "what is given or taken")
        return both.format(men=_men(haul.men), kings=_kings(haul.kings))
    return _men(haul.men) if haul.men else _kings(haul.kings) if haul.kings else ""


def _men(count: int) -> str:
    if count == 1:
        return translate("Story", "one man", "what is given or taken")
    return translate("Story", "{count} men", "what is given or taken", count).format(count=number_word(count))


def _kings(count: int) -> str:
    if count == 1:
        return translate("Story", "one king", "what is given or taken")
    return translate("Story", "{count} kings", "what is given or taken", count).format(count=number_word(count))


def _crownings(count: int) -> str:
    if count == 1:
        return translate("Story", "crowns", "a deed: makes one man a king")
    return translate("Story", "crowns {count} men", "a deed", count).format(count=number_word(count))


def _crownings_allowed(count: int) -> str:
    if count == 1:
        return translate("Story", "allows a crowning", "a deed: lets the opponent make one king")
    return translate("Story", "allows {count} crownings", "a deed", count).format(count=number_word(count))
