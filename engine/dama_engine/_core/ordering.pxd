# Which move to try first: the hash table's, the last refutation at this ply, then by history and nearness to the
# opponent's move.
from dama_engine._core.board cimport Board, Ply
from dama_engine._core.state cimport CODES, NO_SCORE, Frame, Search

cdef enum:
    TRIED = -(1 << 28)
    DEFERRED = -(1 << 24)  # less its reduction: the key of a move that another thread was searching
    HISTORY_LIMIT = 16384

cdef inline int code_of(const Board* board, const Ply* ply) noexcept nogil:
    """A move as history knows it: side, kind of piece, direction and end."""
    cdef int way = 2 * ((ply.start ^ ply.end) < 8) + (ply.end < ply.start)
    return board.turn * 512 + (board.kings >> ply.start & 1) * 256 + way * 64 + ply.end

cdef inline int history_of(const Search* search, int ply, int code) noexcept nogil:
    cdef const Frame* frame = &search.frames[ply]
    cdef int total = search.history[frame.is_threatened * CODES + code] + search.continuation_history[frame.code * CODES + code]
    if ply:
        total += search.continuation_history[search.frames[ply - 1].code * CODES + code]
    return total

cdef inline void update_history(short* value, int bonus) noexcept nogil:
    value[0] += bonus - value[0] * (bonus if bonus > 0 else -bonus) // HISTORY_LIMIT

cdef inline void update_histories(Search* search, int ply, int code, int bonus) noexcept nogil:
    cdef const Frame* frame = &search.frames[ply]
    update_history(&search.history[frame.is_threatened * CODES + code], bonus)
    update_history(&search.continuation_history[frame.code * CODES + code], bonus)
    if ply:
        update_history(&search.continuation_history[search.frames[ply - 1].code * CODES + code], bonus)

cdef inline void learn_from_cut(Search* search, int ply, int depth, const Ply* move, int failures) noexcept nogil:
    """Remember what refuted the opponent's move, and what did not."""
    cdef Frame* frame = &search.frames[ply]
    cdef int i, bonus = search.tuning.history_bonus * min(2 * depth - 1, 20) // 2
    frame.killer = code_of(&frame.board, move)
    update_histories(search, ply, frame.killer, bonus)
    for i in range(min(failures, 32)):
        update_histories(search, ply, frame.tried[i], -bonus * search.tuning.history_malus // 100)

cdef inline void learn_from_eval(Search* search, int ply) noexcept nogil:
    """Credit the step that led here with what it did to the static evaluation."""
    cdef const Frame* frame = &search.frames[ply]
    cdef const Frame* parent = frame - 1
    cdef int bonus
    if frame.code and parent.static_eval != NO_SCORE:
        bonus = (10 - frame.static_eval - parent.static_eval) * search.tuning.history_eval  # the turn is worth 10
        update_history(&search.history[parent.is_threatened * CODES + frame.code], max(-1000, min(bonus, 1000)))

cdef inline int distance(int one, int other) noexcept nogil:
    cdef int files = (one & 7) - (other & 7), rows = (one >> 3) - (other >> 3)
    return max(files, -files) + max(rows, -rows)

cdef inline void rank(Search* search, int ply, int n) noexcept nogil:
    """Give each move not yet tried its sorting key."""
    cdef Frame* frame = &search.frames[ply]
    cdef int i, code, nearness = search.tuning.history_distance if frame.code else 0
    cdef Ply* move
    for i in range(n):
        move = frame.plies + i
        if move.order != TRIED:
            code = code_of(&frame.board, move)
            move.order = history_of(search, ply, code) + (code == frame.killer) * HISTORY_LIMIT
            move.order += nearness * (4 - distance(move.end, frame.code & 63))

cdef inline int pick(Ply* plies, int n) noexcept nogil:
    """The index of the move with the highest key."""
    cdef long long packed, most = <long long>TRIED * 65536  # key and index in one, which needs no branch
    cdef int i
    for i in range(n):
        packed = <long long>plies[i].order * 65536 + (65535 - i)
        most = packed if packed > most else most
    return 65535 - <int>(most & 65535)
