from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy

cdef struct Run:
    unsigned short length  # 0: to the block's end
    uint8_t code
    uint8_t symbol

cdef struct Reader:
    const uint8_t* stream
    const uint8_t* block
    uint32_t bit
    int code
    int code_before

cdef struct Writer:
    uint8_t* end
    uint64_t pending
    int bits

cdef inline uint32_t number_at(const uint8_t* numbers, long long index) noexcept nogil:
    cdef uint32_t number
    memcpy(&number, numbers + 4 * index, 4)
    return number

cdef bytes encode(const uint8_t* codes, long long total)
cdef int code_at(const uint8_t* stream, long long index) noexcept nogil
cdef void decode(const uint8_t* stream, uint8_t* codes, long long total) noexcept nogil
