"""The memory of the transposition table. hashtable.pxd reads and writes it."""

import cython
from cython.cimports.dama_engine._core.bits import aligned, use_large_pages
from cython.cimports.libc.stdlib import calloc, free
from cython.cimports.libc.string import memset

if not cython.compiled:
    from cython.cimports.dama_engine._core.hashtable import Slot, Table


@cython.cclass
class HashTable:
    if not cython.compiled:
        table: Table

    def __init__(self, megabytes: cython.size_t) -> None:
        self.memory = cython.cast(cython.p_char, calloc((megabytes << 20) + 64, 1))
        if not self.memory:
            raise MemoryError
        use_large_pages(self.memory, megabytes << 20)
        self.table.slots = cython.cast(cython.pointer[Slot], aligned(self.memory))
        self.table.buckets = (megabytes << 20) // 64

    def __dealloc__(self) -> None:
        free(self.memory)

    def clear(self) -> None:
        with cython.nogil:
            memset(self.table.slots, 0, self.table.buckets * 64)
        self.table.age = 0

    def grow_older(self) -> None:
        """Called before each search, so that what earlier ones left is replaced first."""
        self.table.age = (self.table.age + 1) & 63
