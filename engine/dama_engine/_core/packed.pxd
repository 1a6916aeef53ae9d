# A main line in a few bytes a ply: the first board as `bytes(Position)` has it, then each ply's start, end and victims.
from libc.string cimport memcpy

from dama_engine._core.bits cimport Bits, bit, first
from dama_engine._core.board cimport Board, Ply

cdef enum:
    BOARD_SIZE = 25
    MOST_VICTIMS = 32  # of a whole game
    SQUARE = 63
    VICTIM_FOLLOWS = 128

ctypedef const unsigned char* Packed

cdef inline unsigned char* write_board(unsigned char* at, const Board* board) noexcept nogil:
    memcpy(at, board.side, 16)
    memcpy(at + 16, &board.kings, 8)
    at[24] = board.turn
    return at + BOARD_SIZE

cdef inline Packed read_board(Packed at, Board* board) noexcept nogil:
    memcpy(board.side, at, 16)
    memcpy(&board.kings, at + 16, 8)
    board.turn = at[24] & 1
    return at + BOARD_SIZE

cdef inline unsigned char* write_ply(unsigned char* at, const Ply* ply) noexcept nogil:
    cdef Bits taken = ply.taken
    at[0] = ply.start
    at[1] = ply.end
    at += 1
    while taken:
        at[0] |= VICTIM_FOLLOWS
        at += 1
        at[0] = first(taken)
        taken &= taken - 1
    return at + 1

cdef inline Packed read_ply(Packed at, Ply* ply) noexcept nogil:
    """Whatever a bytes object holds, this stops at the zero that closes it."""
    ply.start = at[0] & SQUARE
    ply.end = at[1] & SQUARE
    ply.taken = 0
    at += 1
    while at[0] & VICTIM_FOLLOWS:
        at += 1
        ply.taken |= bit(at[0] & SQUARE)
    return at + 1

cdef inline bint is_same(const Board* one, const Board* other) noexcept nogil:
    return (
        one.side[0] == other.side[0] and one.side[1] == other.side[1]
        and one.kings == other.kings and one.turn == other.turn
    )
