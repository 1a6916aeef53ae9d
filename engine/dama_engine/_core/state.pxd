# What one search thread knows.
from dama_engine._core.bits cimport Bits
from dama_engine._core.board cimport Board, Ply
from dama_engine._core.endgame cimport Tables
from dama_engine._core.hashtable cimport Table
from dama_engine._core.network cimport Accumulator, Evaluator

cdef enum:
    WIN = 30000  # less the plies to the end
    WON = 29000  # scores past this are proven
    SLICED_WIN = 1500  # a five-piece win whose distance is not looked up
    NO_SCORE = 32000
    MAX_PLY = 128
    MAX_PAST = 256  # positions before the root that a repetition may return to
    MAX_BANNED = 256
    ARENA = 65536  # moves of all the nodes on one path
    EVAL_CACHE = 1 << 15
    CORRECTIONS = 1 << 12  # see correction.pxd
    CODES = 1024  # see ordering.pxd

# dama_engine._tuning gives these their values and meaning.
cdef struct Tuning:
    int window
    int reverse_futility_base
    int reverse_futility_margin
    int reverse_futility_threat
    int reverse_futility_depth
    int futility_base
    int futility_margin
    int futility_depth
    int null_reduction
    int reduction_base
    int reduction_slope
    int reduction_history
    int reduction_cut
    int reduction_principal
    int reduction_sacrifice
    int reduction_chain
    int reduction_sideways
    int reduction_king
    int narrow_gain
    int history_bonus
    int history_malus
    int history_eval
    int history_distance
    int correction
    int shot_margin
    int threat_margin

# One node of the path from the root.
cdef struct Frame:
    Board board
    Ply* plies  # its moves, in the arena
    int near  # the ply of the nearest accumulator filled on this path
    int idle  # moves towards the move limit
    int span  # plies since the last move that cannot be taken back
    int code  # of the move that led here
    int static_eval  # NO_SCORE where there is a capture to make
    bint is_threatened
    int killer
    int tried[32]  # the codes of the moves that did not cut
    int line_length
    Ply line[MAX_PLY]

cdef struct Search:
    Accumulator accumulators[MAX_PLY + 1]
    Frame frames[MAX_PLY + 1]
    Bits keys[MAX_PAST + MAX_PLY + 1]  # the root's is at MAX_PAST
    Ply arena[ARENA]
    Bits eval_cache[EVAL_CACHE]  # a key with the network's score in place of its low 16 bits
    short history[2 * CODES]
    short continuation_history[CODES * CODES]
    short corrections[4 * CORRECTIONS]
    short reductions[64 * 64]
    Ply banned[MAX_BANNED]
    int banned_count
    int root_choice
    int root_score
    Evaluator evaluator
    Table* table
    bint is_shared  # other threads search the same root
    Tables endgames
    bint is_dead_draw  # the tables draw the root: they then only rule out losing moves
    bint wants_distances  # the game is decided, so the sliced tables' slower look-ups are worth their time
    Tuning tuning
    int rules
    int fatal_repeats  # how often a position must have stood before the root to count as a draw
    int sight  # the ply past which nothing is seen
    int noise
    Bits seed
    long long nodes
    long long node_limit
    double deadline
    int* stop
    bint is_stopped
