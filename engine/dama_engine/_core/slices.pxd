from libc.stdint cimport uint8_t

from dama_engine._core.bits cimport count
from dama_engine._core.board cimport Board
from dama_engine._core.endgame cimport Endgames, Tables

cdef enum:
    MOST_MOVES = 64  # four kings have 56 steps at most
    LONE_PIECES = 60  # that are numbered

cdef class SlicedEndgames(Endgames):
    cdef Endgames whole
    cdef object index
    cdef list slices

cdef inline bint larger_moves(const Board* board) noexcept nogil:
    return count(board.side[board.turn]) > count(board.side[board.turn ^ 1])

cdef inline long long stream_index(int smaller, long long number, int rank, int ranks, int men_ranks) noexcept nogil:
    """The larger army's men vary fastest. Then come its kings and the smaller army, in the order that compresses best."""
    if smaller == 1:
        return (rank // men_ranks * LONE_PIECES + number) * men_ranks + rank % men_ranks
    return number * ranks + rank

cdef const uint8_t* stream_of(
    const Tables* tables, int larger, int smaller, int key, int smaller_key, int stream
) noexcept nogil
cdef int any_value(const Tables* tables, const Board* board) noexcept nogil
cdef int stored_result(const Tables* tables, const Board* board) noexcept nogil
cdef bint capture_codes(const Tables* tables, const Board* board, uint8_t* codes) noexcept nogil
