"""The small file from which an open document comes back: `current.json` for the game in play, and one for each tab."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec

from dama_engine import DamaError
from dama_qt.base.disk import Disk
from dama_qt.document.source_file import Source

VERSION: Literal[2] = 2


class Bookmark(msgspec.Struct, omit_defaults=True):
    version: Literal[1, 2]  # in 1 the app had a single game, which might be a study or an outside file
    file: str | None = None  # a name in the library
    pdn: str | None = None  # the game, while no file may hold it
    source: Source | None = None
    cursor: list[int] | None = None  # see `place_of`
    is_flipped: bool = False
    mode: str = ""
    shown_at: int = 0  # the tab with the greatest is the active one

    def encode(self) -> bytes:
        return json.dumps(msgspec.to_builtins(self)).encode()  # msgspec's own JSON refuses a path that is not UTF-8


def read_bookmark(disk: Disk, path: Path) -> Bookmark | None:
    """None if it is missing or damaged."""
    with suppress(OSError, DamaError, ValueError, RecursionError, msgspec.ValidationError):
        return msgspec.convert(json.loads(disk.read(path)), Bookmark)
    return None
