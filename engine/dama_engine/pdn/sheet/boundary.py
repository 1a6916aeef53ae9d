"""Which of the lines between two games end the first, and which begin the second.

Every place to cut them gets a cost, and the cheapest is taken.
"""

from collections.abc import Iterable, Mapping, Sequence

from dama_engine.pdn.sheet.headings import Heading

_CONTRADICTION = 100  # a game would have two results, dates or players of one colour
_AGAINST_HABIT = 20  # the sheet has such a line on the other side of its moves
_INSIDE_PARAGRAPH = 15  # the cut is not at a blank line, though there is one
_UNUSUAL = 3  # a result above the moves, or a title below them

Habit = set[tuple[str, str]]


def habit(headings: Iterable[Heading]) -> Habit:
    """The kinds of line among these: each form with each tag that it gives."""
    return {
        (heading.form, tag)
        for heading in headings
        for tag in [*heading.tags, *(["Result"] if heading.verdicts else [])] or [""] * (heading.form == "title")
    }


def cut(lines: Sequence[Heading], tags: Mapping[str, str], above: Habit, below: Habit) -> int:
    """How many lines end the first game, which has these tags and `above` them; `below` ends the whole sheet."""
    facts = [line.facts(tags.get("White", ""), tags.get("Black", "")) for line in lines]
    in_first, in_second = [0], [0]
    known = dict(tags)
    first_blank = next((index for index, line in enumerate(lines) if line.form == "blank"), 0)
    for index, (line, told) in enumerate(zip(lines, facts, strict=True)):
        kinds = habit([line])
        if index < first_blank and line.form == "result":
            told = {}  # it plainly ends the first game, which gets a message if it has another result
        cost = _AGAINST_HABIT if kinds & above else _UNUSUAL if kinds and not _is_result(kinds) else 0
        in_first.append(in_first[-1] + cost + _learn(known, told))
    known = {}
    for line, told in zip(reversed(lines), reversed(facts), strict=True):
        kinds = habit([line])
        cost = _AGAINST_HABIT if kinds & below and not kinds & above else _UNUSUAL if _is_result(kinds) else 0
        in_second.append(in_second[-1] + cost + _learn(known, told))
    blanks = {place for index, line in enumerate(lines) if line.form == "blank" for place in (index, index + 1)}

    def total(place: int) -> int:
        layout = _INSIDE_PARAGRAPH if blanks and place not in blanks else 0
        return in_first[place] + in_second[len(lines) - place] + layout

    return min(range(len(lines) + 1), key=total)


def _is_result(kinds: Habit) -> bool:
    return {tag for _, tag in kinds} == {"Result"}


def _learn(known: dict[str, str], facts: Mapping[str, str]) -> int:
    return _CONTRADICTION * sum(known.setdefault(tag, value) != value for tag, value in facts.items())
