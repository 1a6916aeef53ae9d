# Stepping along the search's path, and what can be said of a node without trying its moves.
from dama_engine._core.bits cimport Bits, check, count, is_raised, now
from dama_engine._core.board cimport Board, Ply, key_of, play, scramble
from dama_engine._core.codes cimport LOSS, WIN_IN_TIME
from dama_engine._core.correction cimport correction_of
from dama_engine._core.draws cimport idle_after, idle_limit, is_bare, span_after
from dama_engine._core.endgame cimport UNKNOWN, probe
from dama_engine._core.movegen cimport MAX_STEPS, can_capture, can_step
from dama_engine._core.network cimport evaluate
from dama_engine._core.ordering cimport code_of
from dama_engine._core.slices cimport any_value, larger_moves, stored_result
from dama_engine._core.state cimport ARENA, EVAL_CACHE, MAX_PAST, MAX_PLY, NO_SCORE, SLICED_WIN, WIN, WON, Frame, Search
from libc.string cimport memcpy

cdef inline void descend(Search* search, int ply, const Ply* move, int siblings) noexcept nogil:
    """Set up the frame after move, one of the `siblings` moves at ply."""
    cdef Frame* frame = &search.frames[ply]
    cdef Frame* child = frame + 1
    check(ply < MAX_PLY and frame.plies <= move < frame.plies + siblings <= search.arena + ARENA)
    play(&frame.board, move, &child.board)
    child.plies = frame.plies + siblings
    child.near = frame.near
    child.idle = idle_after(&frame.board, move, frame.idle, search.rules)
    child.span = span_after(&frame.board, move, frame.span)
    child.code = code_of(&frame.board, move)
    search.keys[MAX_PAST + ply + 1] = key_of(&child.board)

cdef inline void pass_turn(Search* search, int ply) noexcept nogil:
    cdef Frame* frame = &search.frames[ply]
    cdef Frame* child = frame + 1
    child.board = frame.board
    child.board.turn ^= 1
    child.plies = frame.plies
    child.near = frame.near
    child.idle = frame.idle
    child.span = 0
    child.code = 0  # no move has this code: it would be a man's step north to a1
    search.keys[MAX_PAST + ply + 1] = search.keys[MAX_PAST + ply] ^ 1

cdef inline int room_at(const Search* search, int ply) noexcept nogil:
    return ARENA - <int>(search.frames[ply].plies - search.arena)

cdef inline int table_value(const Search* search, int ply) noexcept nogil:
    cdef const Board* board = &search.frames[ply].board
    if count(board.side[0] | board.side[1]) > search.endgames.pieces or (search.is_dead_draw and ply > 1):
        return UNKNOWN
    return probe(&search.endgames, board)

cdef inline bint is_sliced(const Search* search, int ply) noexcept nogil:
    """Whether the sliced tables store this node, and the whole ones do not."""
    cdef const Board* board = &search.frames[ply].board
    return (
        count(board.side[0] | board.side[1]) == search.endgames.sliced_pieces > search.endgames.pieces
        and not search.is_dead_draw
        and not can_capture(board, board.turn)
    )

cdef inline int sliced_score(const Search* search, int ply) noexcept nogil:
    """By the result alone, which is quick to look up. It holds from a count of 0, as after a capture."""
    cdef int result = stored_result(&search.endgames, &search.frames[ply].board)
    return SLICED_WIN if result == WIN_IN_TIME else -SLICED_WIN if result == LOSS else 0

cdef inline int sliced_end(const Search* search, int ply) noexcept nogil:
    """The score that ends the search at a node of the sliced tables, or NO_SCORE: the distances lie a ply on."""
    cdef const Frame* frame = &search.frames[ply]
    cdef int value, score = sliced_score(search, ply)
    if not score or not search.wants_distances:
        return score
    if larger_moves(&frame.board):
        return NO_SCORE
    value = any_value(&search.endgames, &frame.board)
    if frame.idle + value - 1 > idle_limit(search.rules):
        return score
    return ply + value - 1 - WIN if value & 1 else WIN - ply - value + 1

cdef inline int network_eval_at(Search* search, int ply) noexcept nogil:
    cdef Frame* frame = &search.frames[ply]
    cdef Bits key = search.keys[MAX_PAST + ply]
    cdef Bits* cached = &search.eval_cache[key & (EVAL_CACHE - 1)]
    cdef int score
    if ply and (cached[0] ^ key) >> 16 == 0:  # the root's accumulator must be filled
        return <short>cached[0]
    score = evaluate(&search.evaluator, &frame.board, &search.accumulators[frame.near], &search.accumulators[ply])
    frame.near = ply
    cached[0] = key >> 16 << 16 | <unsigned short>score
    return score

cdef inline int static_eval_at(Search* search, int ply) noexcept nogil:
    """The static evaluation, with a weaker level's misjudgement."""
    cdef Frame* frame = &search.frames[ply]
    cdef int static_eval, value = table_value(search, ply)
    cdef Bits dice
    if value and value != UNKNOWN:  # decided, unless the move limit comes first
        return value * 4 - 2000 if value & 1 else 2000 - value * 4
    if search.wants_distances and ply and is_sliced(search, ply):
        return sliced_score(search, ply)
    static_eval = network_eval_at(search, ply) + correction_of(search, &frame.board)
    if search.noise:
        dice = scramble(search.keys[MAX_PAST + ply] ^ search.seed)
        static_eval += (<int>(dice & 1023) - <int>(dice >> 10 & 1023)) * search.noise // 1024
    return static_eval

cdef inline int scaled_by_move_limit(const Search* search, int ply, int static_eval) noexcept nogil:
    """A lead counts for less as the move limit nears, so that the side ahead makes progress."""
    return static_eval - static_eval * search.frames[ply].idle // (2 * idle_limit(search.rules))

cdef inline bint is_repetition(const Search* search, int ply) noexcept nogil:
    cdef const Bits* key = &search.keys[MAX_PAST + ply]
    cdef int back = 4, repeats = 0
    while back <= search.frames[ply].span:
        if key[-back] == key[0]:
            repeats += 1
            if back < ply or repeats == search.fatal_repeats:
                return True
        back += 2
    return False

cdef inline int terminal_score(Search* search, int ply) noexcept nogil:
    """Count a node below the root. Returns its score if the rules or the search's limits give one, else NO_SCORE."""
    cdef Frame* frame = &search.frames[ply]
    cdef Board* board = &frame.board
    cdef int value
    frame.line_length = 0
    search.nodes += not search.is_stopped
    if search.nodes >= search.node_limit:
        search.is_stopped = True
    elif not search.nodes & 63 and (is_raised(search.stop) or now() >= search.deadline):
        search.is_stopped = True
    if search.is_stopped:
        return 0
    if not board.side[board.turn]:
        return ply - WIN
    if frame.idle >= idle_limit(search.rules):
        return 0 if can_step(board) or can_capture(board, board.turn) else ply - WIN
    if is_bare(board, search.rules) or is_repetition(search, ply):
        return 0
    if is_sliced(search, ply):
        value = sliced_end(search, ply)
        if value != NO_SCORE:
            return value
    value = table_value(search, ply)
    if not value and not search.is_dead_draw:
        return 0
    if value and value != UNKNOWN and frame.idle + value - 1 <= idle_limit(search.rules):
        return ply + value - 1 - WIN if value & 1 else WIN - ply - value + 1
    if value and value != UNKNOWN and search.is_dead_draw:
        return static_eval_at(search, ply)  # the move limit may not save it: the opponent can restart the count
    if ply >= search.sight or room_at(search, ply) < MAX_STEPS:
        return static_eval_at(search, ply)
    return NO_SCORE

cdef inline void extend_line(Search* search, int ply, const Ply* move) noexcept nogil:
    """This node's best line becomes move, then its child's."""
    cdef Frame* frame = &search.frames[ply]
    check(frame[1].line_length < MAX_PLY)
    frame.line[0] = move[0]
    memcpy(frame.line + 1, frame[1].line, frame[1].line_length * sizeof(Ply))
    frame.line_length = frame[1].line_length + 1

cdef inline int from_node(int score, int ply) noexcept nogil:
    """A proven score counted from this node, as the hash table keeps it. A negative ply undoes it."""
    return score + ply if score > WON else score - ply if score < -WON else score
