"""Everything that a text says of one game, past its bad moves and its gaps."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from dama_engine.mending.written import MAX_WRITTEN_PLIES, Written, write_line
from dama_engine.pdn.encoding import Source
from dama_engine.pdn.errors import LimitError
from dama_engine.pdn.glyphs import glyphs_of
from dama_engine.pdn.grammar import Token, skip
from dama_engine.pdn.reader import GameReader, ReadGame
from dama_engine.pdn.record import Record
from dama_engine.pdn.splitter import split

_MAX_CHARACTERS = 50_000  # of the game's text
_MAX_FILE_BYTES = 1 << 18  # a larger file is no pile of sheets, and takes too long to split again
_ROW = 2000  # characters from a row's start in which its moves are looked for


class WrittenGame(NamedTuple):
    record: Record  # the tags, and the moves before the first bad one
    written: list[Written]


def read_written(text: str) -> WrittenGame | None:
    """None unless the text holds one game of Turkish draughts, with moves, and within the limits."""
    from dama_engine.pdn.typed import typed_games  # slow to import

    spans = list(islice(split(text), 2)) if len(text) <= _MAX_CHARACTERS else []
    if len(spans) != 1:
        return None
    line, span = spans[0]
    reader = GameReader(text, span, 1, line)
    game = reader.read(None)
    typed = [span.typed] if span.typed else list(typed_games(text, span.moves_start, span.end, reader.standard))
    cause = game.error.values.get("cause") if game.error else None
    if not game.record or len(typed) != 1 or isinstance(cause, LimitError):
        return None
    written = list(_written(text, typed[0].all_tokens))
    if not 0 < len(written) <= MAX_WRITTEN_PLIES:
        return None
    write_line(game.record, written)
    return WrittenGame(game.record, written)


def text_to_mend(data: bytes, game: ReadGame) -> str | None:
    """The part of a file that holds the game, if `read_written` finds moves there that the reader did not get to."""
    if len(data) > _MAX_FILE_BYTES or not game.record:
        return None
    text = Source(data).text
    spans = [span for _, span in islice(split(text), game.number + 1)]
    if len(spans) > 1:
        text = text[spans[game.number - 1].start : spans[game.number - 1].end]
    found, read = read_written(text), game.record.end.game
    if not found or len(found.written) <= read.plies:
        return None
    # Cut from its table, a game may read differently.
    starts = [[move.start for move in each.moves[: read.plies]] for each in (read, found.record.end.game)]
    return text if starts[0] == starts[1] else None


def _written(text: str, tokens: list[Token]) -> Iterator[Written]:
    last: Written | None = None
    depth = opening = 0
    for token in tokens:
        if token.kind == "open":
            opening, depth = opening if depth else token.at, depth + 1
        elif token.kind == "close":
            depth -= 1
        if token.kind == "move" and not depth:
            if last:
                yield last
            last = Written(token.text, *_place(text, token, last.end if last else 0))
        elif last and not depth and token.kind == "glyph":
            last = last._replace(glyphs=(*last.glyphs, *glyphs_of(token.text)))
        elif last and not depth and token.kind in ("note", "comment"):
            last = last._replace(comments=(*last.comments, token.text.strip("{}")))
        elif last and not depth and token.kind == "close":
            last = last._replace(variations=(*last.variations, text[opening : token.end]))
    if last:
        yield last


def _place(text: str, move: Token, after: int) -> tuple[int, int]:
    """The reader knows a move's row, and has tidied its signs. A missing move's place is the one before it."""
    if not move.text:
        return after, after
    start = after if move.at < after and not re.search(r"[\r\n]", text[move.at : after]) else move.at
    letters = re.compile(r"[\W_]{0,5}".join(re.findall(r"[^\W_]", move.text)))
    line_end = skip(r"[^\r\n]*", text, start)
    # Black's column may stand before White's, and a comment may run over several lines.
    spans = (start, line_end), (move.at, line_end), (start, start + _ROW)
    found = next(filter(None, (letters.search(text, *span) for span in spans)), None)
    return found.span() if found else (start, start)
