# Which move to try first: the hash table's, the last refutation at this ply, then by history.
from dama_engine._core.board cimport Board, Ply
from dama_engine._core.state cimport CODES, Frame, Search

cdef enum:
    TRIED = -(1 << 28)
    HISTORY_LIMIT = 16384

cdef inline int code_of(const Board* board, const Ply* ply) noexcept nogil:
    """A move as history knows it: side, kind of piece, direction and end."""
    cdef int way = 2 * ((ply.start ^ ply.end) < 8) + (ply.end < ply.start)
    return board.turn * 512 + (board.kings >> ply.start & 1) * 256 + way * 64 + ply.end

cdef inline int history_of(const Search* search, int ply, int code, bint is_threatened) noexcept nogil:
    cdef int total = search.history[is_threatened * CODES + code] + search.continuation_history[search.frames[ply].code * CODES + code]
    if ply:
        total += search.continuation_history[search.frames[ply - 1].code * CODES + code]
    return total

cdef inline void update_history(short* value, int bonus) noexcept nogil:
    value[0] += bonus - value[0] * (bonus if bonus > 0 else -bonus) // HISTORY_LIMIT

cdef inline void update_histories(Search* search, int ply, int code, bint is_threatened, int bonus) noexcept nogil:
    update_history(&search.history[is_threatened * CODES + code], bonus)
    update_history(&search.continuation_history[search.frames[ply].code * CODES + code], bonus)
    if ply:
        update_history(&search.continuation_history[search.frames[ply - 1].code * CODES + code], bonus)

cdef inline void rank(Search* search, int ply, int n, bint is_threatened) noexcept nogil:
    """Give each move not yet tried its sorting key."""
    cdef Frame* frame = &search.frames[ply]
    cdef int i, code
    for i in range(n):
        if frame.plies[i].order != TRIED:
            code = code_of(&frame.board, &frame.plies[i])
            frame.plies[i].order = history_of(search, ply, code, is_threatened) + (code == frame.killer) * HISTORY_LIMIT

cdef inline int pick(Ply* plies, int n) noexcept nogil:
    """The index of the move with the highest key."""
    cdef long long packed, most = <long long>TRIED * 65536  # key and index in one, which needs no branch
    cdef int i
    for i in range(n):
        packed = <long long>plies[i].order * 65536 + (65535 - i)
        most = packed if packed > most else most
    return 65535 - <int>(most & 65535)
