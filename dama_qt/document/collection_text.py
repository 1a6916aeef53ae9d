"""A collection as a list of its games' texts. A game is known by the digest of its text, wherever it stands."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence

from dama_engine import DamaError
from dama_engine.pdn import Collection, PdnError, Record, check_games, ends_with_result, split_parts, write_game
from dama_qt.document.game_files import digest, sound_game

_GAP = b"\n\n"
_NAMING_TAG = re.compile(rb'\[(?!Result|GameType|FEN|Rules|Original)\w++ "[^\r\n]*+')
_STEP = re.compile(rb"-[a-h][1-8]")


def game_key(text: bytes) -> str:
    return digest(text)[:16]


def text_of(record: Record) -> bytes:
    """Without what resumes an online game. Raises DamaError for a game past the limits."""
    return write_game(record).rstrip().encode()


def games_in(data: bytes, known: Container[str] = ()) -> Iterator[tuple[str, bytes]]:
    """Each game's key and text. Quick for those whose keys are known, since such a part is sure to be one game."""
    for start, end in split_parts(data):
        key = game_key(part := data[start:end])
        if key in known:
            yield key, part
        else:
            yield from ((game_key(text), text) for text in _split(part))


def texts_in(data: bytes) -> list[bytes]:
    """Without reading a game. In another program's file a text may hold several."""
    return [data[start:end] for start, end in split_parts(data) if start < end]


def portable(text: bytes) -> bytes:
    """A stored game's text, fit for another file. Empty if it is unfit and too damaged to be written anew."""
    if text.startswith(b"[") and ends_with_result(text) and not re.search(rb"(?i)dama(?:online|match)", text):
        return text
    try:
        return next(check_games(text)).text
    except PdnError:
        return b""


def joined(texts: Iterable[bytes]) -> list[bytes]:
    """A file's contents, in parts."""
    parts = [part for text in texts for part in (text, _GAP)]
    return [*parts[:-1], b"\n"] if parts else []


class GameTexts:
    """A collection while it is being changed. Raises DamaError where a change would alter the other games."""

    def __init__(self, texts: Iterable[bytes], gone: Container[str] = ()) -> None:
        """The keys that are `gone` are not worth a slow search."""
        self._gone = gone
        self.texts = list(texts)
        self._is_irregular = False  # another program's file, whose games may run into each other

    def find(self, keys: Sequence[str]) -> list[int | None]:
        """Where each game is. A key that is given twice finds two equal games."""
        places = self._places(keys)
        missing = (key for key, place in zip(keys, places, strict=True) if place is None)
        if any(key not in self._gone for key in missing) and self._split_all():
            places = self._places(keys)
        return places

    def add(self, texts: Sequence[bytes]) -> tuple[list[bytes], list[bytes]]:
        """Each game's text as the collection has it, and those of them that are new."""
        stored, new, known = [], [], KnownGames(self.texts)
        for text in texts:
            stored.append((old := known.add(text)) or text)
            if not old:
                new.append(text)
        self._extend(new)
        return stored, new

    def insert(self, place: int, text: bytes) -> None:
        if place >= len(self.texts):
            self._extend([text])
        else:
            self.texts.insert(place, text)

    def parts(self) -> list[bytes]:
        parts = joined(self.texts)
        if self._is_irregular and [text for _, text in games_in(b"".join(parts))] != self.texts:
            raise DamaError("another program wrote this collection, and its games would run together; import it first")
        return parts

    def _extend(self, texts: Sequence[bytes]) -> None:
        if texts and self.texts and not ends_with_result(self.texts[-1]):
            self._split_all()
            self._is_irregular = True
        self.texts += texts

    def _places(self, keys: Sequence[str]) -> list[int | None]:
        found: dict[str, list[int]] = {key: [] for key in keys}
        for place, text in enumerate(self.texts):
            if (places := found.get(game_key(text))) is not None:
                places.append(place)
        return [found[key].pop(0) if found[key] else None for key in keys]

    def _split_all(self) -> bool:
        """Whether that has made a difference."""
        texts = [text for part in self.texts for text in _split(part) or [part]]
        is_different, self.texts = texts != self.texts, texts
        self._is_irregular |= is_different
        return is_different


class KnownGames:
    """Tells a game that is there already, however it is spelled. Only games that look alike are read to compare."""

    def __init__(self, texts: Iterable[bytes] = ()) -> None:
        self._first: dict[int, bytes] = {}  # by `_outline`
        self._unread: dict[int, list[bytes]] = defaultdict(list)  # the others
        self._read: dict[bytes, bytes] = {}  # by `_content`
        self._compared: set[int] = set()
        for text in texts:
            if self._first.setdefault(outline := _outline(text), text) is not text:
                self._unread[outline].append(text)

    def add(self, text: bytes) -> bytes | None:
        """None if the game is new, or else the text under which it is known."""
        outline = _outline(text)
        if outline not in self._first:
            self._first[outline] = text
            return None
        if (first := self._first[outline]) == text:
            return first
        if outline not in self._compared:
            self._compared.add(outline)
            self._read |= {_content(each): each for each in (*self._unread.pop(outline, ()), first)}
        known = self._read.get(content := _content(text))
        self._read.setdefault(content, text)
        return known


def _split(part: bytes) -> list[bytes]:
    try:
        texts = [text.encode().strip() for text in Collection(part).texts()]
    except PdnError:
        return []
    return [part] if texts == [part] else texts  # so that whoever keeps them all does not hold a file twice


def _outline(text: bytes) -> int:
    return hash((frozenset(_NAMING_TAG.findall(text)), *_STEP.findall(text)))


def _content(text: bytes) -> bytes:
    if record := sound_game(text):
        record.tags = dict(sorted(record.tags.items()))
        text = text_of(record)
    return bytes.fromhex(digest(text))
