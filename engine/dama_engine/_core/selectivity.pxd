# Which steps get less than a full search. dama_engine._tuning explains each constant.
from dama_engine._core.bits cimport Bits, bit, far_row
from dama_engine._core.board cimport Board, Ply, play
from dama_engine._core.movegen cimport can_capture, forward
from dama_engine._core.ordering cimport HISTORY_LIMIT, TRIED
from dama_engine._core.state cimport NO_SCORE, Frame, Search, Tuning

cdef inline bint is_advanced(const Board* board, const Ply* move) noexcept nogil:
    """Whether move takes a man forward onto the last two rows."""
    cdef Bits rows = far_row(board.turn) | forward(far_row(board.turn), board.turn ^ 1)
    return rows & bit(move.end) != 0 and (move.start ^ move.end) >= 8 and not board.kings & bit(move.start)

cdef inline bint gives_piece(const Board* board, const Ply* move) noexcept nogil:
    cdef Board child
    play(board, move, &child)
    return can_capture(&child, child.turn)

cdef inline int drop_calm_moves(Frame* frame, int n) noexcept nogil:
    """Mark as tried the steps that neither give a piece nor near a crown, and return how many they are."""
    cdef Ply* move
    cdef int i, dropped = 0
    cdef bint is_calm
    for i in range(n):
        move = frame.plies + i
        is_calm = (move.order != TRIED) & (not gives_piece(&frame.board, move)) & (not is_advanced(&frame.board, move))
        move.order = TRIED if is_calm else move.order
        dropped += is_calm
    return dropped

cdef inline int reduction_of(
    const Search* search, int ply, int depth, const Ply* move, int place, bint is_principal, bint expects_cut
) noexcept nogil:
    """The plies taken off the first search of a late step, which has been made. It is number `place` in the order."""
    cdef const Tuning* tuning = &search.tuning
    cdef const Frame* frame = &search.frames[ply]
    cdef int cut
    if depth <= 2 or is_advanced(&frame.board, move):
        return 0
    cut = search.reductions[min(depth, 63) * 64 + min(place, 63)] - move.order * tuning.reduction_history // HISTORY_LIMIT
    cut += expects_cut * tuning.reduction_cut - is_principal * tuning.reduction_principal
    if can_capture(&frame[1].board, frame.board.turn ^ 1):
        cut -= tuning.reduction_sacrifice
        if ply and search.frames[ply - 1].static_eval == NO_SCORE:
            cut -= tuning.reduction_chain
    if frame.board.kings & bit(move.start):
        cut -= tuning.reduction_king
    elif (move.start ^ move.end) < 8:
        cut += tuning.reduction_sideways
    return max(0, min(cut // 100, depth - 2))
