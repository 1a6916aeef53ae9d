# Correction history: by how much searches have lately differed from the static evaluation, for each side's men.
from dama_engine._core.bits cimport Bits
from dama_engine._core.board cimport Board
from dama_engine._core.ordering cimport HISTORY_LIMIT, update_history
from dama_engine._core.state cimport CORRECTIONS, Search

cdef inline short* correction_for(Search* search, const Board* board, int side) noexcept nogil:
    cdef Bits men = board.side[side] & ~board.kings
    cdef Bits mixed = (men ^ men >> 29) * 0x9E3779B97F4A7C15ULL
    return &search.corrections[((mixed >> 32) * CORRECTIONS >> 32) * 4 + side * 2 + board.turn]

cdef inline int correction_of(Search* search, const Board* board) noexcept nogil:
    cdef int total = correction_for(search, board, 0)[0] + correction_for(search, board, 1)[0]
    return total * search.tuning.correction // HISTORY_LIMIT

cdef inline void update_correction(Search* search, const Board* board, int error, int depth) noexcept nogil:
    cdef int bonus = max(-4096, min(8 * error * depth, 4096))
    update_history(correction_for(search, board, 0), bonus)
    update_history(correction_for(search, board, 1), bonus)
