# Bitboards: bit 0 is a1, bit 63 is h8.
from libc.stdint cimport uint64_t

ctypedef uint64_t Bits

cdef extern from "intrinsics.h" nogil:
    int count "dama_count" (Bits bits)
    int first "dama_first" (Bits bits)
    int last "dama_last" (Bits bits)
    Bits flip "dama_flip" (Bits bits)  # upside down
    void check "dama_check" (bint condition)
    void prefetch "dama_prefetch" (const void* address)
    bint is_raised "dama_is_raised" (int* flag)
    void use_large_pages "dama_use_large_pages" (char* memory, size_t size)
    double now "dama_now" ()

# `way ^ 1` is the way back; side s advances along way s.
cdef enum:
    NORTH = 0
    SOUTH = 1
    EAST = 2
    WEST = 3

cdef inline Bits bit(int square) noexcept nogil:
    return (<Bits>1) << square

cdef inline Bits shift(Bits bits, int way) noexcept nogil:
    if way == NORTH:
        return bits << 8
    if way == SOUTH:
        return bits >> 8
    if way == EAST:
        return (bits & 0x7F7F7F7F7F7F7F7FULL) << 1
    return (bits & 0xFEFEFEFEFEFEFEFEULL) >> 1

cdef inline Bits mirror(Bits bits) noexcept nogil:
    bits = (bits >> 1 & 0x5555555555555555ULL) | (bits & 0x5555555555555555ULL) << 1
    bits = (bits >> 2 & 0x3333333333333333ULL) | (bits & 0x3333333333333333ULL) << 2
    return (bits >> 4 & 0x0F0F0F0F0F0F0F0FULL) | (bits & 0x0F0F0F0F0F0F0F0FULL) << 4

cdef inline int stride(int way) noexcept nogil:
    return 8 if way == NORTH else -8 if way == SOUTH else 1 if way == EAST else -1

cdef inline Bits far_row(int side) noexcept nogil:
    return 0xFFULL if side else 0xFF00000000000000ULL

cdef inline char* aligned(char* memory) noexcept nogil:
    """The first cache line boundary in a block allocated 64 bytes too large."""
    return memory + (-<size_t>memory & 63)
