"""Writing a judgement into a record."""

from collections.abc import Callable

from dama_engine.coach.judge import Judgement
from dama_engine.coach.story import Haul, Story
from dama_engine.pdn import Node

_VERDICT_GLYPHS = range(1, 7)
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def annotate(node: Node, judgement: Judgement, remark: Callable[[Judgement], str]) -> None:
    """Mark a faulty move, say why, and add the better line. Only an earlier mark is replaced; twice adds nothing."""
    if not (judgement.fault and node.parent):
        return
    has_line = any(node.parent.children_by(judgement.best_line[0]))
    was_annotated = has_line and judgement.fault.glyph in node.glyphs and node.comment  # perhaps in another language
    node.glyphs = (judgement.fault.glyph, *(glyph for glyph in node.glyphs if glyph not in _VERDICT_GLYPHS))
    if not was_annotated and (words := remark(judgement)) not in node.comment:
        node.comment = f"{node.comment} {words}".strip()
    branch = node.parent
    for move in judgement.better_line:
        branch = next(branch.children_by(move), None) or branch.add(move)


def english_remark(judgement: Judgement) -> str:
    better, punishment = judgement.better, judgement.punishment
    deeds = _deeds(better)
    remark = f"Better was {judgement.best_line[0]}" + (f", which {deeds}." if deeds else ".")
    if deeds := _deeds(punishment):
        replies = " ".join(map(str, punishment.line[1:]))
        remark = f"{punishment.side.name.title()} {deeds}{replies and ': '}{replies}. {remark}"
    return remark


def _deeds(story: Story) -> str:
    if not story.is_telling:
        return ""
    deeds = [
        f"gives {given}" if (given := _pieces(story.lost)) else "",
        "allows a crowning" if story.lost.crowned else "",
        f"takes {taken}" if (taken := _pieces(story.won)) else "",
        "crowns" if story.won.crowned else "",
        "" if not story.outcome else "wins the game" if story.outcome.winner else "draws",
    ]
    *first, last = filter(None, deeds)
    return f"{', '.join(first)} and {last}" if first else last


def _pieces(haul: Haul) -> str:
    counts = (haul.men, "man", "men"), (haul.kings, "king", "kings")
    return " and ".join(
        f"{_NUMBERS[count - 1] if count <= len(_NUMBERS) else count} {one if count == 1 else many}"
        for count, one, many in counts
        if count
    )
