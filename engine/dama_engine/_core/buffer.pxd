from libc.stdint cimport uint8_t

cdef class Buffer:
    cdef char* memory
    cdef uint8_t* data
