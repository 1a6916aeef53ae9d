"""One game in two forms, as before and after an edit. A crosstable must not count both."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from dama_engine.pdn import MainLine, read_main_lines

_PAIRING_TAG = re.compile(rb'\[(White|Black|Event|Round|Date) "([^\r\n]*)"\]')
_MOST_COMPARED = 10  # games with one pairing, for each that comes


def other_versions(stored: Sequence[bytes], coming: Sequence[bytes]) -> Iterator[tuple[bytes, bytes]]:
    """Each coming game that is another form of a stored one, and that one. A stored game is given once at most."""
    if not stored:
        return
    shared = set(coming).intersection(stored)
    by_pairing: dict[int | None, list[bytes]] = defaultdict(list)
    for text in stored:
        if text not in shared:
            by_pairing[_pairing(text)].append(text)
    by_pairing.pop(None, None)
    for text in dict.fromkeys(coming):
        if text not in shared and (candidates := by_pairing.get(_pairing(text))):
            game = main_line(text)
            if old := next((each for each in candidates[:_MOST_COMPARED] if _is_same(main_line(each), game)), None):
                candidates.remove(old)
                yield text, old


def main_line(text: bytes) -> MainLine:
    return next(read_main_lines(text))


def _pairing(text: bytes) -> int | None:
    """None unless both players are named."""
    tags = {name: value for name, value in _PAIRING_TAG.findall(text) if value.strip(b"?.- ")}
    return hash(frozenset(tags.items())) if b"White" in tags and b"Black" in tags else None


def _is_same(one: MainLine, other: MainLine) -> bool:
    """Of two with one pairing. A correction may change any move, so there the result has to tell."""
    if bool(one.error) != bool(other.error):
        return one.result == other.result
    return not one.error and one.moves == other.moves
