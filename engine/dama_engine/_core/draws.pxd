# The draws of both rule sets, shared by the game's verdict and the search.
from dama_engine._core.bits cimport bit, count
from dama_engine._core.board cimport Board, Ply

cdef enum:
    TUDAF = 0
    CASUAL = 1

cdef inline bint is_bare(const Board* board, int rules) noexcept nogil:
    """Whether too few pieces are left to play on."""
    if count(board.side[0]) != 1 or count(board.side[1]) != 1:
        return False
    return rules == TUDAF or count(board.kings) == 2

cdef inline int idle_after(const Board* board, const Ply* ply, int idle, int rules) noexcept nogil:
    """The count of king moves towards the move limit, once ply is played."""
    if ply.taken:
        return 0
    if board.kings & bit(ply.start):
        return idle + 1
    return 0 if rules == TUDAF else idle

cdef inline int span_after(const Board* board, const Ply* ply, int span) noexcept nogil:
    """The plies since the last capture or man's advance, once ply is played: no earlier position can come again."""
    return 0 if ply.taken or not (board.kings & bit(ply.start) or (ply.start ^ ply.end) < 8) else span + 1

cdef inline int idle_limit(int rules) noexcept nogil:
    return 80 if rules == TUDAF else 50

cdef inline bint is_repeated_out(int occurrences, int rules) noexcept nogil:
    return rules == TUDAF and occurrences >= 3
