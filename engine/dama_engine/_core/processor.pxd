cdef extern from "processor.h":
    bint dama_has_baseline()
