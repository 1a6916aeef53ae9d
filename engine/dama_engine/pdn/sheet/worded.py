"""Rows that wrap their moves in words: `1. White plays a3-a4, Black plays h6-h5`.

A remark can look the same, so such a row counts only where its number is the game's next.
"""

import re

from dama_engine.pdn.sheet.numbering import is_opening_reply
from dama_engine.pdn.sheet.rows import Ply, Row
from dama_engine.pdn.spelling import fold

_MOVE = r"[a-h][1-8](?:[-x][a-h][1-8])++"
_WORDS = rf"(?:(?!{_MOVE})\D){{0,40}}+"
_ROW = re.compile(rf"\D{{0,30}}?(\d{{1,3}})[.):]{_WORDS}({_MOVE})(?:{_WORDS}({_MOVE}))?({_WORDS})")


class WordedRows:
    def __init__(self) -> None:
        self._usual: set[str] = set()  # the words of the game's first row, which say nothing when they come again

    def plies(self, row: Row, next_number: int) -> list[Ply]:
        found = _ROW.fullmatch(fold(row.text[:200]))
        if not found:
            return []
        number = int(found[1])
        plies = [Ply(move, row.at) for move in found.group(2, 3) if move]
        words = set(re.findall(r"[^\W\d]{2,}", re.sub(_MOVE, " ", found[0])))
        is_usual = words <= self._usual
        is_pair = len(plies) == 2 and not re.search(r"\w", found[4]) and plies[0].text[:2] != plies[1].text[:2]
        is_opening = number == 1 and len(plies) == 2 and is_opening_reply(plies[1])
        is_first = is_opening and (is_pair or is_usual or not next_number)
        if not is_first and not (number == next_number and (is_usual or is_pair)):
            return []
        plies[0].number = number
        if not is_usual or re.search("[!?]", row.text):
            plies[-1].notes.append(row.text.strip())
        if is_first:
            self._usual = words
        return plies
