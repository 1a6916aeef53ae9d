"""Bytes as text, in a way that gives the same bytes back.

A file that is not UTF-16 or UTF-32 is taken for UTF-8, each stray byte standing as a lone surrogate. The code page is
then chosen game by game, so files joined from several sources read well, and saving one game never changes how
another reads.
"""

import codecs
import re
from contextlib import suppress
from typing import NamedTuple, Self

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_SAMPLE = 1 << 16
_STRAY = re.compile("[\udc80-\udcff]")
_LETTERS = re.compile(rb"[A-Za-z\xc0-\xff]{2,}")
_TURKISH = "çğıöşüâîûÇĞİÖŞÜ".encode("cp1254")


class Source(NamedTuple):
    """A file's text, with what is needed to restore its bytes."""

    text: str
    codec: str
    remainder: bytes = b""  # what cannot be decoded at the end of a wide file
    has_strays: bool = False

    @classmethod
    def decode(cls, data: bytes) -> Self:
        codec = _codec(data)
        if codec == "utf-8":
            with suppress(UnicodeDecodeError):
                return cls(data.decode(codec), codec)
            return cls(data.decode(codec, "surrogateescape"), codec, has_strays=True)
        try:
            return cls(data.decode(codec, "surrogatepass"), codec)
        except UnicodeDecodeError as error:
            return cls(data[: error.start].decode(codec, "surrogatepass"), codec, data[error.start :])

    def encode(self, text: str) -> bytes:
        return text.encode(self.codec, "surrogateescape" if self.codec == "utf-8" else "surrogatepass")

    def code_page(self, start: int = 0, end: int | None = None) -> str | None:
        """How to read the stray bytes in a part of the text; None if it has none."""
        if not self.has_strays:
            return None
        stray = _STRAY.search(self.text, start, len(self.text) if end is None else end)
        if not stray:
            return None
        first = max(start, stray.start() - _SAMPLE)
        return _guess(self.text[first : min(stray.start() + _SAMPLE, len(self.text) if end is None else end)])

    def encode_like(self, text: str, code_page: str | None) -> bytes:
        """New text in the file's code page if it fits and reads back, else in UTF-8."""
        if code_page:
            data = text.encode(code_page, "replace")
            again = Source.decode(data)
            if repair(again.text, again.code_page()) == text:
                return data
        return self.encode(text)


def repair(text: str, code_page: str | None) -> str:
    return text.encode("utf-8", "surrogateescape").decode(code_page, "replace") if code_page else text


def _codec(data: bytes) -> str:
    for mark, codec in _MARKS:
        if data.startswith(mark):
            return codec
    # Without a mark, UTF-16 shows as zeros in every other byte.
    even, odd = data[0:4096:2], data[1:4096:2]
    for high, low, codec in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if high.count(0) > len(high) // 4 + 4 * low.count(0):
            return codec
    return "utf-8"


def _guess(text: str) -> str:
    strays = len(_STRAY.findall(text))
    if len(text) - len(text.encode("ascii", "ignore")) > 2 * strays:
        return "utf-8"  # a damaged byte among sound characters
    # An Arabic word has no Latin letter; a Turkish word nearly always has.
    arabic = latin = 0
    for word in _LETTERS.findall(text.encode("utf-8", "surrogateescape")):
        if min(word) >= 0xC0 and word.strip(_TURKISH):
            arabic += len(word)
        else:
            latin += sum(byte in _TURKISH and byte not in b"\xe2\xe7\xee\xfb\xfc" for byte in word)  # not in both pages
    return "cp1256" if arabic > latin else "cp1254"
