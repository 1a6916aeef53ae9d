"""One table on disk: finished, half built, or compressed as a package ships it."""

import lzma
import mmap
import os
import struct
import zlib
from collections.abc import Iterable
from functools import partial
from importlib.resources import files
from pathlib import Path

from dama_engine._atomic import write_file
from dama_engine._core.endgame import table_size
from dama_engine._core.retrograde import Solver
from dama_engine._game import Rules

Armies = tuple[int, int]  # the larger and the smaller side's pieces

_HEADER = struct.Struct("<8sI")  # the format's name and version; the CRC-32 of the table's file name and the rest
_MAGIC = b"DAMATBL1"
_UNFINISHED_MAGIC = b"DAMAUNF1"
_SOLVER_STATE = struct.Struct("<II")  # rows done, furthest; the values follow
_CHUNK = 1 << 20


def folder() -> Path:
    """Where the tables are kept: `DAMA_TABLES`, or the user's cache folder."""
    import platformdirs  # slow to import, and the app starts without it

    return Path(os.environ.get("DAMA_TABLES") or platformdirs.user_cache_path("Dama", appauthor=False) / "tables")


def shipped_folder() -> Path:
    """Only a package has it."""
    return Path(str(files("dama_resources") / "tables"))


def is_writable(where: Path) -> bool:
    try:
        check_writable(where)
    except OSError:
        return False
    return True


def check_writable(where: Path) -> None:
    where.mkdir(parents=True, exist_ok=True)
    # tempfile would try name after name in a Windows folder that refuses it.
    probe = where / f"{os.urandom(8).hex()}.probe"
    probe.touch()
    probe.unlink()


class TableFile:
    """Whoever writes must hold the lock file. Readers need none, as a file appears whole."""

    def __init__(self, rules: Rules, armies: Armies, where: Path, shipped: Path) -> None:
        self.armies = armies
        self.path = where / "{}-{}v{}.table".format(rules, *armies)
        self.lock_path = self.path.with_suffix(".lock")
        self.shipped_path = shipped / f"{self.path.name}.xz"
        self._unfinished = self.path.with_suffix(".unfinished")
        self._damaged: tuple[int, int] | None = None  # a bad file's identity, so that it is checked once

    def load(self) -> memoryview | None:
        """None if the file is missing or damaged."""
        try:
            with self.path.open("rb") as file:
                status = os.fstat(file.fileno())
                identity = status.st_ino, status.st_mtime_ns
                if status.st_size != _HEADER.size + table_size(*self.armies) or self._damaged == identity:
                    return None
                # Read, not mapped, so that only the pages that are looked up count as the program's memory.
                if file.read(_HEADER.size) != self._header(_MAGIC, iter(partial(file.read, _CHUNK), b"")):
                    self._damaged = identity
                    return None
                return memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))[_HEADER.size :]
        except OSError:
            return None

    def unpack(self) -> memoryview | None:
        """The shipped table, or None if there is no sound one."""
        values = memoryview(bytearray(table_size(*self.armies)))
        try:
            with lzma.open(self.shipped_path) as file:
                header = file.read(_HEADER.size)
                for start in range(0, len(values), _CHUNK):
                    file.readinto(values[start : start + _CHUNK])
        except (OSError, EOFError, lzma.LZMAError):
            return None
        return values if header == self._header(_MAGIC, [values]) else None

    def save(self, values: memoryview) -> None:
        self._write(self.path, _MAGIC, [values])
        self._damaged = None
        self._unfinished.unlink(missing_ok=True)

    def save_unfinished(self, solver: Solver) -> None:
        state = _SOLVER_STATE.pack(solver.rows_done, solver.furthest)
        self._write(self._unfinished, _UNFINISHED_MAGIC, [state, memoryview(solver.table)])

    def resume(self, solver: Solver) -> None:
        """Bring a new solver to where an earlier one was saved, if that file is sound."""
        try:
            data = memoryview(self._unfinished.read_bytes())
        except OSError:
            return
        header, rest = data[: _HEADER.size], data[_HEADER.size :]
        if header == self._header(_UNFINISHED_MAGIC, [rest]):
            solver.rows_done, solver.furthest = _SOLVER_STATE.unpack_from(rest)
            memoryview(solver.table)[:] = rest[_SOLVER_STATE.size :]

    def saved_rows(self) -> int:
        """How far the last saved solver had come. Only for showing progress, so it is not checked."""
        try:
            with self._unfinished.open("rb") as file:
                return int(_SOLVER_STATE.unpack_from(file.read(_HEADER.size + _SOLVER_STATE.size), _HEADER.size)[0])
        except (OSError, struct.error):
            return 0

    def _header(self, magic: bytes, parts: Iterable[bytes | memoryview]) -> bytes:
        checksum = zlib.crc32(self.path.name.encode())
        for part in parts:
            checksum = zlib.crc32(part, checksum)
        return _HEADER.pack(magic, checksum)

    def _write(self, path: Path, magic: bytes, parts: list[bytes | memoryview]) -> None:
        write_file(path, self._header(magic, parts), *parts)
