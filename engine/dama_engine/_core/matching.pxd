# Whether a capture route is the one that a written move names.
from dama_engine._core.bits cimport Bits, bit
from dama_engine._core.movegen cimport MAX_STEPS, ROUTE_SIZE

cdef enum:
    MAX_WRITTEN = 21  # squares in one written move
    ROUTES_SIZE = MAX_STEPS * ROUTE_SIZE
    NO_FIT = 0
    FITS = 1
    EXACT = 2  # every landing square is written, so no other route counts

ctypedef const unsigned char* Text
ctypedef unsigned char Victims[ROUTE_SIZE]
ctypedef unsigned char Routes[ROUTES_SIZE]

cdef struct Written:
    unsigned char squares[MAX_WRITTEN]
    int count
    bint has_cross
    bint has_dash

cdef inline void list_victims(const unsigned char* route, int hops, Bits taken, unsigned char* victims) noexcept nogil:
    """The taken squares in the order of their hops: each hop passes exactly one that is still there."""
    cdef int hop, square, distance, step
    for hop in range(hops):
        square = route[hop]
        distance = route[hop + 1] - square
        step = (1 if -8 < distance < 8 else 8) * (1 if distance > 0 else -1)
        while not taken & bit(square):
            square += step
        taken ^= bit(square)
        victims[hop] = square

cdef inline int fit(const Written* written, const unsigned char* route, int hops, Bits taken) noexcept nogil:
    cdef Victims victims
    cdef int hop, found = 1, last = written.count - 1
    cdef bint ends_alike = written.squares[last] == route[hops]
    if written.squares[0] != route[0]:
        return NO_FIT
    # By landing squares: all, some or only the last.
    for hop in range(1, hops):
        if found < last and written.squares[found] == route[hop]:
            found += 1
    if ends_alike and found == last:
        return EXACT if last == hops else FITS
    # By victims, with or without the last square. `a3-a4` onto an enemy is a mistaken step, not such a list.
    if written.has_dash and not written.has_cross and last == 1:
        return NO_FIT
    if last != hops and not (last == hops + 1 and ends_alike):
        return NO_FIT
    list_victims(route, hops, taken, victims)
    for hop in range(hops):
        if written.squares[hop + 1] != victims[hop]:
            return NO_FIT
    return FITS
