"""A game with a bad move as text for a collection: it keeps its tags, its result and its words, and stays damaged."""

from collections.abc import Iterator

from dama_engine._errors import DamaError
from dama_engine.pdn.collection import read_games
from dama_engine.pdn.errors import LimitError
from dama_engine.pdn.escapes import escape_comment
from dama_engine.pdn.parts import split_parts
from dama_engine.pdn.reader import GameReader, ReadGame
from dama_engine.pdn.record import Record
from dama_engine.pdn.writer import write_game

_NEIGHBOUR = b'[White "?"]\n\n1. a3-a4 {a comment} *'
_UNREAD_MOVE = "--"


def damaged_text(reader: GameReader, game: ReadGame) -> bytes:
    """In UTF-8. Empty if it has no player, position or sound move, or is past the limits."""
    record = game.record
    if not record or not game.error or isinstance(game.error.values.get("cause"), LimitError):
        return b""
    if not (record.root.children or game.tags.keys() & {"White", "Black", "FEN"}):
        return b""
    try:
        texts = (form.encode(errors="replace") for form in _forms(reader, record))
        return next((text for text in texts if _stands_alone(text, record)), b"")
    except DamaError:
        return b""


def _forms(reader: GameReader, record: Record) -> Iterator[str]:
    """The moves as they are written. If those would run into the next game, the sound ones and a comment."""
    span, sound = reader.span, write_game(record).rstrip().removesuffix("*")
    header = sound.partition("\n\n")[0]
    moves = reader.text[span.moves_start : span.moves_end].replace("\r\n", "\n").strip()
    title, afterword = ("".join(map(_comment, remarks)) for remarks in (reader.title(), reader.afterword()))
    result = record.tags.get("Result", "*")
    moves = moves.removesuffix(f" {result}")  # a typed sheet's span includes it
    for ending in result, "*":
        yield f"{header}\n\n{title}{moves}\n{afterword}{ending}"
    yield f"{sound}{_UNREAD_MOVE}\n{_comment(moves)}{afterword}*"


def _comment(text: str) -> str:
    return f"{{{escape_comment(text.strip())}}}\n"


def _stands_alone(text: bytes, record: Record) -> bool:
    """Whether it reads as the same damaged game between two others, and leaves them whole."""
    texts = [_NEIGHBOUR, text, _NEIGHBOUR]
    data = b"\n\n".join(texts)
    if [data[start:end] for start, end in split_parts(data)] != texts:
        return False
    games = list(read_games(data))
    if [bool(game.error) for game in games] != [False, True, False] or not (read := games[1].record):
        return False
    is_same_result = read.tags.get("Result") == record.tags.get("Result")
    return is_same_result and read.end.game.moves == record.end.game.moves
