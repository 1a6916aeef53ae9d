"""The endgame tables on disk: built by the core's solver, checksummed, and kept in the user's cache folder."""

import contextlib
import mmap
import os
import struct
import tempfile
import threading
import time
import zlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import platformdirs

from dama_engine._core.endgame import Endgames, table_size
from dama_engine._core.retrograde import Solver
from dama_engine._game import RULES_CODES, Rules
from dama_engine._position import Position

SMALL = 3  # pieces: built in a moment, so always there
LARGE = 4

_HEADER = struct.Struct("<8sI")  # the format's name and version; the CRC-32 of the table's file name and values
_MAGIC = b"DAMATBL1"

Armies = tuple[int, int]
Progress = Callable[[float], None]


def folder() -> Path:
    return Path(os.environ.get("DAMA_TABLES") or platformdirs.user_cache_path("Dama", appauthor=False) / "tables")


def probe_text(tables: Endgames, position: Position) -> str:
    """`draw`, `win N`, `loss N` or `unknown`, for the side to move."""
    value = tables.value(*position._board)
    return "unknown" if value is None else f"{'loss' if value % 2 else 'win'} {value - 1}" if value else "draw"


class TableSet:
    """One rule set's tables in one folder. Threads may share it."""

    def __init__(self, rules: Rules, where: Path) -> None:
        self._rules = rules
        self._folder = where
        self._lock = threading.Lock()
        self._loaded: dict[Armies, memoryview] = {}
        self._damaged: dict[Armies, tuple[int, int]] = {}  # each bad file's identity, so that it is checked once
        self._tables = Endgames(1, {})

    def at_hand(self) -> Endgames:
        """The small tables, and the large ones if they have been built."""
        self.build(SMALL)
        with self._lock:
            if self._tables.pieces < LARGE and all(map(self._load, _armies(LARGE))):
                self._tables = Endgames(LARGE, self._loaded)
            return self._tables

    def build(self, pieces: int, on_progress: Progress | None = None, threads: int = 1) -> Endgames:
        """Solve each missing or damaged table of up to so many pieces. Each is saved as it is finished.

        Raises OSError if a large table cannot be saved; the small ones then just stay in memory.
        """
        with self._lock:
            for count in range(self._tables.pieces + 1, pieces + 1):
                shares = {armies: float(self._load(armies)) for armies in _armies(count)}
                if missing := [armies for armies, share in shares.items() if not share]:
                    self._solve_all(missing, shares, on_progress if count == pieces else None, threads)
                self._tables = Endgames(count, self._loaded)
            return self._tables

    def _solve_all(
        self, missing: list[Armies], shares: dict[Armies, float], on_progress: Progress | None, threads: int
    ) -> None:
        abandoned = threading.Event()

        def solve(armies: Armies) -> None:
            def report(share: float) -> None:
                if abandoned.is_set():
                    raise InterruptedError
                shares[armies] = share
                if on_progress:
                    on_progress(sum(shares.values()) / len(shares))

            is_small = sum(armies) <= SMALL
            if not is_small:
                self._check_writable()
            values = _solved(Solver(*armies, RULES_CODES[self._rules], self._tables), report)
            with contextlib.suppress(*[OSError] * is_small):
                self._save(armies, values)
            self._loaded[armies] = memoryview(values)

        with ThreadPoolExecutor(threads) as pool:
            try:
                list(pool.map(solve, missing))
            finally:
                abandoned.set()  # so that Ctrl+C need not wait for the other table

    def _path(self, armies: Armies) -> Path:
        return self._folder / "{}-{}v{}.table".format(self._rules, *armies)

    def _header(self, armies: Armies, values: memoryview | bytearray) -> bytes:
        return _HEADER.pack(_MAGIC, zlib.crc32(values, zlib.crc32(self._path(armies).name.encode())))

    def _load(self, armies: Armies) -> bool:
        if armies in self._loaded:
            return True
        try:
            with self._path(armies).open("rb") as file:
                status = os.fstat(file.fileno())
                identity = status.st_ino, status.st_mtime_ns
                if status.st_size != _HEADER.size + table_size(*armies) or self._damaged.get(armies) == identity:
                    return False
                data = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        except OSError:
            return False
        if data[: _HEADER.size] != self._header(armies, data[_HEADER.size :]):
            self._damaged[armies] = identity
            return False
        self._loaded[armies] = data[_HEADER.size :]
        return True

    def _check_writable(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=self._folder).close()

    def _save(self, armies: Armies, values: bytearray) -> None:
        # No sync: a file cut short by a power failure fails its checksum and is built again.
        self._folder.mkdir(parents=True, exist_ok=True)
        for stale in self._folder.glob("*.partial"):  # left by a killed build
            with contextlib.suppress(OSError):
                if stale.stat().st_mtime < time.time() - 3600:
                    stale.unlink()
        partial = self._path(armies).with_suffix(f".{os.getpid()}.partial")
        try:
            with partial.open("wb") as file:
                file.writelines([self._header(armies, values), values])
            partial.replace(self._path(armies))
        finally:
            partial.unlink(missing_ok=True)


_sets: dict[tuple[Rules, Path], TableSet] = {}


def table_set(rules: Rules) -> TableSet:
    """The one set that this process keeps for the rules."""
    key = rules, folder()
    return _sets.get(key) or _sets.setdefault(key, TableSet(*key))


def _armies(pieces: int) -> list[Armies]:
    return [(pieces - smaller, smaller) for smaller in range(1, pieces // 2 + 1)]


def _solved(solver: Solver, report: Progress) -> bytearray:
    for row in range(solver.rows):
        solver.begin(row)
        report(0.15 * row / solver.rows)
    distance = 0
    while distance <= solver.furthest:
        for row in range(solver.rows):
            solver.spread(row, distance)
            # The end is not known beforehand, but most positions lie near it.
            report(1 - 0.85 * 0.9 ** (distance + row / solver.rows))
        distance += 1
    report(1.0)
    return solver.finish()
