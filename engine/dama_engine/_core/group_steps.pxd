cimport cython
from libc.stdint cimport uint32_t

from dama_engine._core.bits cimport Bits, far_row, mirror
from dama_engine._core.endgame cimport Army
from dama_engine._core.groups cimport Group

cdef inline Army moved(Army army, Bits start, Bits end) noexcept nogil:
    cdef bint is_king = (army.kings & start) | (end & far_row(0)) != 0
    army.men = army.men & ~start | (0 if is_king else end)
    army.kings = army.kings & ~start | (end if is_king else 0)
    return army

cdef inline bint is_symmetric(Army army) noexcept nogil:
    return army.men == mirror(army.men) and army.kings == mirror(army.kings)

@cython.final
cdef class Steps:
    cdef Group group
    cdef list memory
    cdef uint32_t* steps  # as lanes.h has them
    cdef uint32_t* starts  # [2 * row]: of its kings' steps; then of its men's
    cdef uint32_t* sources  # twice each row that has a step to a row
    cdef uint32_t* source_starts  # [2 * row]
    cdef int total

    cdef uint32_t* _numbers(self, size_t total)
    cdef void _add_steps(self, Army army, Bits pieces) noexcept nogil
    cdef void _find_sources(self)
