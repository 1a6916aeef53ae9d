from dama_engine._core.buffer cimport Buffer
from dama_engine._core.endgame cimport Army

cdef enum:
    LARGER_KEYS = 4096
    SMALLER_KEYS = 8

cdef struct Place:
    int key  # of the army's group
    int rank
    int ranks  # in the group
    int men_ranks  # for each place of its kings

cdef class Group:
    cdef readonly int size
    cdef readonly bint is_larger
    cdef readonly int key
    cdef readonly int ranks
    cdef readonly int men_ranks
    cdef readonly int numbered
    cdef readonly int half
    cdef Buffer army_memory
    cdef Buffer row_memory
    cdef Army* armies
    cdef int* rows

cdef Place larger_place(Army army) noexcept nogil
cdef Place place_of(Army army, bint is_larger) noexcept nogil
cdef int smaller_key(Army army) noexcept nogil
cdef int smaller_number(Army army) noexcept nogil
