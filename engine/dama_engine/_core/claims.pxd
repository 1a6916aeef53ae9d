# How threads divide a node's moves (ABDADA). A thread claims the position that it is searching, and the others leave
# that move until last, when the hash table has its score. A claim lost in a race costs only some repeated work.
from dama_engine._core.bits cimport Bits
from dama_engine._core.hashtable cimport CLAIMS, Table

cdef enum:
    CLAIM_DEPTH = 3  # below it, a move takes less time than telling another core of it

cdef inline bint is_claimed(const Table* table, Bits key) noexcept nogil:
    return table.claims[key & (CLAIMS - 1)] == key

cdef inline void claim(Table* table, Bits key) noexcept nogil:
    table.claims[key & (CLAIMS - 1)] = key

cdef inline void release(Table* table, Bits key) noexcept nogil:
    if is_claimed(table, key):
        table.claims[key & (CLAIMS - 1)] = 0
