"""Games from text."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from dama_engine._errors import DamaError
from dama_engine._game import Rules
from dama_engine._pdn.errors import PdnError
from dama_engine._position import Position
from dama_engine._record import Record


class ReadGame(NamedTuple):
    number: int
    line: int
    record: Record | None
    error: PdnError | None


def read_games(data: bytes | str, rules: Rules | None = None) -> Iterator[ReadGame]:
    text = data if isinstance(data, str) else data.decode("utf-8-sig", "replace")
    tags = dict(re.findall(r'\[(\w+) "(.*)"\]', text))
    record = None
    try:
        fen, named = tags.pop("FEN", None), Rules(tags.pop("Rules", "tudaf"))
        tags.pop("GameType", None)
        record = Record(Position.from_fen(fen) if fen else None, rules or named)
        record.tags = tags | {"Result": tags.get("Result", "*")}
        node = record.root
        for word in re.findall(r"[a-h][1-8](?:[-x][a-h][1-8])+", text):
            node = node.add(node.game.position.parse_move(word))
    except DamaError as cause:
        yield ReadGame(1, 1, record, PdnError.at(1, 1, None, cause))
    else:
        yield ReadGame(1, 1, record, None)
