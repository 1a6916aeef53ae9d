"""Every game of a file checked once, and given as PDN that can stand beside any other game."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from dama_engine._errors import DamaError
from dama_engine.pdn.collection import Games
from dama_engine.pdn.damaged import damaged_text
from dama_engine.pdn.encoding import Source
from dama_engine.pdn.errors import PdnError
from dama_engine.pdn.files import check_size
from dama_engine.pdn.main_line import MainLine, main_line_of
from dama_engine.pdn.parts import split_parts
from dama_engine.pdn.reader import GameReader
from dama_engine.pdn.writer import is_private, write_game

_PART = 1 << 20


class CheckedGame(NamedTuple):
    main_line: MainLine
    text: bytes  # in UTF-8, from its first tag to its result; none for a game with an error
    is_copied: bool  # the text is the file's own, and was not written anew
    progress: float  # the share of the file up to its end
    damaged_text: bytes  # of a game with an error, if it can be kept to be corrected


def check_games(data: bytes) -> Iterator[CheckedGame]:
    """Raises PdnError for data that is too large, is not text or holds no game."""
    check_size(len(data))
    size, number, parts = len(data), 0, _parts(data)
    del data  # the caller keeps the games' texts, so each part is let go as they take its place
    while parts:
        start, lines, part = parts.popleft()
        text = Source(part).text
        games = Games(text)
        for line, span in games.spans():
            number += 1
            reader = GameReader(text, span, number, lines + line)
            progress = (start + len(part) * span.end / len(text)) / size
            main_line, checked, is_copied = _check(games, reader)
            damaged = damaged_text(reader, games.read(reader, None)) if main_line.error else b""
            yield CheckedGame(main_line, checked, is_copied, progress, damaged)


def _parts(data: bytes) -> deque[tuple[int, int, bytes]]:
    """Each with the bytes and the lines before it."""
    parts: deque[tuple[int, int, bytes]] = deque()
    lines = counted = 0
    for start, end in split_parts(data, _PART):
        lines, counted = lines + data.count(b"\n", counted, start), start
        parts.append((start, lines, data[start:end]))
    return parts


def _check(games: Games, reader: GameReader) -> tuple[MainLine, bytes, bool]:
    if _can_be_copied(reader):
        main_line = games.main_line(reader, None)
        if main_line.error:
            return main_line, b"", False
        if not main_line.warnings:
            return main_line, reader.text[reader.span.start : reader.span.end].replace("\r\n", "\n").encode(), True
    game = games.read(reader, None)
    try:
        text = write_game(game.record).rstrip().encode() if game.record and not game.error else b""
    except DamaError as error:
        game, text = game._replace(error=PdnError.at(game.number, game.line, None, error)), b""
    return main_line_of(game), text, False


def _can_be_copied(reader: GameReader) -> bool:
    """Plain moves under tags that any program understands as they are, with no words around them."""
    span, standard = reader.span, reader.standard
    return (
        span.is_plain
        and span.start == span.tags_start < span.moves_start
        and (span.result == "*" or span.result == standard["Result"])
        and reader.text[span.moves_end - 1] in " \n"
        and reader.block.is_plain
        and all(standard.get(name) == value and not is_private(name) for name, value in reader.block.pairs)
    )
