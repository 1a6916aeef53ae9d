"""The engine as programs use it."""

import random
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from dama_engine._book import book_moves
from dama_engine._core.endgame import Endgames
from dama_engine._core.hashtable import HashTable
from dama_engine._core.network import Network
from dama_engine._core.searcher import Searcher, StopFlag
from dama_engine._errors import DamaError
from dama_engine._game import Game, Rules
from dama_engine._levels import HANDICAPS, Handicap, Level, move_limit
from dama_engine._limits import Limit, is_repeatable
from dama_engine._opponent import Opponent
from dama_engine._search_result import SearchResult
from dama_engine._thinking import Thinking
from dama_engine._tuning import TUNING
from dama_engine._values import Side
from dama_engine._weights import shipped_network
from dama_engine.tables import LARGE, SMALL, table_set
from dama_engine.tables._table_set import TableSet

DEFAULT_HASH_MB = 32
MAX_HASH_MB = 16384
MAX_THREADS = 64
_BOOK_DEPTH = 10
_DRAW_OFFER_LIMIT = Limit(nodes=400_000, seconds=5)  # with a time, so that it never waits for the tables
_ENDING_PIECES = 10  # with more, a search seldom reaches the four-piece tables
_NO_TABLES = Endgames(0, {})


class Engine:
    """Searches games, one at a time, with the GIL released. What one search learns speeds up the next.

    A search on one thread that is limited by depth or nodes repeats exactly after `clear`. `seed` fixes the
    chance in the book's choices and the weaker levels' play.
    """

    def __init__(self, *, threads: int = 1, hash_mb: int = DEFAULT_HASH_MB, seed: int | None = None) -> None:
        if not 1 <= threads <= MAX_THREADS:
            raise ValueError(f"threads must be from 1 to {MAX_THREADS}")
        if not 1 <= hash_mb <= MAX_HASH_MB:
            raise ValueError(f"hash_mb must be from 1 to {MAX_HASH_MB}")
        self._table = HashTable(hash_mb)
        self._random = random.Random(seed)
        self._lock = threading.RLock()
        self._is_busy = False
        self._rules: Rules | None = None  # that the hash table's scores hold under
        self._equip(shipped_network(), TUNING, threads)

    def _equip(self, network: Network, tuning: dict[str, int], threads: int = 1) -> None:
        self._searchers = [Searcher(network, self._table, tuning) for _ in range(threads)]
        # A weaker level must neither gain from the full search's table nor spoil it.
        self._weak_table = HashTable(1)
        self._weak_searcher = Searcher(network, self._weak_table, tuning)

    def clear(self) -> None:
        """Forget all earlier searches."""
        with self._alone():
            self._forget()
            self._weak_searcher.forget()

    def search(
        self,
        game: Game,
        limit: Limit,
        *,
        lines: int = 1,
        stop: StopFlag | None = None,
        on_depth: Callable[[SearchResult], None] | None = None,
    ) -> SearchResult:
        """Find the best `lines` moves at full strength. on_depth hears of each depth, on the searching thread."""
        if lines < 1:
            raise ValueError("lines must be 1 or more")
        with self._alone():
            return self._begin_full(game, limit, stop).run(lines, on_depth)

    def choose_move(
        self,
        game: Game,
        level: int = Level.HARD,
        *,
        limit: Limit | None = None,
        book: bool = True,
        stop: StopFlag | None = None,
    ) -> SearchResult:
        """Play as an opponent of level 1 to 10 would. A forced move comes at once.

        Hard thinks for a second, or as limit says, and opens from its book. The other levels heed only its clock.
        """
        with self._alone():
            return self._begin_move(game, level, limit, stop, book).run()

    def accepts_draw(self, game: Game, side: Side, *, stop: StopFlag | None = None) -> bool:
        """Whether the engine, playing side, takes a draw: when it is losing, or when a level game is played out."""
        score = self.search(game, _DRAW_OFFER_LIMIT, stop=stop).score
        lead = score if game.position.turn == side else -score
        is_played_out = len(game.position.pieces()) <= 8 or game.plies >= 120
        return lead <= -0.75 or (is_played_out and lead <= 0.25)

    @contextmanager
    def _alone(self) -> Iterator[None]:
        with self._lock:
            if self._is_busy:
                raise RuntimeError("on_depth cannot use the engine that calls it")
            self._is_busy = True
            try:
                yield
            finally:
                self._is_busy = False

    def _endgames(self, rules: Rules) -> Endgames:
        return table_set(rules).at_hand()

    def _tables_for(self, game: Game, limit: Limit) -> tuple[Endgames, TableSet | None]:
        """The tables at hand, and the set that the search must first wait for, if any."""
        tables, is_ending = table_set(game.rules), len(game.position.pieces()) <= _ENDING_PIECES
        endgames = self._endgames(game.rules)
        if not is_repeatable(limit):
            # Where they cannot be kept, every short program would begin them for nothing.
            tables.start(even_if_unsaved=is_ending)
            return (endgames if is_ending else endgames.up_to(LARGE)), None  # five pieces would only slow it
        # To repeat exactly, it must use the same tables whether or not the large ones are there yet.
        return (endgames, tables) if is_ending else (endgames.up_to(SMALL), None)

    def _forget(self) -> None:
        if self._rules:
            self._table.clear()
            for searcher in self._searchers:
                searcher.forget()
        self._rules = None

    def _begin_move(
        self, game: Game, level: int, limit: Limit | None, stop: StopFlag | None, book: bool
    ) -> Thinking | Opponent:
        limit = move_limit(game, level, limit)
        moves = book_moves(game.position) if book and level == Level.HARD else []
        if not moves:
            return self._begin(game, level, limit, stop)
        # A short search still gives the book's move a score and a line.
        thinking = self._begin_full(game, replace(limit, depth=limit.depth or _BOOK_DEPTH), stop)
        thinking.insist_on(self._random.choice(moves))
        return thinking

    def _begin(self, game: Game, level: int, limit: Limit, stop: StopFlag | None) -> Thinking | Opponent:
        if level == Level.HARD:
            return self._begin_full(game, limit, stop)
        return self._begin_weak(game, HANDICAPS[level], limit, stop)

    def _begin_full(self, game: Game, limit: Limit, stop: StopFlag | None) -> Thinking:
        _require_move(game)
        if self._rules != game.rules:
            self._forget()
            self._rules = game.rules
        self._table.grow_older()
        endgames, awaited = self._tables_for(game, limit)
        return Thinking(self._searchers, game, endgames, limit, stop or StopFlag(), awaited)

    def _begin_weak(self, game: Game, handicap: Handicap, limit: Limit, stop: StopFlag | None = None) -> Opponent:
        _require_move(game)
        seed = self._random.getrandbits(64)  # one for all its searches, so that they misjudge a position alike

        def begin(limit: Limit, sight: int, noise: int) -> Thinking:
            self._weak_table.clear()
            thinking = Thinking([self._weak_searcher], game, _NO_TABLES, limit, stop or StopFlag())
            self._weak_searcher.set_handicap(sight, noise, seed)
            return thinking

        return Opponent(game, handicap, limit, begin)


def _require_move(game: Game) -> None:
    if not game.position._moves():
        raise DamaError("the side to move has no legal move")
