"""Files, read no further than the size limit."""

import os
from pathlib import Path

from dama_engine.pdn.errors import MAX_BYTES, MAX_MEGABYTES, PdnError


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise PdnError("the file is larger than {limit} MB, the most that can be opened", limit=MAX_MEGABYTES)


def read_file(path: str | os.PathLike[str]) -> bytes:
    """A file's bytes. Raises OSError, or PdnError past the size limit."""
    with Path(path).open("rb") as file:
        size = os.fstat(file.fileno()).st_size
        check_size(size)
        data = file.read(size + 1)
        if len(data) > size:  # a pipe or a device states no size, and a file may have grown
            data += file.read(MAX_BYTES + 1 - len(data))
    check_size(len(data))
    return data
