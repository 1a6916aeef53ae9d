from dama_engine._core.state cimport Search

cdef enum:
    SHOTS = 2  # that one line may try past the horizon

cdef int quiesce(Search* search, int ply, int alpha, int beta, int shots) noexcept nogil
