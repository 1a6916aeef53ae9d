"""Entering a route square by square. Free of Qt and of the rules: it only narrows a list."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from msgspec import Struct

from dama_engine import Move


class Entry(Struct, frozen=True, dict=True):
    """The selected piece: the squares it has stood on so far, and the routes that begin so."""

    route: tuple[int, ...]
    candidates: tuple[Move, ...]

    @classmethod
    def begin(cls, moves: Iterable[Move], square: int) -> "Entry | None":
        """Pick up the piece on `square`, or return None if none of `moves` starts there."""
        candidates = tuple(move for move in moves if move.start == square)
        return cls((square,), candidates) if candidates else None

    @property
    def square(self) -> int:
        """Where the piece stands now."""
        return self.route[-1]

    @property
    def hops(self) -> int:
        """How many hops have been entered."""
        return len(self.route) - 1

    @property
    def move(self) -> Move | None:
        """The move, once its whole route is entered."""
        return next((move for move in self.candidates if move.route == self.route), None)

    @cached_property
    def next_hops(self) -> frozenset[int]:
        """The squares on which the piece may land next."""
        depth = len(self.route)
        return frozenset(move.route[depth] for move in self.candidates if len(move.route) > depth)

    @cached_property
    def shortcuts(self) -> frozenset[int]:
        """The last squares that stand for a whole move."""
        return frozenset(end for end, moves in self._far_ends.items() if len(moves) == 1)

    def is_ambiguous(self, square: int) -> bool:
        """Whether `square` would be a shortcut, were it not the end of several moves."""
        return len(self._far_ends.get(square, ())) > 1

    def go_to(self, square: int) -> "Entry | None":
        """Return the entry after a hop or a shortcut to `square`, or None if it is neither."""
        if square in self.next_hops:
            route = (*self.route, square)
            return Entry(route, tuple(m for m in self.candidates if m.route[: len(route)] == route))
        if square in self.shortcuts:
            (move,) = self._far_ends[square]
            return Entry(move.route, (move,))
        return None

    @cached_property
    def _far_ends(self) -> dict[int, list[Move]]:
        """One route of each move, by last square; a tap on those left out means something else."""
        ends: defaultdict[int, list[Move]] = defaultdict(list)
        for move in {move.key: move for move in reversed(self.candidates)}.values():
            if move.end != self.square and move.end not in self.next_hops:
                ends[move.end].append(move)
        return dict(ends)
