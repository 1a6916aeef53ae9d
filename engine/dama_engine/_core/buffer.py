"""Memory for the slice solver. A bytearray would be cleared while the GIL is held, and is not aligned."""

import cython
from cython.cimports.dama_engine._core.bits import aligned, use_large_pages
from cython.cimports.libc.stdlib import calloc, free


@cython.cclass
class Buffer:
    """Zeros, from a cache line's start, with some to spare at the end."""

    def __init__(self, size: cython.size_t) -> None:
        self.memory = cython.cast(cython.p_char, calloc(size + 4096, 1))
        if not self.memory:
            raise MemoryError
        use_large_pages(self.memory, size + 4096)
        self.data = cython.cast(cython.p_uchar, aligned(self.memory))

    def __dealloc__(self) -> None:
        free(self.memory)
