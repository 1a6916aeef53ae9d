"""Keeps the index in step with the files. They are the truth: only a game whose text is new is read."""

import os
import sys
from collections.abc import Mapping
from contextlib import suppress
from itertools import chain
from pathlib import Path

from dama_engine import DamaError
from dama_engine.pdn import as_utf8
from dama_qt.base.jobs import Steps
from dama_qt.database.cache import BATCH, Cache, ListedFile
from dama_qt.database.catalogue import Catalogue
from dama_qt.database.collections.values import MY_GAMES
from dama_qt.database.rows import Row
from dama_qt.database.summary import summarize_text, unread
from dama_qt.database.table import Listing, Table
from dama_qt.document.collection_text import games_in
from dama_qt.document.file_parts import read_parts
from dama_qt.document.library_folder import LibraryFolder

_MOST_READINGS = 3
_UNREAD = "unread"  # the key of the one row of a collection that could not be read


class Index:
    """One update at a time. `catalogue` and `offer` are for any thread."""

    def __init__(self, library: LibraryFolder) -> None:
        self._library = library
        self._cache = Cache(library.profile)
        self._is_loaded = False
        self._offered: dict[str, Row] = {}
        self._listings: dict[str, Listing] = {}
        self._table = Table(self._listings)
        for _ in self._table.add_columns(None):
            pass
        self.catalogue = Catalogue(self._table)

    @property
    def path(self) -> Path:
        return self._cache.path

    def offer(self, rows: Mapping[str, Row]) -> None:
        """By their keys, the rows of games that are about to be written to a collection, so that none is read twice."""
        self._offered.update(rows)

    def update(self) -> Steps[OSError | None]:
        try:
            files = self._files_of_my_games()
        except OSError as error:
            return error
        if not self._is_loaded:
            yield from self._cache.load()
            self._is_loaded = True
        listings = {MY_GAMES: (yield from self._list_my_games(files))}
        for name, path in self._library.collections.paths().items():
            listings[name] = yield from self._list_collection(name, path)
        for name in self._cache.files.keys() - listings.keys():
            self._cache.set_file(name, None)
        if listings != self._listings:
            self._offered.clear()
            table = Table(listings)
            yield from table.add_columns(self._table)
            self._listings, self._table, self.catalogue = listings, table, Catalogue(table)
            used = {*files.values(), *chain(*(keys for keys, _ in listings.values()))}
            self.offer({key: row for key, row in self._cache.rows.items() if key not in used})  # for an Undo
            yield from self._cache.keep_only(used)
        return None

    def _files_of_my_games(self) -> dict[str, str]:
        """Each file's name with its name in the cache, the oldest first."""
        files = []
        with suppress(FileNotFoundError), os.scandir(self._library.folder) as entries:
            for entry in entries:
                with suppress(OSError):
                    if entry.name.endswith(".pdn") and entry.name.isprintable() and entry.is_file():
                        stat = entry.stat()
                        files.append((stat.st_mtime_ns, entry.name, stat.st_size))
        return {name: f"{name} {time} {size}" for time, name, size in sorted(files)}

    def _list_my_games(self, files: Mapping[str, str]) -> Steps[Listing]:
        cache, new = self._cache, dict[str, Row]()
        missing = [name for name in files if files[name] not in cache.rows]
        for done, name in enumerate(missing):
            with suppress(OSError, DamaError):
                new[files[name]] = summarize_text(self._library.read(self._library.folder / name), name)
            self._store(new, BATCH)
            yield done / len(missing)
        self._store(new)
        return Listing(list(files), [cache.rows.get(files[name]) or unread(name) for name in files])

    def _list_collection(self, name: str, path: Path) -> Steps[Listing]:
        """A file that changes while it is read is read again."""
        cache, listed = self._cache, self._cache.files.get(name, ListedFile("", []))
        try:
            for _ in range(_MOST_READINGS):
                if listed.stamp != (stamp := _stamp(path)) or not all(map(cache.rows.__contains__, listed.keys)):
                    listed = ListedFile(stamp, (yield from self._read_collection(name, path)))
                    cache.set_file(name, listed)
                else:
                    break
        except FileNotFoundError:
            return Listing([], [])
        except (OSError, DamaError):
            return Listing([_UNREAD], [unread(path.name)])
        return Listing(listed.keys, list(map(cache.rows.__getitem__, listed.keys)))

    def _read_collection(self, name: str, path: Path) -> Steps[list[str]]:
        """Returns the keys of its games, whose rows are then in the cache."""
        size = path.stat().st_size
        keys, known, done = [], {*self._cache.rows, *self._offered}, 0
        for part in read_parts(path):
            if as_utf8(part) is not part:  # another program's file, whose encoding is judged from all of it
                data = self._library.collections.read(name)
                return (yield from self._read_games(data, known, 0, len(data)))
            keys += yield from self._read_games(part, known, done, size)
            done += len(part)
        return keys

    def _read_games(self, data: bytes, known: set[str], done: int, size: int) -> Steps[list[str]]:
        keys, new = [], dict[str, Row]()
        for key, text in games_in(data, known):
            keys.append(key := sys.intern(key))
            if key not in self._cache.rows:
                new[key] = self._offered.pop(key) if key in self._offered else summarize_text(text)
                self._store(new, BATCH)
            done += len(text)
            yield done / max(done, size, 1)
        self._store(new)
        return keys

    def _store(self, rows: dict[str, Row], fewest: int = 1) -> None:
        if len(rows) >= fewest:
            self._cache.add(rows)
            rows.clear()


def _stamp(path: Path) -> str:
    stat = path.stat()
    return f"{stat.st_mtime_ns} {stat.st_size} {stat.st_ino}"
