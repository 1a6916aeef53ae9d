"""The sliced tables' files: one for each pair of army sizes, number of men in the larger army, and rearmost row."""

import mmap
import os
import struct
import zlib
from dataclasses import dataclass
from functools import cache, partial
from itertools import accumulate, combinations_with_replacement
from math import comb
from pathlib import Path

from dama_engine._atomic import write_file
from dama_engine._core.groups import larger_ranks
from dama_engine._game import Rules

Rows = tuple[int, ...]  # those of the larger army's men, from 1, the rearmost first

_HEADER = struct.Struct("<8sI")  # the format's name and version; the CRC-32 of the file's name and the rest
_MAGIC = b"DAMASLC1"
_CHUNK = 1 << 20
_LAST_ROW = 7  # that a man can stand on
_PIECE_CODES = 120  # a man on one of 56 squares, or a king on one of 64


@dataclass(frozen=True, slots=True)
class Part:
    """What one file holds: all the slices of some groups of the larger army."""

    larger: int
    smaller: int
    groups: tuple[Rows, ...]  # in the order in which they are solved

    @property
    def name(self) -> str:
        rows = self.groups[0]
        army = "k" * (self.larger - len(rows)) + "m" * len(rows)
        return f"{army}-v{self.smaller}" + (f"-row{rows[0]}" if rows else "")

    @property
    def positions(self) -> int:
        """Roughly: it measures progress."""
        return sum(larger_ranks(self.larger, key_of(rows)) for rows in self.groups) * comb(_PIECE_CODES, self.smaller)


@cache
def parts(pieces: int) -> tuple[Part, ...]:
    """Of up to so many pieces. Each needs only those before it."""
    found = []
    for total in range(2, pieces + 1):
        for smaller in range(1, total // 2 + 1):
            larger = total - smaller
            found.append(Part(larger, smaller, ((),)))
            for rear in range(_LAST_ROW, 0, -1):
                for others in range(larger):
                    ahead = combinations_with_replacement(range(rear, _LAST_ROW + 1), others)
                    found.append(Part(larger, smaller, tuple((rear, *rows) for rows in sorted(ahead, reverse=True))))
    return tuple(found)


def key_of(rows: Rows) -> int:
    return int("".join(map(str, (0, *rows))), 8)


def advanced(rows: Rows) -> set[Rows]:
    """The groups that a man's step forward leads to."""
    moved = (sorted((*rows[:i], row + 1, *rows[i + 1 :])) for i, row in enumerate(rows))
    return {tuple(row for row in each if row <= _LAST_ROW) for each in moved}


def joined(pieces: list[bytes]) -> bytes:
    """A list of where each piece starts, then the pieces."""
    starts = accumulate(map(len, pieces[:-1]), initial=4 * len(pieces))
    return b"".join([struct.pack(f"<{len(pieces)}I", *starts), *pieces])


class SliceFile:
    """Whoever writes must hold the builder's lock. Readers need none, as a file appears whole.

    Only a sound file is mapped and only a damaged one replaced, since Windows cannot replace a mapped file.
    """

    def __init__(self, rules: Rules, part: Part, where: Path) -> None:
        self.part = part
        self.path = where / f"{rules}-{part.name}.slices"

    def exists(self) -> bool:
        return os.access(self.path, os.F_OK)  # Path.exists raises where the folder cannot be read

    def load(self) -> list[memoryview] | None:
        """Each group's slices. None if the file is missing or damaged."""
        try:
            with self.path.open("rb") as file:
                header, checksum = file.read(_HEADER.size), zlib.crc32(self.path.name.encode())
                # Read, not mapped, so that only the pages that are looked up count as the program's memory.
                for chunk in iter(partial(file.read, _CHUNK), b""):
                    checksum = zlib.crc32(chunk, checksum)
                if header != _HEADER.pack(_MAGIC, checksum):
                    return None
                data = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))[_HEADER.size :]
        except OSError:
            return None
        return [data[start:] for start in struct.unpack_from(f"<{len(self.part.groups)}I", data)]

    def save(self, groups: list[bytes]) -> None:
        data = joined(groups)
        write_file(self.path, _HEADER.pack(_MAGIC, zlib.crc32(data, zlib.crc32(self.path.name.encode()))), data)
