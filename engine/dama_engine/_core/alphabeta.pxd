from dama_engine._core.state cimport Search

cdef int alpha_beta(Search* search, int ply, int depth, int alpha, int beta, bint expects_cut) noexcept nogil
