from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy

cdef enum:
    BLOCK = 2048  # codes
    BLOCK_ROOM = 2056  # runs are written eight codes at a time
    FIRST_COPY = 128  # symbols that copy. As codes they would be wins of over 230 plies
    COPIES = 11
    AS_BEFORE = 255  # the symbol that repeats the last code but one
    SHORT = 64  # a longer run's symbol gives its length's highest bit, and the other bits follow
    CONTEXTS = 270  # each code before, then 13 for lengths; even, so that what follows them is aligned

cdef struct Run:
    unsigned short length  # 0: to the block's end
    uint8_t context
    uint8_t symbol

cdef struct Reader:
    const uint8_t* stream
    const uint8_t* huffman
    const uint8_t* block
    uint32_t bit

cdef struct Writer:
    uint8_t* end
    uint64_t pending
    int bits

cdef inline uint32_t number_at(const uint8_t* numbers, long long index) noexcept nogil:
    cdef uint32_t number
    memcpy(&number, numbers + 4 * index, 4)
    return number

cdef inline uint64_t load(const uint8_t* place) noexcept nogil:
    cdef uint64_t eight
    memcpy(&eight, place, 8)
    return eight

cdef inline void store(uint8_t* place, uint64_t eight) noexcept nogil:
    memcpy(place, &eight, 8)

cdef bytes encode(const uint8_t* codes, long long total)
cdef int code_at(const uint8_t* stream, long long index) noexcept nogil
cdef void decode(const uint8_t* stream, uint8_t* codes, long long total) noexcept nogil
