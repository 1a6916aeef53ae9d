"""One search thread as Python drives it: set a root, then deepen."""

import cython
from cython.cimports.dama_engine._core.alphabeta import alpha_beta
from cython.cimports.dama_engine._core.bits import Bits, aligned, now, use_large_pages
from cython.cimports.dama_engine._core.board import Board, Ply, key_of, make_board
from cython.cimports.dama_engine._core.draws import is_repeated_out
from cython.cimports.dama_engine._core.endgame import UNKNOWN, Endgames
from cython.cimports.dama_engine._core.hashtable import HashTable
from cython.cimports.dama_engine._core.network import Network, clear_accumulator
from cython.cimports.dama_engine._core.path import static_eval_at
from cython.cimports.dama_engine._core.slices import any_value
from cython.cimports.dama_engine._core.state import (
    MAX_BANNED,
    MAX_PAST,
    MAX_PLY,
    NO_SCORE,
    SLICED_WIN,
    WIN,
    WON,
    Frame,
    Search,
)
from cython.cimports.libc.math import log
from cython.cimports.libc.stdlib import calloc, free
from cython.cimports.libc.string import memset

BoardValues = tuple[int, int, int, int]
PlyValues = tuple[int, int, int]  # start, end, the bits of the squares taken

WIN_SCORE: int = WIN
WON_SCORE: int = WON
PAST_LIMIT: int = MAX_PAST
LINE_LIMIT: int = MAX_BANNED


@cython.final
@cython.cclass
class StopFlag:
    """Ends a search when set, from any thread."""

    _raised: cython.int

    def set(self) -> None:
        self._raised = 1

    def is_set(self) -> bool:
        return self._raised != 0


@cython.final
@cython.cclass
class Searcher:
    memory: cython.p_char
    search: cython.pointer[Search]
    network: Network
    table: HashTable
    endgames: Endgames
    stop: StopFlag

    def __init__(self, network: Network, table: HashTable, tuning: dict[str, int]) -> None:
        self.memory = cython.cast(cython.p_char, calloc(cython.sizeof(Search) + 64, 1))
        if not self.memory:
            raise MemoryError
        use_large_pages(self.memory, cython.sizeof(Search))
        self.search = cython.cast(cython.pointer[Search], aligned(self.memory))
        self.network, self.table = network, table
        self.search.evaluator = network.evaluator
        self.search.table = cython.address(table.table)
        self.search.tuning = tuning
        depth: cython.int
        turn: cython.int
        for depth in range(1, 64):
            for turn in range(1, 64):
                slope: cython.double = self.search.tuning.reduction_slope * log(depth) * log(turn)
                self.search.reductions[depth * 64 + turn] = self.search.tuning.reduction_base + int(slope)

    def __dealloc__(self) -> None:
        free(self.memory)

    @property
    def nodes(self) -> int:
        nodes: int = self.search.nodes
        return nodes

    def forget(self) -> None:
        memset(self.search.corrections, 0, cython.sizeof(self.search.corrections))
        memset(self.search.history, 0, cython.sizeof(self.search.history))
        memset(self.search.continuation_history, 0, cython.sizeof(self.search.continuation_history))

    def set_root(
        self, boards: list[BoardValues], idle: cython.int, rules: cython.int, endgames: Endgames, stop: StopFlag
    ) -> None:
        """boards is the root, then the positions before it that could come again, newest first."""
        search: cython.pointer[Search] = self.search
        root: cython.pointer[Frame] = search.frames
        board: Board
        i: cython.int
        root.span = min(len(boards) - 1, MAX_PAST)
        for i in range(root.span, -1, -1):
            white, black, kings, turn = boards[i]
            board = make_board(white, black, kings, turn)
            search.keys[MAX_PAST - i] = key_of(cython.address(board))
        for i in range(MAX_PLY + 1):
            search.frames[i].killer = -1
        root.board, root.plies, root.idle, root.near, root.code = board, search.arena, idle, 0, 0
        self.endgames, self.stop = endgames, stop
        search.endgames = endgames.tables
        value: cython.int = any_value(cython.address(search.endgames), cython.address(board))
        search.is_dead_draw = value == 0
        search.stop = cython.address(stop._raised)
        search.rules, search.nodes, search.is_stopped, search.is_shared = rules, 0, False, False
        self.set_handicap(MAX_PLY, 0, 0)
        self.set_limits(1 << 62, 1e9)

        # The side ahead shuns any repetition, so as to get on. Behind, or led by the tables, only the rules count.
        clear_accumulator(cython.address(search.evaluator), search.accumulators)
        is_ahead: cython.bint = static_eval_at(search, 0) > 50 and value == UNKNOWN
        search.fatal_repeats = 1 if is_ahead else 2 if is_repeated_out(3, rules) else -1

    def set_handicap(self, sight: cython.int, noise: cython.int, seed: Bits) -> None:
        """See no further than `sight` plies, and misjudge positions by up to `noise` hundredths of a man."""
        self.search.sight, self.search.noise, self.search.seed = min(sight, MAX_PLY - 1), noise, seed

    def set_limits(self, nodes: cython.longlong, seconds: cython.double) -> None:
        """May be called while another thread searches. The seconds count from now."""
        self.search.node_limit = nodes
        self.search.deadline = now() + seconds

    def deepen(
        self, depth: cython.int, guess: cython.int, choice: cython.int, banned: list[PlyValues]
    ) -> tuple[int, int, list[PlyValues]] | None:
        """The score, index and line of the best move not in banned; None if stopped before any proved itself.

        guess and choice are the score and index that the last depth gave; choice is -1 at first.
        """
        search: cython.pointer[Search] = self.search
        i: cython.int
        search.banned_count = min(len(banned), MAX_BANNED)
        for i in range(search.banned_count):
            search.banned[i].start, search.banned[i].end, search.banned[i].taken = banned[i]
        search.root_choice = choice
        search.root_score = NO_SCORE
        with cython.nogil:
            _aspire(search, depth, guess)
        if search.root_score == NO_SCORE:
            return None
        line: cython.pointer[Ply] = search.frames[0].line
        plies = [(line[i].start, line[i].end, line[i].taken) for i in range(search.frames[0].line_length)]
        return search.root_score, search.root_choice, plies

    def share_work(self) -> None:
        """Until the next root, divide the moves with the other searchers of this hash table."""
        self.search.is_shared = True

    def assist(self, most_depth: cython.int) -> None:
        """Deepen until stopped, only to fill the hash table. It never waits for the GIL, which others may hold."""
        search: cython.pointer[Search] = self.search
        depth: cython.int = 0
        search.banned_count, search.root_choice, search.root_score = 0, -1, 0
        with cython.nogil:
            while depth < most_depth and not search.is_stopped:
                depth += 1
                _aspire(search, depth, search.root_score)

    @property
    def is_dead_draw(self) -> bool:
        """Whether the tables draw the root. Scores short of a loss then only rank the practical chances."""
        return bool(self.search.is_dead_draw)

    @property
    def is_stopped(self) -> bool:
        return bool(self.search.is_stopped)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _aspire(search: cython.pointer[Search], depth: cython.int, guess: cython.int) -> cython.void:
    """Search the root in a narrow window round guess, widened until the score falls inside."""
    search.wants_distances = abs(guess) >= SLICED_WIN // 2
    width: cython.int = search.tuning.window + abs(guess) // 16 if depth >= 4 and abs(guess) < WON else 2 * WIN
    alpha: cython.int = max(guess - width, -WIN)
    beta: cython.int = min(guess + width, WIN)
    while True:
        score: cython.int = alpha_beta(search, 0, depth, alpha, beta, False)
        if search.is_stopped or alpha < score < beta:
            return
        width *= 2
        if score <= alpha:
            alpha = max(score - width, -WIN)
        else:
            beta = min(score + width, WIN)
