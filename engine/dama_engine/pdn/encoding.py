"""Bytes as text, with what is needed to change one game and leave the other bytes alone."""

import re
from bisect import bisect_right
from functools import lru_cache
from typing import NamedTuple

from dama_engine.pdn.errors import EncodingError

_UTF8 = "utf_8"
_WIDE = ("utf_16_le", "utf_16_be")
_CODE_PAGES = ("cp1254", "cp1256")
_SAMPLE = 4096
# After the star that ends a game, and before the first tag of one.
_BETWEEN_GAMES = rb"(?<=\*)(?=[\r\n])|(?<=[\r\n])(?<!\][\r\n])(?<!\]\r\n)(?=\[)"


class _Piece(NamedTuple):
    """A run of the file in one encoding."""

    start: int  # in the text
    offset: int  # in the bytes
    encoding: str


class Source:
    """A file's text. A byte order mark stays in it, as a blank."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        self._pieces: list[_Piece] = []
        self._encodings: set[str] = set()  # of what is not ASCII
        texts, start, offset = [], 0, 0
        for part, encoding in _parts(data):
            if not self._pieces or self._pieces[-1].encoding != encoding:
                self._pieces.append(_Piece(start, offset, encoding))
            if encoding in _WIDE or not part.isascii():
                self._encodings.add(encoding)
            texts.append(part.decode(encoding, "replace"))
            start, offset = start + len(texts[-1]), offset + len(part)
        self.text = "".join(texts)

    def replaced(self, start: int, end: int, new: str) -> bytes:
        """The file's bytes with new for text[start:end]. Raises EncodingError if new would not read back."""
        encoding = min(self._encodings, default=_UTF8)
        data = self.data[: self._offset(start)] + new.encode(encoding, "replace") + self.data[self._offset(end) :]
        if encoding in _CODE_PAGES and not new.isascii():
            is_mixed = len(self._encodings) > 1
            if is_mixed or not Source(data).text.startswith(new, start):
                raise EncodingError("the game has letters that the file's encoding cannot hold")
        return data

    def _offset(self, at: int) -> int:
        piece = self._pieces[bisect_right(self._pieces, at, key=lambda piece: piece.start) - 1]
        return piece.offset + len(self.text[piece.start : at].encode(piece.encoding, "replace"))


def _parts(data: bytes) -> list[tuple[bytes, str]]:
    """The file with its encoding; or game by game, since a file can be joined from several."""
    head = data[:_SAMPLE]
    if head.count(0) > len(head) // 16 and (wide := _likeliest(head[: len(head) // 2 * 2], _WIDE)):
        return [(data, wide)]
    if _is_utf8(data):
        return [(data, _UTF8)]
    games = [(game, b"" if _is_utf8(game) else _sample(game)) for game in re.split(_BETWEEN_GAMES, data)]
    usual = _likeliest(b"\n".join(sample for _, sample in games if sample)[:_SAMPLE], _CODE_PAGES)
    return [(game, (sample and _likeliest(sample, _CODE_PAGES, usual)) or _UTF8) for game, sample in games]


def _is_utf8(data: bytes) -> bool:
    """Spares most files the slow import of charset-normalizer."""
    try:
        data.decode(_UTF8)
    except UnicodeDecodeError:
        return False
    return True


def _sample(game: bytes) -> bytes:
    """The lines that tell the code pages apart: the moves would only drown them."""
    return b"\n".join(line for line in game.splitlines() if not line.isascii())


@lru_cache(maxsize=1 << 12)
def _likeliest(sample: bytes, encodings: tuple[str, ...], usual: str | None = None) -> str | None:
    """A short name can read as well in both code pages, and then takes the file's usual one."""
    from charset_normalizer import from_bytes

    matches = from_bytes(sample, cp_isolation=list(encodings), threshold=100, preemptive_behaviour=False)
    best = (
        min(matches, key=lambda match: (match.chaos, match.encoding != usual)) if matches and usual else matches.best()
    )
    return best.encoding if best else None
