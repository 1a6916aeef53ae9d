# The core's position and move, both plain values.
from dama_engine._core.bits cimport Bits, bit, far_row

cdef struct Board:
    Bits side[2]  # 0 is White
    Bits kings
    int turn

cdef struct Ply:
    Bits taken
    int order  # the search's sorting key
    unsigned char start
    unsigned char end

cdef inline Board make_board(Bits white, Bits black, Bits kings, int turn) noexcept nogil:
    cdef Board board
    board.side[0] = white
    board.side[1] = black
    board.kings = kings
    board.turn = turn
    return board

cdef inline void play(const Board* board, const Ply* ply, Board* child) noexcept nogil:
    cdef int turn = board.turn
    cdef Bits start = bit(ply.start), end = bit(ply.end)
    cdef Bits crown = end if board.kings & start else end & far_row(turn)
    child.side[turn] = (board.side[turn] & ~start) | end
    child.side[turn ^ 1] = board.side[turn ^ 1] & ~ply.taken
    child.kings = (board.kings & ~(ply.taken | start)) | crown
    child.turn = turn ^ 1

cdef inline Bits scramble(Bits x) noexcept nogil:
    # The finalizer of SplitMix64.
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9ULL
    x = (x ^ (x >> 27)) * 0x94D049BB133111EBULL
    return x ^ (x >> 31)

cdef inline Bits key_of(const Board* board) noexcept nogil:
    return scramble(scramble(board.side[0]) + board.side[1]) ^ scramble(~board.kings) ^ <Bits>board.turn
