"""Knowing a game that was imported before, although the reader and the writer have changed since.

An imported file is named by the hash of its text, which finds only what this release wrote. Earlier ones spelled
clocks, dates and tags in other ways, numbered every game from 1, and kept a score sheet's heading as a comment.
"""

import re
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dama_engine import DamaError
from dama_engine.pdn import Record, read_games, write_game
from dama_qt.base.jobs import Steps
from dama_qt.document.library_folder import LibraryFolder

_TAGS_AND_COMMENTS = re.compile(r"^\[.*\]\r?$|\{[^}]*\}", re.MULTILINE)
_SQUARE = re.compile(r"[a-h][1-8]")
_NAMING_TAGS = {"White", "Black", "Event", "Site", "Date", "Round"}


class _Heading(NamedTuple):
    tags: dict[str, str]
    comment: str

    @classmethod
    def of(cls, record: Record) -> "_Heading":
        return cls({name: value for name, value in record.tags.items() if value != "*"}, record.root.comment)

    def says_the_same_as(self, new: "_Heading") -> bool:
        """What is now read as a tag may stand here in the comment, or under a name that was not understood."""
        others = {name: value for name, value in self.tags.items() if new.tags.get(name) != value}
        if others.keys() & (new.tags.keys() | _NAMING_TAGS):
            return False
        missing = (value for name, value in new.tags.items() if name not in self.tags)
        return _words(new.comment, *missing) <= _words(self.comment, *others.values())


class EarlierImports:
    def __init__(self, library: LibraryFolder) -> None:
        self._library = library
        self._unread: dict[int, list[Path]] = defaultdict(list)  # by `_moves_hash`
        self._read: dict[int, list[tuple[_Heading, Path]]] = defaultdict(list)  # by `_play_hash`

    def scan(self) -> Steps[None]:
        """Quick, since a file is parsed only once a game with its moves is looked for."""
        for path in filter(self._library.is_imported, self._library.folder.glob("*.pdn")):
            with suppress(OSError, DamaError):
                self._unread[_moves_hash(self._library.read(path).decode(errors="replace"))].append(path)
            yield 0

    def find(self, record: Record) -> Path | None:
        """Raises DamaError for a game past the limits."""
        if not (self._unread or self._read):
            return None
        for path in self._unread.pop(_moves_hash(write_game(record)), []):
            with suppress(OSError, DamaError):
                if stored := next(read_games(self._library.read(path))).record:
                    self._read[_play_hash(stored)].append((_Heading.of(stored), path))
        heading, candidates = _Heading.of(record), self._read.get(_play_hash(record), [])
        return next((path for old, path in candidates if old.says_the_same_as(heading)), None)


def _moves_hash(text: str) -> int:
    return hash(tuple(_SQUARE.findall(_TAGS_AND_COMMENTS.sub("", text))))


def _play_hash(record: Record) -> int:
    """Of everything but the heading and the moves' numbers."""
    root = record.root
    notes = tuple(
        (str(n.move), len(n.children), n is root or n.comment, n.comment_before, n.glyphs, n.clock, n.arrows, n.marks)
        for n in root.walk()
    )
    return hash((root.game.position.fen, root.game.rules, notes, tuple(n.commands for n in root.walk())))


def _words(*texts: str) -> set[str]:
    """Without leading zeros, so that a date is the same in any spelling by digits. A result is one word."""
    return {word.lstrip("0") for text in texts for word in re.findall(r"\b[01]-[01]\b|\w+", text)}
