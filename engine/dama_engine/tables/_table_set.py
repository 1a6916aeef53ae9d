"""Getting one rule set's tables: from disk, else from the package, else from the solver."""

import atexit
import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from itertools import cycle
from pathlib import Path

from dama_engine._core.endgame import Endgames, table_rows
from dama_engine._core.retrograde import Solver
from dama_engine._core.searcher import StopFlag
from dama_engine._game import RULES_CODES, Rules
from dama_engine.tables._files import Armies, TableFile, folder, is_writable, shipped_folder
from dama_engine.tables._slice_set import Progress, SliceSet

SMALL = 3  # pieces: built in a moment, so always there
LARGE = 4

_SAVE_EVERY_S = 1.5  # what a killed program loses of a build
_POLL_S = 0.02

_exiting = threading.Event()
_threads: list[threading.Thread] = []


class TableSet:
    """One rule set's tables in one folder. Threads may share it, and processes the folder.

    Where the folder cannot be written the tables stay in memory, and `save_error` says why.
    """

    def __init__(self, rules: Rules, where: Path, shipped: Path | None = None) -> None:
        self.save_error: OSError | None = None
        self.slices = SliceSet(rules, where)
        self._rules = rules
        self._folder = where
        self._files = {
            armies: TableFile(rules, armies, where, shipped or shipped_folder())
            for pieces in range(2, LARGE + 1)
            for armies in _armies(pieces)
        }
        self._lock = threading.RLock()  # never held while a large table is made
        self._loaded: dict[Armies, memoryview] = {}
        self._rows_done: dict[Armies, int] = {}  # of each table that a thread of this process is making
        self._workers: list[threading.Thread] = []
        self._failure: Exception | None = None
        self._tables = Endgames(1, {})
        self._can_mend = True
        self._share_mended = -1.0  # while the sliced tables only load, there is no progress to tell

    @property
    def is_shipped(self) -> bool:
        return all(file.shipped_path.exists() for file in self._files.values())

    @property
    def is_ready(self) -> bool:
        """Whether the large tables are loaded, and the sliced ones too if they were built."""
        return self._whole().pieces == LARGE and not self._awaits_slices()

    def at_hand(self) -> Endgames:
        """The small tables, the large ones if they are on disk, and the sliced ones once they are loaded."""
        return self.slices.endgames or self._whole()

    def start(self, *, even_if_unsaved: bool = True, threads: int = 1) -> None:
        """Begin to get the large tables, and to load the sliced ones, in the background."""
        if self.is_ready or not (even_if_unsaved or self.is_shipped or is_writable(self._folder)):
            return
        with self._lock:
            self._workers = [worker for worker in self._workers if worker.is_alive()]
            while len(self._workers) < threads and not _exiting.is_set():
                self._workers.append(_in_background(self._work))

    def wait(self, on_progress: Progress | None = None, stop: StopFlag | None = None, threads: int = 2) -> Endgames:
        """All the tables, or those at hand once stop is set. The work then goes on in the background."""
        reported = -1.0
        self._failure = None
        while not self.is_ready and not (stop and stop.is_set()) and not _exiting.is_set():
            if self._failure:
                raise self._failure
            self.start(threads=threads if self._tables.pieces < LARGE else 1)
            share = self._share_done() if self._tables.pieces < LARGE else self._share_mended
            if on_progress and share > reported:
                on_progress(reported := share)
            time.sleep(_POLL_S)
        if on_progress and 0 <= reported < 1 and self.is_ready:
            on_progress(1.0)
        return self.at_hand()

    def build_slices(self, on_progress: Progress | None = None, stop: StopFlag | None = None) -> None:
        """On this thread. Raises OSError."""
        self.wait(stop=stop)
        if self._tables.pieces == LARGE:
            self.slices.build(self._tables, on_progress, lambda: _exiting.is_set() or bool(stop and stop.is_set()))

    def _whole(self) -> Endgames:
        if self._tables.pieces < LARGE:
            with self._lock:
                for pieces in range(self._tables.pieces + 1, LARGE + 1):
                    for armies in _armies(pieces):
                        while not self._load(armies) and pieces <= SMALL:
                            self._make(armies)
                    if all(armies in self._loaded for armies in _armies(pieces)):
                        self._tables = Endgames(pieces, self._loaded)
        return self._tables

    def _awaits_slices(self) -> bool:
        return not self.slices.endgames and self._can_mend and self.slices.was_built

    def _work(self) -> None:
        try:
            for armies in cycle(_armies(LARGE)):
                if _exiting.is_set() or self._whole().pieces == LARGE:
                    break
                self._make(armies)
            if self._awaits_slices() and not _exiting.is_set():
                self._load_slices()
        except Exception as error:
            self._failure = error

    def _load_slices(self) -> None:
        """A damaged file is made again. Where that cannot be done, the program goes without the sliced tables."""
        try:
            self.slices.build(self._tables, partial(setattr, self, "_share_mended"), _exiting.is_set)
        except OSError:
            self._can_mend = False

    def _load(self, armies: Armies) -> bool:
        if armies not in self._loaded and (values := self._files[armies].load()) is not None:
            self._loaded[armies] = values
        return armies in self._loaded

    def _make(self, armies: Armies) -> None:
        """Unpack or solve a table, unless another thread or process is at it: then pause for a moment."""
        from filelock import FileLock, Timeout  # slow to import, and most starts need none

        with self._lock:
            is_free = armies not in self._loaded and armies not in self._rows_done
            if is_free:
                self._rows_done[armies] = 0
        if not is_free:
            time.sleep(_POLL_S)
            return
        with ExitStack() as held:
            held.callback(self._rows_done.pop, armies)
            may_save = False
            try:
                self._folder.mkdir(parents=True, exist_ok=True)
                held.enter_context(FileLock(self._files[armies].lock_path, blocking=False))
                may_save = True
            except Timeout:
                if sum(armies) == LARGE:  # a small one is quicker made again than waited for
                    time.sleep(5 * _POLL_S)
                    return
            except OSError as error:
                self.save_error = error
            self._fetch(armies, may_save=may_save)

    def _fetch(self, armies: Armies, *, may_save: bool) -> None:
        file = self._files[armies]
        if self._load(armies) or not (values := file.unpack() or self._solve(file, may_save=may_save)):
            return
        if may_save:
            try:
                file.save(values)
            except OSError as error:
                self.save_error = error
        self._loaded[armies] = file.load() or values  # the mapped file needs less memory

    def _solve(self, file: TableFile, *, may_save: bool) -> memoryview | None:
        """None if the program ends first. The next one then goes on from there."""
        solver = Solver(*file.armies, RULES_CODES[self._rules], self._tables)
        file.resume(solver)
        saved = time.monotonic()
        while solver.advance():
            self._rows_done[file.armies] = solver.rows_done
            must_end = _exiting.is_set() and sum(file.armies) == LARGE
            if may_save and (must_end or time.monotonic() > saved + _SAVE_EVERY_S):
                with suppress(OSError):
                    file.save_unfinished(solver)
                saved = time.monotonic()
            if must_end:
                return None
        return memoryview(solver.table)

    def _share_done(self) -> float:
        shares = []
        for armies in _armies(LARGE):
            passes = (self._rows_done.get(armies) or self._files[armies].saved_rows()) / table_rows(*armies)
            # The first pass is a third of the work. The number of the others is not known, but they shrink.
            share = passes / 3 if passes < 1 else 1 - 2 / 3 * 0.9 ** (passes - 1)
            shares.append(1.0 if armies in self._loaded else share)
        return sum(shares) / len(shares)


_sets: dict[tuple[Rules, Path], TableSet] = {}


def table_set(rules: Rules) -> TableSet:
    """The one set that this process keeps for the rules."""
    key = Rules(rules), folder()
    return _sets.get(key) or _sets.setdefault(key, TableSet(*key))


def _in_background(work: Callable[[], None]) -> threading.Thread:
    thread = threading.Thread(target=work, name="endgame tables", daemon=True)
    thread.start()
    _threads.append(thread)
    return thread


@atexit.register
def _save_and_end() -> None:
    _exiting.set()
    for thread in _threads:
        thread.join()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_sets.clear)  # their locks may be held by threads that a child does not have


def _armies(pieces: int) -> list[Armies]:
    return [(pieces - smaller, smaller) for smaller in range(1, pieces // 2 + 1)]
