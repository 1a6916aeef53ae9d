"""One game in two forms, as before and after an edit. A crosstable must not count both.

Nothing in a PDN file names a game for good, and two people may play several on one day. So the tags only find the
candidates, and the moves decide.
"""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher

from dama_engine.mending import read_written
from dama_engine.pdn import MainLine, Record, read_main_lines
from dama_qt.document.collection_text import steps_in, text_of
from dama_qt.document.game_files import sound_game

_PAIRING_TAG = re.compile(rb'\[(White|Black|Event|Round|Date|FEN) "([^\r\n]*)"\]')
_MOST_COMPARED = 10  # stored games, for each that comes
_TELLING_PLIES = 20  # shorter games are often alike by chance
_SLIPS, _PLIES_TO_A_SLIP = 2, 10  # the plies that may differ in any game, and in a long one
_UNKNOWN = "?.-* "


def other_versions(stored: Sequence[bytes], coming: Sequence[bytes]) -> Iterator[tuple[bytes, bytes]]:
    """Each coming game that is another form of a stored one, and that one. A stored game is given once at most."""
    paired = set(coming).intersection(stored)
    unpaired = [text for text in dict.fromkeys(coming) if text not in paired] if stored else []
    for mark, is_same in (_pairing_mark, _is_same_game), (_moves_mark, _differs_in_one_tag):
        by_mark: dict[int | None, list[bytes]] = defaultdict(list)
        for text in stored if unpaired else ():
            if text not in paired:
                by_mark[mark(text)].append(text)
        by_mark.pop(None, None)
        for text in unpaired if by_mark else ():
            candidates = by_mark.get(mark(text), [])
            if old := next((each for each in candidates[:_MOST_COMPARED] if is_same(each, text)), None):
                candidates.remove(old)
                paired.update((text, old))
                yield text, old
        unpaired = [text for text in unpaired if text not in paired]


def updated(stored: bytes, coming: bytes) -> bytes:
    """What to keep of two forms. The coming one's facts win, but what it merely lacks stays: notes, tags, a result."""
    old, new = main_line(stored), main_line(coming)
    if old.error or new.error:
        return coming if old.error else stored
    if not old.moves.startswith(new.moves):
        return coming
    if not _has_notes(coming) and _known(new.tags).items() <= old.tags.items() and new.result in ("*", old.result):
        return stored  # as below, but without reading the notes
    record, other = sound_game(stored), sound_game(coming)
    if not (record and other and _notes(other) <= _notes(record)):
        return coming
    if (tags := _known(other.tags)).items() <= record.tags.items():
        return stored
    record.tags.update(tags)
    return text_of(record)


def main_line(text: bytes) -> MainLine:
    return next(read_main_lines(text))


def _pairing(text: bytes) -> dict[bytes, bytes]:
    return {name: value for name, value in _PAIRING_TAG.findall(text) if value.strip(_UNKNOWN.encode())}


def _pairing_mark(text: bytes) -> int | None:
    """None unless it has both players, or a position."""
    tags = _pairing(text)
    return hash(frozenset(tags.items())) if b"FEN" in tags or tags.keys() >= {b"White", b"Black"} else None


def _moves_mark(text: bytes) -> int | None:
    return hash(tuple(steps)) if len(steps := steps_in(text)) >= _TELLING_PLIES else None


def _is_same_game(one: bytes, other: bytes) -> bool:
    """Of two with one pairing."""
    short, long = sorted(map(main_line, (one, other)), key=lambda game: game.plies)
    if short.error or long.error:
        return _differ_by_slips(one, other)
    if not short.plies:
        return b"Round" in _pairing(one) or short.result == long.result or "*" in (short.result, long.result)
    if short.result == "*" != long.result:  # one has been played on
        return long.moves.startswith(short.moves)
    is_comparable = short.result == long.result != "*" and short.plies >= _TELLING_PLIES
    return short.moves == long.moves or (is_comparable and _differ_by_slips(one, other))


def _differs_in_one_tag(one: bytes, other: bytes) -> bool:
    """As after a name or a date was corrected."""
    changed = {name for name, _ in _pairing(one).items() ^ _pairing(other).items()}
    return len(changed) <= 1 and main_line(one).moves == main_line(other).moves


def _differ_by_slips(one: bytes, other: bytes) -> bool:
    moves = _written_moves(one), _written_moves(other)
    alike = sum(block.size for block in SequenceMatcher(None, *moves, autojunk=False).get_matching_blocks())
    plies = max(map(len, moves))
    return 2 * alike > plies and plies - alike <= max(_SLIPS, plies // _PLIES_TO_A_SLIP)


def _written_moves(text: bytes) -> list[str]:
    """Legal or not. Of a capture only its first square, since the two notations differ in the rest."""
    game = read_written(text.decode(errors="replace"))
    return [re.split("[x:]", each.text.lower())[0].replace("-", "") for each in (game.written if game else ())]


def _known(tags: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in tags.items() if value.strip(_UNKNOWN)}


def _has_notes(text: bytes) -> bool:
    return any(sign in text.rpartition(b'"]')[2] for sign in b"{($!?;")


def _notes(record: Record) -> set[Hashable]:
    """Each position, and each word, sign and drawing beside it."""
    return {
        (node.game.position, note)
        for node in record.root.walk()
        for note in (
            *(None, node.clock, *node.glyphs, *node.arrows, *node.marks, *node.commands),
            *f"{node.comment_before} {node.comment}".split(),
        )
    }
