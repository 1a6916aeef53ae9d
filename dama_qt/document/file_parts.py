"""A collection's file a part at a time, so that a large one is never in memory twice."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from dama_engine.pdn import check_size, split_parts
from dama_qt.base.disk import collections_queue, naming_file_in_use

PART = 1 << 20


def read_parts(path: Path) -> Iterator[bytes]:
    return (part for _, part in placed_parts(path))


def placed_parts(path: Path) -> Iterator[tuple[int, bytes]]:
    """Whole games and their offset, cut as `split_parts` cuts the file. It is not kept open, and may be replaced."""
    check_size(path.stat().st_size)
    data, offset = b"", 0
    while more := collections_queue.call(partial(_read, path, offset, max(PART, len(data)))):
        data, offset = data + more, offset + len(more)
        if data.rfind(b"{") <= data.rfind(b"}"):  # what follows an open brace may yet prove to be a comment
            (_, end), *rest = split_parts(data, max(len(data) - PART // 8, len(data) // 2))
            if rest:
                yield offset - len(data), data[:end]
                data = data[rest[0][0] :]
    yield offset - len(data), data


def _read(path: Path, offset: int, size: int) -> bytes:
    with naming_file_in_use(path), path.open("rb") as file:
        file.seek(offset)
        return file.read(size)
