"""A file of games: listed without playing a move, read one by one, and changed one at a time."""

import re
from array import array
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from dama_engine._game import Rules
from dama_engine.pdn import syntax as s
from dama_engine.pdn.encoding import Source
from dama_engine.pdn.errors import PdnError
from dama_engine.pdn.files import check_size
from dama_engine.pdn.reader import Reader, ReadGame, file_tags
from dama_engine.pdn.record import Record
from dama_engine.pdn.splitter import Span, span_at, split
from dama_engine.pdn.writer import write_game

_HEAD = 4096
_PLACE = len(Span._fields) - 1
_REMARKS = re.compile(s.REMARKS)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_CLEAR_START = re.compile(rf'\[[A-Z][A-Za-z]{{2,}} "|1[.)]\s*+{s.MOVE_START}')


class Entry(NamedTuple):
    """A game in a list."""

    number: int  # from 1, so its index is one less
    line: int
    tags: dict[str, str]  # as the file has them
    progress: float  # the share of the file up to its end


class Collection:
    """The games of a file, found only as far as they are asked for. Not for two threads at once.

    Raises PdnError for data that is too large, is not text or holds no game.
    """

    def __init__(self, data: bytes) -> None:
        self._source = _source(data)
        self._reader = Reader(self._source)
        self._unseen = _spans(self._source)
        self._latest = next(self._unseen)
        self._places = array("q", self._latest[:-1])  # whole spans would outweigh the file

    def __iter__(self) -> Iterator[Entry]:
        index = 0
        while self._reach(index):
            span = self._span(index)
            index += 1
            tags = file_tags(span, self._source.code_page(span.start, span.end))
            yield Entry(index, span.line, tags, span.end / len(self._source.text))

    def read(self, index: int, rules: Rules | None = None) -> ReadGame:
        return self._reader.read(self._span(index), index + 1, rules)

    def replaced(self, index: int, record: Record) -> bytes:
        """The file with record in the place of one game, and every other byte as it was.

        Raises PdnError if damage around the game would make the file read differently afterwards.
        """
        span, source = self._span(index), self._source
        before, after = source.text[: span.start], source.text[span.end :]
        game = write_game(record).removesuffix("\n")
        # The neighbours must neither run into the new game nor take its tags for their own.
        if index and _REMARKS.fullmatch(source.text, self._span(index - 1).moves_start, span.start):
            game = "\n*\n\n" + game
        elif before.lstrip("\ufeff")[-1:] not in "\r\n":
            game = "\n" + game
        if not after.startswith(("\r", "\n")):
            game += "\n"
        game = game.replace("\n", self._line_ending)
        self._check_neighbours(index, game)
        new = source.encode_like(game, source.code_page())
        data = source.encode(before) + new + source.encode(after) + source.remainder
        check_size(len(data))
        return data

    def _check_neighbours(self, index: int, game: str) -> None:
        text, span = self._source.text, self._span(index)
        earlier, later = ([self._span(i)] if self._reach(i) else [] for i in (index - 1, index + 1))
        around = text[(earlier or [span])[0].start : span.start] + game + text[span.end : (later or [span])[0].end]
        *_, own = split(game)
        if [each.tags for each in split(around)] != [each.tags for each in (*earlier, own, *later)]:
            raise PdnError("the file is damaged next to this game, so save the game to a file of its own")

    @cached_property
    def _line_ending(self) -> str:
        found = re.search(r"\r\n?|\n", self._source.text)
        return found[0] if found else "\n"

    def _reach(self, index: int) -> bool:
        while len(self._places) <= index * _PLACE and (span := next(self._unseen, None)):
            self._places.extend(span[:-1])
            self._latest = span
        return 0 <= index * _PLACE < len(self._places)

    def _span(self, index: int) -> Span:
        if not self._reach(index):
            raise IndexError(index)
        start, end = index * _PLACE, (index + 1) * _PLACE
        return self._latest if end == len(self._places) else span_at(self._source.text, self._places[start:end])


def read_games(data: bytes | str, rules: Rules | None = None) -> Iterator[ReadGame]:
    """Each game in turn, at least one: data without a game gives one with only an error. Rules overrides the file's."""
    try:
        source = _source(data)
        del data  # the caller may hold no other reference, and a file can be large
        reader = Reader(source)
        for number, span in enumerate(_spans(source), 1):
            yield reader.read(span, number, rules)
    except PdnError as error:
        yield ReadGame(1, 1, None, error)


def _source(data: bytes | str) -> Source:
    check_size(len(data))
    source = Source(data, "utf-32-le") if isinstance(data, str) else Source.decode(data)
    if _CONTROL.search(source.text, 0, _HEAD) and not _CLEAR_START.search(source.text, 0, _HEAD):
        raise PdnError("this is not a text file, so it holds no game")
    return source


def _spans(source: Source) -> Iterator[Span]:
    spans = split(source.text)
    if first := next(spans, None):
        yield first
        yield from spans
    elif re.fullmatch(s.GAP, source.text):
        raise PdnError("the file is empty, so it holds no game")
    else:
        raise PdnError("no game was found: there is neither a tag nor a move such as 1. a3-a4")
