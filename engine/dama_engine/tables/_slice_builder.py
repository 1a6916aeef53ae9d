"""Solving the slices that are missing, in an order that keeps few of them in memory."""

from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence

from dama_engine._core.group_steps import Steps
from dama_engine._core.groups import Group, smaller_keys
from dama_engine._core.slice_matrix import Replies
from dama_engine._core.slice_solver import SliceSolver
from dama_engine._core.slices import SlicedEndgames
from dama_engine.tables._slice_files import Part, Rows, advanced, joined, key_of

_HALFWAY_STEPS = 150  # about half of those that the largest slice takes. How many a slice needs is not known beforehand


class SliceBuilder:
    """For the missing parts of one pair of army sizes."""

    def __init__(self, missing: Sequence[Part], endgames: SlicedEndgames) -> None:
        self._endgames = endgames
        self._larger, smaller = missing[0].larger, missing[0].smaller
        groups = [Group(smaller, False, key) for key in smaller_keys(smaller)]
        self._smaller_groups = [(group, Steps(group)) for group in groups]
        self._replies: dict[Rows, deque[Replies]] = {}  # a larger group's, against each smaller group
        self._uses_left = Counter(ahead for part in missing for rows in part.groups for ahead in advanced(rows))
        self._positions_done = 0.0

    def solve(self, part: Part, on_group: Callable[[bytes], None]) -> Iterator[float]:
        """Yields the share done, several times a second. The parts before it must be in the endgames."""
        self._positions_done = 0.0
        for rows in part.groups:
            for _ in self._solve_group(rows, on_group):
                yield min(self._positions_done / part.positions, 1.0)

    def _solve_group(self, rows: Rows, on_group: Callable[[bytes], None]) -> Iterator[None]:
        for ahead in advanced(rows) - self._replies.keys():
            yield from self._restore(ahead)
        self._uses_left.subtract(advanced(rows))
        self._replies[rows] = deque()
        larger = Group(self._larger, True, key_of(rows))
        steps, streams, smaller_ahead = Steps(larger), list[bytes](), list[Replies]()
        for smaller, smaller_steps in self._smaller_groups:
            solver = SliceSolver(larger, smaller, self._endgames)
            before, size = self._positions_done, 2 * smaller.numbered * larger.ranks
            solving = solver.solve(steps, smaller_steps, list(map(self._next_replies, advanced(rows))), smaller_ahead)
            for step, _ in enumerate(solving):
                self._positions_done = before + size * step / (step + _HALFWAY_STEPS)
                yield
            for place, stream in enumerate(solver.streams()):
                streams.insert(place, stream)  # the smaller groups are solved from the last key to the first
                yield
            if self._uses_left[rows]:
                self._replies[rows].append(solver.larger_replies)
            smaller_ahead = [solver.smaller_replies]
            self._positions_done = before + size
            del solver, solving  # before the next one takes its memory
        on_group(joined(streams))

    def _next_replies(self, rows: Rows) -> Replies:
        """They are let go at their last use."""
        replies = self._replies[rows].popleft()
        if self._uses_left[rows]:
            self._replies[rows].append(replies)
        return replies

    def _restore(self, rows: Rows) -> Iterator[None]:
        larger = Group(self._larger, True, key_of(rows))
        self._replies[rows] = deque()
        for smaller, _ in self._smaller_groups:
            solver = SliceSolver(larger, smaller, self._endgames)
            yield from solver.restore()
            self._replies[rows].append(solver.larger_replies)
            del solver
