from dama_engine._core.bits cimport EAST, NORTH, SOUTH, WEST, Bits, bit, first, shift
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

cdef void walk_captures(const Board* board, Walk* walk) noexcept nogil
cdef int all_captures(const Board* board, Ply* plies, int room) noexcept nogil
cdef int steps(const Board* board, Ply* plies) noexcept nogil
cdef int crownings(const Board* board, Ply* plies) noexcept nogil
cdef int count_steps(const Board* board) noexcept nogil
cdef Bits king_reach(int square, Bits occupied) noexcept nogil

# What the search asks at every node is inline, and has few branches: a wrong guess at one costs more than the sums.

cdef inline Bits forward(Bits bits, int side) noexcept nogil:
    return bits >> 8 if side else bits << 8

cdef inline Bits man_landings(Bits men, int side, Bits foes, Bits empty) noexcept nogil:
    """Where one jump takes these men."""
    cdef Bits sideways = shift(shift(men, EAST) & foes, EAST) | shift(shift(men, WEST) & foes, WEST)
    return (forward(forward(men, side) & foes, side) | sideways) & empty

cdef inline Bits jumping_men(const Board* board, int side) noexcept nogil:
    cdef Bits foes = board.side[side ^ 1]
    return man_landings(~(board.side[side] | foes), side ^ 1, foes, board.side[side] & ~board.kings)

cdef inline Bits flood_up(Bits bits, Bits empty, int stride) noexcept nogil:
    """bits, and the empty squares that they reach in strides towards h8."""
    bits |= empty & bits << stride
    empty &= empty << stride
    bits |= empty & bits << 2 * stride
    empty &= empty << 2 * stride
    return bits | empty & bits << 4 * stride

cdef inline Bits flood_down(Bits bits, Bits empty, int stride) noexcept nogil:
    bits |= empty & bits >> stride
    empty &= empty >> stride
    bits |= empty & bits >> 2 * stride
    empty &= empty >> 2 * stride
    return bits | empty & bits >> 4 * stride

cdef inline bint can_king_capture(const Board* board, int side) noexcept nogil:
    cdef Bits kings = board.side[side] & board.kings
    if not kings:
        return False
    cdef Bits foes = board.side[side ^ 1], empty = ~(board.side[side] | foes), everywhere = ~<Bits>0
    cdef Bits landings = shift(shift(flood_up(kings, empty, 8), NORTH) & foes, NORTH)
    landings |= shift(shift(flood_down(kings, empty, 8), SOUTH) & foes, SOUTH)
    landings |= shift(shift(flood_up(kings, empty & shift(everywhere, EAST), 1), EAST) & foes, EAST)
    landings |= shift(shift(flood_down(kings, empty & shift(everywhere, WEST), 1), WEST) & foes, WEST)
    return landings & empty != 0

cdef inline bint can_capture(const Board* board, int side) noexcept nogil:
    """Whether side would have a capture if it were its turn."""
    return (jumping_men(board, side) != 0) | can_king_capture(board, side)

cdef inline bint can_step(const Board* board) noexcept nogil:
    cdef Bits own = board.side[board.turn]
    cdef Bits ends = forward(own, board.turn) | forward(own & board.kings, board.turn ^ 1)
    return (ends | shift(own, EAST) | shift(own, WEST)) & ~(board.side[0] | board.side[1]) != 0

cdef inline int captures(const Board* board, Ply* plies, int room) noexcept nogil:
    """Store the legal captures, `room` at most, and return how many were stored."""
    cdef int side = board.turn, square, end
    cdef Bits man = jumping_men(board, side), foes = board.side[side ^ 1], own = board.side[side] ^ man, landings
    if not man or man & (man - 1) or room < 1 or can_king_capture(board, side):
        return all_captures(board, plies, room)

    # Mostly one man has one route.
    square = plies.start = first(man)
    landings = man_landings(man, side, foes, ~(own | foes))
    while landings:
        if landings & (landings - 1):
            return all_captures(board, plies, room)
        end = first(landings)
        foes ^= bit((square + end) >> 1)
        square = end
        landings = man_landings(landings, side, foes, ~(own | foes))
    plies.end = square
    plies.taken = foes ^ board.side[side ^ 1]
    return 1
