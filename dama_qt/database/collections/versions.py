"""Finding one game in two forms, as before and after an edit. A crosstable must not count both.

Nothing in a PDN file names a game for good, and two people may play several on one day. So the tags only find the
candidates, and the moves decide.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from dama_engine.mending import read_written
from dama_engine.names import name_key
from dama_engine.pdn import MainLine, read_main_lines

_PAIRING_TAG = re.compile(rb'\[(White|Black|Event|Date|Round|FEN) "([^\r\n]*)"\]')
_CORRECTABLE = 4  # the first fields of a pairing. Another round or position is another game
_MOST_COMPARED = 10  # stored games, for each that comes
_TELLING_PLIES = 20  # shorter games are often alike by chance
_SLIPS, _PLIES_TO_A_SLIP = 2, 10  # the plies that may differ in any game, and in a long one
_LIKE_SPELLING = 0.6  # the share of its letters that a corrected name keeps
_REMEMBERED = 256


class Pairing(NamedTuple):
    """In any case and without accents. What is not known is empty."""

    white: str
    black: str
    event: str
    date: str
    round: str
    fen: str


def pairing_of(text: bytes) -> Pairing:
    """Without reading the game."""
    tags = dict(_PAIRING_TAG.findall(text))
    return Pairing(
        *(_folded(tags.get(name, b"")) for name in (b"White", b"Black", b"Event", b"Date", b"Round", b"FEN"))
    )


@lru_cache(maxsize=_REMEMBERED)
def main_line(text: bytes) -> MainLine:
    return next(read_main_lines(text))


def is_beginning(short: MainLine, long: MainLine) -> bool:
    """Whether one is only the other's tags, or the other before it was played on."""
    is_open = not short.plies or short.result == "*" != long.result
    return is_open and not short.error and long.moves.startswith(short.moves)


def other_versions(stored: Sequence[bytes], coming: Sequence[bytes]) -> Iterator[tuple[bytes, bytes]]:
    """Each coming game that is another form of a stored one, and that one. A stored game is given once at most."""
    paired = set(coming).intersection(stored)
    unpaired = [text for text in dict.fromkeys(coming) if text not in paired] if stored else []
    wanted = {mark for text in unpaired for mark in _marks(text)}
    by_mark: dict[int, list[bytes]] = defaultdict(list)
    for text in stored if wanted else ():
        for mark in wanted.intersection(_marks(text)) if text not in paired else ():
            by_mark[mark].append(text)
    # The surest test goes first, so that a doubtful pair cannot take a game from a sure one.
    for marks, is_same in (slice(1), _has_same_moves), (slice(1), _is_same_game), (slice(1, None), _is_corrected):
        for text in unpaired if by_mark else ():
            free = (each for mark in _marks(text)[marks] for each in by_mark.get(mark, ()) if each not in paired)
            alike = (each for each in islice(free, _MOST_COMPARED) if is_same(each, text) and _is_one_game(each))
            if old := next(alike, None):
                paired.update((text, old))
                yield text, old
        unpaired = [text for text in unpaired if text not in paired]


@lru_cache(maxsize=1 << 14)
def _folded(value: bytes) -> str:
    return name_key(value.decode(errors="replace")).strip("?.- ")


def _marks(text: bytes) -> list[int]:
    """Of its pairing, and of that without each tag that may be corrected. None unless it has players or a position."""
    pairing = pairing_of(text)
    if not (pairing.fen or (pairing.white and pairing.black)):
        return []
    return [hash(pairing), *(hash((at, pairing[:at], pairing[at + 1 :])) for at in range(_CORRECTABLE))]


def _is_one_game(text: bytes) -> bool:
    """In another program's file a text may hold several."""
    return len(list(islice(read_main_lines(text), 2))) == 1


def _has_same_moves(one: bytes, other: bytes) -> bool:
    first, second = main_line(one), main_line(other)
    return first.plies > 0 and first.moves == second.moves and not (first.error or second.error)


def _is_same_game(one: bytes, other: bytes) -> bool:
    short, long = sorted(map(main_line, (one, other)), key=lambda game: (game.plies, game.error is not None))
    if is_beginning(short, long):
        return bool(pairing_of(one).round) or short.result == long.result or "*" in (short.result, long.result)
    is_comparable = short.result == long.result != "*" and short.plies >= _TELLING_PLIES
    return bool(is_comparable or short.error or long.error) and _differ_by_slips(one, other)


def _is_corrected(one: bytes, other: bytes) -> bool:
    """In the one tag in which they differ."""
    pairing = pairing_of(one)
    for values in zip(pairing, pairing_of(other), strict=True):
        short, long = sorted(values, key=len)
        if short not in long and SequenceMatcher(None, short, long).ratio() < _LIKE_SPELLING:
            return False
    first, second = main_line(one), main_line(other)
    is_telling = first.plies >= _TELLING_PLIES or bool(pairing.round and pairing.white and pairing.black)
    return is_telling and (first.moves, first.result) == (second.moves, second.result)


def _differ_by_slips(one: bytes, other: bytes) -> bool:
    first, second = _written_moves(one), _written_moves(other)
    plies = max(len(first), len(second))
    fewest = max(plies // 2 + 1, plies - max(_SLIPS, plies // _PLIES_TO_A_SLIP))
    if (Counter(first) & Counter(second)).total() < fewest:  # much quicker than matching them in order
        return False
    blocks = SequenceMatcher(None, first, second, autojunk=False).get_matching_blocks()
    return sum(block.size for block in blocks) >= fewest


@lru_cache(maxsize=_REMEMBERED)
def _written_moves(text: bytes) -> tuple[str, ...]:
    """Legal or not. Of a capture only its first square, since the two notations differ in the rest."""
    game = read_written(text.decode(errors="replace"))
    return tuple(re.split("[x:]", each.text.lower())[0].replace("-", "") for each in (game.written if game else ()))
