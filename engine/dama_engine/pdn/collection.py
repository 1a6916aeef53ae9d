"""A file of games: listed without playing a move, read one by one, and changed one at a time."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice, pairwise
from typing import NamedTuple

from dama_engine._game import Rules
from dama_engine._notation import MOVE
from dama_engine._values import Move
from dama_engine.pdn.encoding import Source
from dama_engine.pdn.errors import NotPdnError, OtherDraughtsError, PdnError
from dama_engine.pdn.files import check_size
from dama_engine.pdn.grammar import GAP, pattern, skip
from dama_engine.pdn.main_line import MainLine, main_line_of, plain_main_line
from dama_engine.pdn.reader import GameReader, ReadGame
from dama_engine.pdn.record import Record
from dama_engine.pdn.splitter import Span, split
from dama_engine.pdn.tags import tag_block
from dama_engine.pdn.writer import write_game

_HEAD = 4096
_CONTROL = r"[\x00-\x08\x0e-\x19]"
_CLEAR_START = rf'\[[A-Z][A-Za-z]{{2,}} "|1[.)]\s*+{MOVE}'
_GAMES_ASKED = 100


class Entry(NamedTuple):
    """A game in a list."""

    number: int  # from 1, so its index is one less
    line: int
    tags: dict[str, str]  # the file's own, and beside them the standard ones
    progress: float  # the share of the file up to its end


class Collection:
    """The games of a file, found only as far as they are asked for. Not for two threads at once.

    Raises PdnError for data that is too large, is not text or holds no game.
    """

    def __init__(self, data: bytes, *, games_before: int = 0, lines_before: int = 0) -> None:
        """For a part of a file, the two counts give its games their numbers and lines. Indexes start at 0 anyway."""
        check_size(len(data))
        self._games_before, self._lines_before = games_before, lines_before
        self._source = Source(data)
        self._games = Games(self._source.text)
        self._unseen = self._games.spans()
        self._seen = [next(self._unseen)]

    def __iter__(self) -> Iterator[Entry]:
        index = 0
        while self._reach(index):
            reader = self._reader(index)
            index += 1
            yield Entry(reader.number, reader.line, reader.tags, reader.span.end / len(reader.text))

    def read(self, index: int, rules: Rules | None = None, choices: Iterable[Move] = ()) -> ReadGame:
        """Choices answer the main line's ambiguous moves in order: each is one of an AmbiguousMoveError's `moves`."""
        return self._games.read(self._reader(index), rules, choices)

    def main_line(self, index: int, rules: Rules | None = None) -> MainLine:
        return self._games.main_line(self._reader(index), rules)

    def is_pdn(self, index: int) -> bool:
        """False for a typed game, even one that reads as PDN but has neither a tag nor PDN's closing star."""
        span = self._span(index)
        return not span.typed and (span.has_tags or span.result == "*")

    def texts(self) -> list[str]:
        """The whole text, cut where each game starts."""
        self._seen += self._unseen
        starts = [0, *(span.start for _, span in self._seen[1:]), len(self._source.text)]
        return [self._source.text[start:end] for start, end in pairwise(starts)]

    def replaced(self, index: int, record: Record, *, as_utf8: bool = False) -> bytes:
        """The file with record in the place of one game, and every other byte as it was, or all of it in UTF-8.

        Raises NotPdnError for a typed game, EncodingError if the record does not fit the file's encoding, and
        PdnError if damage around the game would make the file read differently afterwards.
        """
        if not self.is_pdn(index):
            raise NotPdnError("the file is not PDN, so save the game to a file of its own")
        span, text = self._span(index), self._source.text
        game = write_game(record).removesuffix("\n")
        # The neighbours must neither run into the new game nor take its tags for their own.
        if index and (earlier := self._span(index - 1)).has_tags and not earlier.result and not earlier.typed:
            game = "\n*\n\n" + game
        elif text[max(0, span.start - 1) : span.start] not in "\r\n\ufeff":
            game = "\n" + game
        if not text.startswith(("\r", "\n"), span.end):
            game += "\n"
        line_ending = pattern(r"\r\n?|\n").search(text)
        game = game.replace("\n", line_ending[0] if line_ending else "\n")
        self._check_neighbours(index, game)
        if as_utf8:
            data = (text[: span.start] + game + text[span.end :]).encode()
        else:
            data = self._source.replaced(span.start, span.end, game)
        check_size(len(data))
        return data

    def _check_neighbours(self, index: int, game: str) -> None:
        text, span = self._source.text, self._span(index)
        first, last = (self._span(i) if self._reach(i) else span for i in (index - 1, index + 1))
        before, after = text[first.start : span.start], text[span.end : last.end]
        if _written_tags(before + game + after) != [
            *_written_tags(before),
            _written_tags(game)[-1],
            *_written_tags(after),
        ]:
            raise PdnError("the file is damaged next to this game, so save the game to a file of its own")

    def _reach(self, index: int) -> bool:
        self._seen += islice(self._unseen, max(0, index + 1 - len(self._seen)))
        return 0 <= index < len(self._seen)

    def _span(self, index: int) -> Span:
        if not self._reach(index):
            raise IndexError(index)
        return self._seen[index][1]

    def _reader(self, index: int) -> GameReader:
        span, line = self._span(index), self._lines_before + self._seen[index][0]
        return GameReader(self._source.text, span, self._games_before + index + 1, line)


def read_games(data: bytes | str, rules: Rules | None = None) -> Iterator[ReadGame]:
    """Each game in turn, at least one: data without a game gives one with only an error. Rules overrides the file's."""
    try:
        games = Games(_text(data))
        del data  # the caller may hold no other reference, and a file can be large
        for reader in games.readers():
            yield games.read(reader, rules)
    except PdnError as error:
        yield ReadGame(1, 1, None, error)


def read_main_lines(data: bytes | str, rules: Rules | None = None) -> Iterator[MainLine]:
    """As `read_games`, several times as fast where only the main line's positions are needed."""
    try:
        games = Games(_text(data))
        del data
        for reader in games.readers():
            yield games.main_line(reader, rules)
    except PdnError as error:
        yield main_line_of(ReadGame(1, 1, None, error))


class Games:
    """The games of a text."""

    def __init__(self, text: str) -> None:
        if pattern(_CONTROL).search(text, 0, _HEAD) and not pattern(_CLEAR_START).search(text, 0, _HEAD):
            raise PdnError("this is not a text file, so it holds no game")
        self._text = text

    def spans(self) -> Iterator[tuple[int, Span]]:
        spans = split(self._text)
        if first := next(spans, None):
            yield first
            yield from spans
        elif skip(GAP, self._text, 0) == len(self._text):
            raise PdnError("the file is empty, so it holds no game")
        else:
            raise PdnError("no game was found: there is neither a tag nor a move such as 1. a3-a4")

    def readers(self) -> Iterator[GameReader]:
        return (GameReader(self._text, span, number, line) for number, (line, span) in enumerate(self.spans(), 1))

    def read(self, reader: GameReader, rules: Rules | None, choices: Iterable[Move] = ()) -> ReadGame:
        game = reader.read(rules, choices)
        if not game.error and _is_silent(game) and (kind := self._other_kind):
            return game._replace(record=None, error=PdnError.at(game.number, game.line, None, kind))
        return game

    def main_line(self, reader: GameReader, rules: Rules | None) -> MainLine:
        return plain_main_line(reader, rules) or main_line_of(self.read(reader, rules))

    @cached_property
    def _other_kind(self) -> OtherDraughtsError | None:
        """What the file's first games say, for a forfeit that shows no kind of its own."""
        games = (reader.read(None) for reader in islice(self.readers(), _GAMES_ASKED))
        error = next((game.error for game in games if not _is_silent(game)), None)
        cause = error and error.values["cause"]
        return cause if isinstance(cause, OtherDraughtsError) else None


def _is_silent(game: ReadGame) -> bool:
    return bool(game.record and not game.record.root.children and not game.tags.keys() & {"GameType", "FEN"})


def _text(data: bytes | str) -> str:
    check_size(len(data))
    return data if isinstance(data, str) else Source(data).text


def _written_tags(text: str) -> list[list[tuple[str, str]]]:
    return [tag_block(text, span.tags_start).pairs for _, span in split(text) if span.has_tags]
