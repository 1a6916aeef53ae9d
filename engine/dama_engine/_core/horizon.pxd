from dama_engine._core.state cimport Search

cdef int quiesce(Search* search, int ply, int alpha, int beta) noexcept nogil
