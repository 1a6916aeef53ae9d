from dama_engine._core.bits cimport Bits
from dama_engine._core.board cimport Board, Ply

cdef enum:
    MAX_STEPS = 256  # no empty square is reached from more than four sides
    ROUTE_SIZE = 17  # a start and sixteen landings

# A depth-first walk over capture routes. It never writes past `room`, however many it finds.
cdef struct Walk:
    Ply* plies
    unsigned char* routes  # ROUTE_SIZE squares for each ply, or NULL
    bint merges  # keep only the first of the routes that are one move
    int room
    int found
    int most
    Bits own
    unsigned char path[ROUTE_SIZE]

cdef bint can_capture(const Board* board, int side) noexcept nogil
cdef void walk_captures(const Board* board, Walk* walk) noexcept nogil
cdef int captures(const Board* board, Ply* plies, int room) noexcept nogil
cdef int steps(const Board* board, Ply* plies) noexcept nogil
cdef int crownings(const Board* board, Ply* plies) noexcept nogil
cdef int count_steps(const Board* board) noexcept nogil
cdef Bits king_reach(int square, Bits occupied) noexcept nogil
