# The slices' values. A code is a byte, and the side to move likes the higher one: a loss is n, a win is 255 - n.
# As a distance, n is the winner's moves to the end. As a count, n is how much of the move limit the win needs.
from libc.stdint cimport uint8_t, uint32_t

from dama_engine._core.draws cimport TUDAF, idle_limit

cdef extern from "lanes.h" nogil:
    enum:
        LANES "DAMA_LANES"
        DRAWN "DAMA_DRAWN"
        NO_POSITION "DAMA_NO_POSITION"

    ctypedef struct Measure "dama_measure":
        uint8_t limit
        uint8_t men_restart

    uint8_t distance_before "dama_distance_before" (uint8_t code)
    uint8_t code_before "dama_code_before" (uint8_t code, bint is_king, Measure measure)
    void raise_by_move "dama_raise_by_move" (uint8_t* best, const uint8_t* after, bint is_king, Measure measure)
    void raise_by_steps "dama_raise_by_steps" (
        uint8_t* best, const uint8_t* rows, const uint32_t* step, const uint32_t* end, bint is_king, Measure measure
    )
    bint update "dama_update" (uint8_t* codes, const uint8_t* best, const uint8_t* is_open, uint8_t* changed)
    void to_column "dama_to_column" (const uint8_t* codes, uint8_t* column)

# A result is a code too. The move limit draws a slow one, even from a count of 0.
cdef enum:
    LOSS = 1
    SLOW_LOSS = 2
    SLOW_WIN = 253
    WIN_IN_TIME = 254

# A slice's streams. The first three are for the smaller army to move.
cdef enum:
    DISTANCES = 0
    COUNTS = 1
    RESULTS = 2
    LARGER_RESULTS = 3
    STREAMS = 4

cdef inline Measure measure_of(int stream, int rules) noexcept nogil:
    cdef Measure measure
    measure.limit = idle_limit(rules) if stream == COUNTS else 0
    measure.men_restart = rules == TUDAF
    return measure

cdef inline int result_of(int distance, int count) noexcept nogil:
    if count != DRAWN:
        return LOSS if count < DRAWN else WIN_IN_TIME
    return SLOW_LOSS if distance < DRAWN else SLOW_WIN if distance > DRAWN else DRAWN

cdef inline int distance_of_value(int value) noexcept nogil:
    """From a byte of the whole tables."""
    return value >> 1 if value & 1 else 255 - (value >> 1) if value else DRAWN

cdef inline int value_of_distance(int code) noexcept nogil:
    return 2 * code + 1 if code < DRAWN else 2 * (255 - code) if code > DRAWN else 0
