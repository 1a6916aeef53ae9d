from dama_engine._core.bits cimport Bits
from dama_engine._core.board cimport Board

cdef extern from "network.h" nogil:
    enum:
        WIDTH
        FACTS
        ONE
    ctypedef struct Weights:
        short input_bias[128]
        int worth[256]
    ctypedef struct Sums:
        pass
    ctypedef struct Change:
        int added[32]
        int removed[32]
        int adds
        int removes
        int facts[5]
    ctypedef int (*Kernel)(const Weights*, const Sums*, const Change*, Sums*, int) noexcept nogil
    int SEEN_BY(int side, int is_mirrored, int feature)
    int portable_kernel(const Weights*, const Sums*, const Change*, Sums*, int) noexcept
    Kernel fastest_kernel()

cdef struct Evaluator:
    const Weights* weights
    Kernel kernel

# The first layer for one board, from which a nearby board's is a few additions away.
cdef struct Accumulator:
    Sums sums
    Bits kinds[4]  # white men, white kings, black men, black kings
    int worth[2]
    int padding[6]  # to a whole number of cache lines

cdef class Network:
    cdef Evaluator evaluator
    cdef object memory

cdef void clear_accumulator(const Evaluator* evaluator, Accumulator* accumulator) noexcept nogil
cdef int evaluate(const Evaluator* evaluator, const Board* board, const Accumulator* near, Accumulator* own) noexcept nogil
