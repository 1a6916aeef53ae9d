"""Which of a backup's games have been edited since. They are only set aside, so this may guess more than an import."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence

from dama_qt.database.collections.versions import main_line, other_versions, pairing_of

_TELLING_PLIES = 10  # shorter games are often alike by chance


def edited_since(stored: Sequence[bytes], saved: Sequence[bytes]) -> list[bytes]:
    """The saved games that are stored in another form. A stored game stands for one of them at most."""
    edited = dict(other_versions(stored, saved))
    paired = set(saved).intersection(stored).union(edited, edited.values())
    left = [text for text in dict.fromkeys(saved) if text not in paired]
    by_mark: dict[Hashable, list[bytes]] = defaultdict(list)
    for text in stored if left else ():
        if text not in paired:
            for mark in _marks(text):
                by_mark[mark].append(text)
    for text in left if by_mark else ():
        alike = (each for mark in _marks(text) for each in by_mark.get(mark, ()) if each not in paired)
        if found := next(alike, None):
            paired.add(found)
            edited[text] = found
    return [text for text in dict.fromkeys(saved) if text in edited]


def _marks(text: bytes) -> Iterator[Hashable]:
    """What outlasts an edit of the notes, of the tags, or of the moves."""
    game, pairing = main_line(text), pairing_of(text)
    yield game.moves if game.plies >= _TELLING_PLIES else (pairing, game.moves)
    if pairing.white and pairing.black and (pairing.event or pairing.round):
        yield pairing
