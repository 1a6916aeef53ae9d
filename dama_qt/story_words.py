"""What a line proves, in the player's language."""

from PySide6.QtCore import QCoreApplication

from dama_engine import Side
from dama_engine._coach.story import Haul, Story
from dama_qt.wording import number_word

translate = QCoreApplication.translate


def story_text(story: Story) -> str:
    """One sentence about `story.side`, or "" unless the line gains material, wins or draws."""
    outcome = story.outcome
    if (outcome.winner == story.side.opponent) if outcome else story.gain <= 0:
        return ""
    deeds = []
    if given := _pieces(story.lost):
        deeds.append(translate("Story", "gives {pieces}", "a deed").format(pieces=given))
    if story.lost.crowned:
        deeds.append(_crownings_allowed(story.lost.crowned))
    if taken := _pieces(story.won):
        deeds.append(translate("Story", "takes {pieces}", "a deed").format(pieces=taken))
    if story.won.crowned:
        deeds.append(_crownings(story.won.crowned))
    if outcome and outcome.winner is None:
        deeds.append(translate("Story", "draws the game", "a deed"))
    elif outcome:
        deeds.append(translate("Story", "wins the game", "a deed"))
    if story.side == Side.WHITE:
        return translate("Story", "White {deeds}.", "a list of deeds").format(deeds=_listed(deeds))
    return translate("Story", "Black {deeds}.", "a list of deeds").format(deeds=_listed(deeds))


def _listed(deeds: list[str]) -> str:
    text, *rest = deeds
    for deed in rest[:-1]:
        text = translate("Story", "{deeds}, {next}", "the middle of a list of deeds").format(deeds=text, next=deed)
    if not rest:
        return text
    return translate("Story", "{deeds} and {last}", "the end of a list of deeds").format(deeds=text, last=rest[-1])


def _pieces(haul: Haul) -> str:
    if haul.men and haul.kings:
        both = translate("Story", "{men} plus {kings}", "what is given or taken")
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
