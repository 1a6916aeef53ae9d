cimport cython
from libc.stdint cimport uint8_t

from dama_engine._core.buffer cimport Buffer
from dama_engine._core.endgame cimport Tables
from dama_engine._core.group_steps cimport Steps
from dama_engine._core.groups cimport Group

@cython.final
cdef class Replies:
    cdef Group group
    cdef Buffer distances
    cdef Buffer counts

    cdef uint8_t* codes(self, int stream) noexcept nogil

@cython.final
cdef class Mover:
    cdef Group group
    cdef Group waiting
    cdef long long rows
    cdef long long strips
    cdef Tables* tables
    cdef Buffer codes  # the distances' matrix, then the counts'
    cdef Buffer is_open  # 255 for a position with no capture
    cdef Buffer exits  # the best code among the moves that leave the slice
    cdef Replies replies
    cdef Buffer changed  # for each row of each strip: whether its replies have changed

    cdef uint8_t* matrix(self, int stream) noexcept nogil
    cdef void _begin(self, long long strip_row) noexcept nogil
    cdef long long other_row(self, long long strip, long long row) noexcept nogil
    cdef void tell(self, Replies other, int stream) noexcept nogil
    cdef void _add_exits(self, Replies replies, int stream) noexcept nogil
    cdef bint sweep(self, Steps steps, Mover other, int stream)
    cdef bint _find_due(self, Steps steps, long long strip, uint8_t* is_due) noexcept nogil
    cdef bint _sweep_strip(self, Steps steps, Mover other, int stream, long long strip, uint8_t* is_due) noexcept nogil
