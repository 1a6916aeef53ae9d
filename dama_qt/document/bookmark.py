"""The small file from which an open document comes back: `current.json` for the game in play, and one for each tab."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec

from dama_engine import DamaError
from dama_qt.base.disk import Disk
from dama_qt.document.document import Document
from dama_qt.document.game_files import sound_game
from dama_qt.document.library_folder import LibraryFile, LibraryFolder
from dama_qt.document.source_file import Source
from dama_qt.document.tree import node_at

VERSION: Literal[2] = 2


class Bookmark(msgspec.Struct, omit_defaults=True):
    version: Literal[1, 2]  # in 1 the app had a single game, which might be a study or an outside file
    file: str | None = None  # a name in the library
    pdn: str | None = None  # the game, while no file may hold it
    source: Source | None = None
    cursor: list[int] | None = None  # see `place_of`
    is_flipped: bool = False
    is_scratch: bool = False
    mode: str = ""
    shown_at: int = 0  # the tab with the greatest is the active one

    def encode(self) -> bytes:
        return json.dumps(msgspec.to_builtins(self)).encode()  # msgspec's own JSON refuses a path that is not UTF-8

    def document(self, library: LibraryFolder) -> Document | None:
        """None if the game is gone or damaged."""
        path = library.folder / Path(self.file).name if self.file else None
        with suppress(OSError, DamaError, ValueError):
            # A name with no file: a kill has come between the bookmark and the game's first save.
            data = library.read(path) if path and path.exists() else b""
            if record := sound_game(data or self.pdn or ""):
                document = Document(record, node_at(record.root, self.cursor or ()), is_flipped=self.is_flipped)
                document.file, document.source = LibraryFile(path, data) if path else None, self.source
                document.is_scratch = self.is_scratch
                if self.source and self.source.key:  # a portable profile moves
                    path = library.profile / "collections" / self.source.path.name
                    document.source = msgspec.structs.replace(self.source, location=str(path))
                return document
        return None


def read_bookmark(disk: Disk, path: Path) -> Bookmark | None:
    """None if it is missing or damaged."""
    with suppress(OSError, DamaError, ValueError, RecursionError, msgspec.ValidationError):
        return msgspec.convert(json.loads(disk.read(path)), Bookmark)
    return None
