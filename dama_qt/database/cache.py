"""The index between runs: an SQLite file of checksummed batches of rows, and of each collection's list of games.

It is only a cache. Whatever goes wrong with it costs time, and never an answer.
"""

import json
import re
import sqlite3
import sys
import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import repeat
from pathlib import Path
from typing import Any, NamedTuple

from dama_qt.base.jobs import Steps
from dama_qt.database.rows import Row

VERSION = 7  # in the file's name
BATCH = 1000
_FIELDS = [name for name in Row._fields if name != "ref"]
_REPEATING = ("white", "black", "event", "round", "date", "result")
# Any other failure is taken for damage, which can pass for much: one wrong bit makes the file read-only.
_PASSING = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_FULL, sqlite3.SQLITE_CANTOPEN)
_TABLES = """
PRAGMA synchronous = OFF;
PRAGMA auto_vacuum = FULL;
CREATE TABLE IF NOT EXISTS batches (id INTEGER PRIMARY KEY AUTOINCREMENT, data);
CREATE TABLE IF NOT EXISTS files (name PRIMARY KEY, data);
"""


class ListedFile(NamedTuple):
    stamp: str  # changes when the file does
    keys: Sequence[str]


class Cache:
    """`rows` has each row under a name that changes with the game's text. For one thread at a time."""

    def __init__(self, profile: Path) -> None:
        self.path = profile / f"index-{VERSION}.sqlite"
        self.rows: dict[str, Row] = {}
        self.files: dict[str, ListedFile] = {}
        self._batches: dict[int, list[str]] = {}

    def load(self) -> Steps[None]:
        self._remove_older_versions()
        numbers = []
        with self._connection() as db:
            numbers = [number for (number,) in db.execute("SELECT id FROM batches")]
            for (data,) in db.execute("SELECT data FROM files"):
                name, stamp, keys = _unpacked(data)
                self.files[name] = ListedFile(stamp, list(map(sys.intern, keys)))
        for done, number in enumerate(numbers):
            with self._connection() as db:
                for (data,) in db.execute("SELECT data FROM batches WHERE id = ?", (number,)):
                    rows = _rows_of(_unpacked(data))
                    self.rows.update(rows)
                    self._batches[number] = list(rows)
            yield done / len(numbers)

    def add(self, rows: Mapping[str, Row]) -> None:
        self.rows.update(rows)
        if rows:
            with self._connection() as db:
                added = db.execute("INSERT INTO batches (data) VALUES (?)", (_packed(_columns_of(rows)),))
                self._batches[added.lastrowid or 0] = list(rows)

    def set_file(self, name: str, file: ListedFile | None) -> None:
        self.files.pop(name, None)
        if file:
            self.files[name] = file
        with self._connection() as db:
            db.execute("DELETE FROM files WHERE name = ?", (ascii(name),))
            if file:
                db.execute("INSERT INTO files VALUES (?, ?)", (ascii(name), _packed([name, *file])))

    def keep_only(self, used: set[str]) -> Steps[None]:
        """Drop the other rows, and write again what the file lacks after damage or a full disk."""
        self.rows = {name: row for name, row in self.rows.items() if name in used}
        unsaved = set(self.rows)
        for number, names in list(self._batches.items()):
            if unsaved.issuperset(names):
                unsaved.difference_update(names)
            else:
                self._batches.pop(number, None)
                with self._connection() as db:
                    db.execute("DELETE FROM batches WHERE id = ?", (number,))
                yield 1
        names = [name for name in self.rows if name in unsaved] if unsaved else []
        for at in range(0, len(names), BATCH):
            self.add({name: self.rows[name] for name in names[at : at + BATCH]})
            yield 1

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        """Commits. A failure is swallowed, and a damaged file removed."""
        with self._forgiving(), closing(self._connect()) as db, db:
            yield db

    def _connect(self) -> sqlite3.Connection:
        with self._forgiving():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            return _opened(self.path)
        self._batches.clear()
        return _opened(":memory:")

    @contextmanager
    def _forgiving(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError, zlib.error, ValueError, TypeError) as error:
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)
            if not isinstance(error, OSError) and code & 0xFF not in _PASSING:
                self._batches.clear()
                with suppress(OSError):
                    self.path.unlink()

    def _remove_older_versions(self) -> None:
        for path in self.path.parent.glob("index-*.sqlite*"):
            version = re.fullmatch(r"index-([0-9]+)\.sqlite(?:-journal)?", path.name)
            if version and int(version[1]) < VERSION:
                with suppress(OSError):
                    path.unlink()


def _opened(path: Path | str) -> sqlite3.Connection:
    db = sqlite3.connect(path)
    try:
        db.executescript(_TABLES)
    except sqlite3.Error:
        db.close()
        raise
    return db


def _packed(value: object) -> bytes:
    return zlib.compress(json.dumps(value, separators=(",", ":")).encode(), 1)


def _unpacked(data: bytes) -> Any:
    return json.loads(zlib.decompress(data))


def _columns_of(rows: Mapping[str, Row]) -> dict[str, Sequence[object]]:
    columns = dict(zip(Row._fields, zip(*rows.values(), strict=True), strict=True))
    return columns | {"ref": list(rows), "moves": [b2a_base64(moves).decode() for moves in columns["moves"]]}


def _rows_of(columns: dict[str, Any]) -> dict[str, Row]:
    columns["moves"] = map(a2b_base64, columns["moves"])
    for name in ("ref", *_REPEATING):
        columns[name] = map(sys.intern, columns[name])
    rows = map(Row._make, zip(repeat(Row().ref), *(columns[name] for name in _FIELDS)))
    return dict(zip(columns["ref"], rows, strict=True))
