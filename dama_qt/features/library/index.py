"""An SQLite index of the library. The PDN files are the truth: it follows them, and may be thrown away."""

import os
import sqlite3
from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from dama_engine import Position
from dama_qt.base.folding import fold
from dama_qt.base.jobs import Steps
from dama_qt.base.player_file import FIRST
from dama_qt.document.library_folder import LibraryFolder
from dama_qt.features.library.rows import Row, describe, position_key

VERSION = 5  # in the file's name, so that releases do not rebuild each other's
_BATCH = 200
_COLUMNS = ", ".join(Row._fields)
_ALL_COLUMNS = f"{_COLUMNS}, words, positions, modified, stamp"
_INSERT = f"INSERT OR REPLACE INTO games VALUES ({', '.join('?' * (len(Row._fields) + 4))})"


class Result(Enum):
    ANY = "1"
    WON = "(side = 0 AND result = '1-0' OR side = 1 AND result = '0-1')"
    LOST = "(side = 0 AND result = '0-1' OR side = 1 AND result = '1-0')"
    WHITE_WON = "result = '1-0'"
    BLACK_WON = "result = '0-1'"
    DRAWN = "result = '1/2-1/2'"
    UNFINISHED = "result = '*'"


@dataclass(frozen=True, slots=True)
class Query:
    text: str = ""  # each word must be part of a name, the event, the place, the title or the date
    result: Result = Result.ANY
    since: str = ""  # an ISO date
    position: Position | None = None
    level_names: dict[int, str] = field(default_factory=dict)  # what the player knows the computer by
    player: str = FIRST  # whose record, wins and losses are wanted


class Found(NamedTuple):
    rows: list[Row]  # newest first
    total: int
    record: Counter[tuple[int, Result]]  # the player's WON, DRAWN and LOST against each level, whatever the query
    matches: dict[str, Row]  # each match's latest game, whatever the query


@dataclass(frozen=True, slots=True)
class Index:
    """Each call has a connection of its own, for any thread. An expected failure is returned as an OSError."""

    library_folder: LibraryFolder

    @property
    def path(self) -> Path:
        return self.library_folder.profile / f"index-{VERSION}.sqlite"

    def update(self) -> Steps[OSError | None]:
        """Read the files that are new or changed, and drop those that are gone."""
        try:
            try:
                yield from self._update()
            except sqlite3.DatabaseError as error:
                if not self._discard_if_damaged(error):
                    raise
                yield from self._update()
        except (sqlite3.Error, OSError) as error:
            return _as_os_error(error)
        return None

    def search(self, query: Query) -> Found | OSError:
        conditions = [query.result.value, "date >= ?"]
        values: list[object] = [query.since]
        if query.result in (Result.WON, Result.LOST):
            conditions.append("player = ?")
            values.append(query.player)
        for word in fold(query.text).split()[:20]:
            levels = ", ".join(str(int(level)) for level, name in query.level_names.items() if word in fold(name))
            conditions.append(f"(instr(words, ?) OR level IN ({levels}))")
            values.append(word)
        if query.position:
            conditions.append("instr(positions, ?)")  # a scan of 8 bytes a ply: quick, and nothing to keep sorted
            values.append(position_key(query.position))
        select = f"SELECT {_COLUMNS} FROM games WHERE {' AND '.join(conditions)} ORDER BY date DESC, modified DESC"
        try:
            with closing(self._connect()) as db:
                rows = list(map(Row._make, db.execute(select, values).fetchall()))
                total = db.execute("SELECT count(*) FROM games").fetchone()[0]
                return Found(rows, total, _record(db, query.player), _latest_of_matches(db))
        except (sqlite3.Error, OSError) as error:
            self._discard_if_damaged(error)
            return _as_os_error(error)

    def _update(self) -> Steps[None]:
        with closing(self._connect()) as db:
            known = dict(db.execute("SELECT name, stamp FROM games").fetchall())
            files = self._files()
            with db:
                db.executemany("DELETE FROM games WHERE name = ?", [(name,) for name in known.keys() - files.keys()])
            stale = sorted((name for name in files if known.get(name) != files[name][1]), key=files.__getitem__)
            batch = []
            for done, name in enumerate(reversed(stale), 1):
                row, words, positions = describe(self.library_folder, self.library_folder.folder / name)
                batch.append((*row, words, positions, *files[name]))
                if len(batch) == _BATCH or done == len(stale):
                    with db:
                        db.executemany(_INSERT, batch)
                    batch.clear()
                yield done / len(stale)

    def _files(self) -> dict[str, tuple[float, str]]:
        """Each file's time, and a stamp that changes when it does."""
        files = {}
        with suppress(FileNotFoundError), os.scandir(self.library_folder.folder) as entries:
            for entry in entries:
                with suppress(OSError):
                    if entry.name.endswith(".pdn") and entry.name.isprintable() and entry.is_file():
                        stat = entry.stat()
                        files[entry.name] = stat.st_mtime, f"{stat.st_mtime_ns} {stat.st_size}"
        return files

    def _connect(self) -> sqlite3.Connection:
        self.library_folder.profile.mkdir(parents=True, exist_ok=True)
        db = sqlite3.connect(self.path, check_same_thread=False)  # the steps of an update change threads
        try:
            db.execute(f"CREATE TABLE IF NOT EXISTS games ({_ALL_COLUMNS}, PRIMARY KEY (name))")
        except sqlite3.Error:
            db.close()
            raise
        return db

    def _discard_if_damaged(self, error: Exception) -> bool:
        damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
        if getattr(error, "sqlite_errorcode", 0) & 0xFF not in damage:
            return False
        with suppress(OSError):
            self.path.unlink()
        return True


def _latest_of_matches(db: sqlite3.Connection) -> dict[str, Row]:
    select = f"SELECT {_COLUMNS} FROM games WHERE match_id != '' ORDER BY white_points + black_points, modified"
    return {row.match_id: row for row in map(Row._make, db.execute(select))}


def _record(db: sqlite3.Connection, player: str) -> Counter[tuple[int, Result]]:
    """Each game that was begun in this library counts once, by its own file or else by its first finished copy."""
    outcomes = (Result.WON, Result.DRAWN, Result.LOST)
    finished = db.execute(
        f"""SELECT game_id, level, {", ".join(outcome.value for outcome in outcomes)} FROM games
        WHERE player = ? AND level AND is_from_start AND result IN ('1-0', '0-1', '1/2-1/2')
        AND game_id || '.pdn' IN (SELECT name FROM games)
        ORDER BY name = game_id || '.pdn', modified DESC""",
        (player,),
    )
    return Counter({game: (level, outcomes[flags.index(1)]) for game, level, *flags in finished}.values())


def _as_os_error(error: Exception) -> OSError:
    return error if isinstance(error, OSError) else OSError(None, str(error))
