"""The marks of Dama's first release, which signed none: they are known by their exact wording."""

import re
from typing import TYPE_CHECKING

from dama_engine.coach.chances import Fault, fault_of

if TYPE_CHECKING:
    from dama_engine.pdn import Node

_MOVE = r"[a-h][1-8](?:[-x][a-h][1-8])+"
_BEST = rf"(?P<best>{_MOVE})"
_DEEDS = r"(?:gives|allows|takes|crowns|wins|draws)[a-z0-9, ]{0,150}"
_BY_THE_COMMAND = rf"(?:(?:White|Black) {_DEEDS}(?::(?: {_MOVE})+)?\. )?Better was {_BEST}(?:, which {_DEEDS})?\."


def _by_the_app(fall: str, opening: str, sequel: str, better: str) -> str:
    story = rf"(?: (?:{opening})[^.]{{1,200}}\.(?: {sequel}[^.]{{1,200}}\.)?)"
    return rf"{fall.format('(?P<before>[0-9]{1,3})', '(?P<after>[0-9]{1,3})')}\.{story}? {better}(?:\.|:{story})"


_BY_THE_APP = (
    _by_the_app(
        "(?:White|Black)'s chances fall from {}% to {}%", "White |Black |The move ", "In return", f"Better was {_BEST}"
    ),
    _by_the_app(
        "(?:Beyazın|Siyahın) şansı %{} iken %{} oluyor",
        "Beyaz,|Siyah,|Bu hamle",
        "Karşılığında",
        f"{_BEST} daha iyiydi",
    ),
    _by_the_app(
        "تهبط فرص (?:الأبيض|الأسود) من \u2066{}%\u2069 إلى \u2066{}%\u2069",
        "الأبيض|الأسود|تنهي هذه",
        "وفي المقابل",
        f"كان الأفضل \u2066?{_BEST}\u2069?",
    ),
)


def remove_unsigned_mark(node: "Node", *, has_accuracy: bool) -> None:
    """The remark and its glyph. The variation stays: it may have begun as the player's own.

    The command's remark can be as plain as a player's, so it counts only in a game with the command's accuracy tags.
    """
    assert node.parent
    variations = {str(sibling.move) for sibling in node.parent.children if sibling is not node}
    if not (node.comment and variations):
        return
    for pattern in *_BY_THE_APP, *[_BY_THE_COMMAND] * has_accuracy:
        if (remark := re.search(pattern, node.comment)) and remark["best"] in variations:
            node.comment = (node.comment[: remark.start()].rstrip() + node.comment[remark.end() :]).strip()
            glyphs = {fault.glyph for fault in _faults_told(remark) if fault}
            node.glyphs = tuple(glyph for glyph in node.glyphs if glyph not in glyphs)


def _faults_told(remark: re.Match[str]) -> list[Fault | None]:
    if "before" not in remark.groupdict():
        return list(Fault)
    drop = int(remark["before"]) - int(remark["after"])
    return [fault_of(drop - 1), fault_of(drop + 1)]  # the chances are rounded
