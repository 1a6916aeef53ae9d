from dama_engine._core.bits cimport Bits, flip, mirror
from dama_engine._core.board cimport Board

# A table's byte is 0 for a draw, else 1 more than the plies to the end: odd plies win for the side to move.
cdef enum:
    MOST_PIECES = 4
    UNKNOWN = 255

cdef struct Army:  # one side's pieces, seen from that side
    Bits men
    Bits kings

cdef struct Tables:
    const unsigned char* values[16]  # [larger army * 3 + smaller army]
    int pieces  # all positions of up to this many are held
    const unsigned char** slices  # see slices.py
    int sliced_pieces
    int rules  # of the slices

cdef class Endgames:
    cdef Tables tables
    cdef dict buffers

cdef inline Army army_of(const Board* board, int side) noexcept nogil:
    cdef Army army
    army.men = board.side[side] & ~board.kings
    army.kings = board.side[side] & board.kings
    if side:
        army.men, army.kings = flip(army.men), flip(army.kings)
    return army

cdef inline Army mirrored(Army army) noexcept nogil:
    army.men, army.kings = mirror(army.men), mirror(army.kings)
    return army

cdef long long armies_of(int size) noexcept nogil
cdef long long leaders_of(int size) noexcept nogil
cdef Army army_at(int size, long long rank) noexcept nogil
cdef Army leader_at(int size, long long number) noexcept nogil
cdef long long rank_of(Army army) noexcept nogil
cdef int leader_number(int size, long long rank) noexcept nogil
cdef long long slot_of(const Board* board) noexcept nogil
cdef int probe(const Tables* tables, const Board* board) noexcept nogil
