# What the network is told of a board besides its squares: things that a first layer finds hard to see.
from dama_engine._core.bits cimport EAST, WEST, Bits, count, flip, last, shift
from dama_engine._core.board cimport Board
from dama_engine._core.movegen cimport can_king_capture, man_landings

cdef enum:  # the first of each fact's rows, after the four phases'
    RUNNER_ROWS = 4
    THREAT_ROWS = RUNNER_ROWS + 64
    KING_ROWS = THREAT_ROWS + 16
    PIECE_ROWS = KING_ROWS + 16  # 17 by 17 of them

cdef inline int runner_row(Bits men, Bits foes) noexcept nogil:
    """The row of the foremost of these white men that has no foe ahead on its file or the next; 0 if none."""
    cdef Bits behind = (foes | shift(foes, EAST) | shift(foes, WEST)) >> 8
    behind |= behind >> 8
    behind |= behind >> 16
    behind |= behind >> 32
    return last(men & ~behind | 1) >> 3

cdef inline int threat_kind(const Board* board) noexcept nogil:
    """What the other side could take now: nothing, one piece, one of several, or two; and how kings are involved."""
    cdef int other = board.turn ^ 1
    cdef Bits own = board.side[board.turn], empty = ~(own | board.side[other]), men = board.side[other] & ~board.kings
    cdef Bits landings = man_landings(men, other, own, empty)
    cdef int kind = 3 if man_landings(landings, other, own, empty) else min(count(landings), 2)
    return kind + 4 * can_king_capture(board, other) + 8 * (man_landings(men, other, own & board.kings, empty) != 0)

cdef inline void find_facts(const Board* board, int* rows) noexcept nogil:
    """A row of the network's `facts` for each fact, as the side to move sees it."""
    cdef Bits own = board.side[board.turn], foes = board.side[board.turn ^ 1]
    cdef int white = runner_row(board.side[0] & ~board.kings, board.side[1])
    cdef int black = runner_row(flip(board.side[1] & ~board.kings), flip(board.side[0]))
    cdef int pieces = count(own | foes)
    rows[0] = 2 + (pieces < 11) if board.kings else pieces < 16
    rows[1] = RUNNER_ROWS + (8 * black + white if board.turn else 8 * white + black)
    rows[2] = THREAT_ROWS + threat_kind(board)
    rows[3] = KING_ROWS + 4 * min(count(own & board.kings), 3) + min(count(foes & board.kings), 3)
    rows[4] = PIECE_ROWS + 17 * min(count(own), 16) + min(count(foes), 16)
