"""The rows' fields as columns, which Python's own loops go through without a line of ours for each game."""

from array import array
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from itertools import compress
from typing import Generic, TypeVar

T = TypeVar("T", bound=Hashable)

# A byte for each game, 1 if it is chosen, as one number: `&`, `|` and `bit_count` take microseconds.
Mask = int

_BYTE_VALUES = 256


def mask_of(flags: Iterable[int], start: int = 0) -> Mask:
    return int.from_bytes(bytes(flags), "little") << 8 * start


def flags_at(flags: Iterable[int], places: Iterable[int]) -> Iterable[int]:
    return map(list(flags).__getitem__, places)  # a list is much quicker to index this way than bytes are


class Column(Generic[T]):
    """Holds each game's value as its rank among the distinct values, which are in order."""

    def __init__(self, values: list[T], key: Callable[[T], str], earlier: "Column[T] | None") -> None:
        """The earlier column spares working out the keys again when a game has changed."""
        known = earlier._keys if earlier else {}
        self._keys: dict[T, str] = {value: known.get(value) or key(value) for value in dict.fromkeys(values)}
        self.values = sorted(self._keys, key=self._keys.__getitem__)
        self._rank_of = {value: rank for rank, value in enumerate(self.values)}
        self._ranks = array("B" if len(self.values) <= _BYTE_VALUES else "I", map(self._rank_of.__getitem__, values))
        self._order = array("I")

    def sort(self) -> None:
        """Prepares `in_order`. A loop and not `sorted`, which would keep the window waiting."""
        games = [array("I") for _ in self.values]
        for place, rank in enumerate(self._ranks):
            games[rank].append(place)
        self._order.frombytes(b"".join(games))

    def in_order(self, flags: bytes, *, descending: bool) -> list[int]:
        """The places of the flagged games. Those with no value come last, and equal ones as in the table."""
        places = list(compress(self._order, flags_at(flags, self._order)))
        if descending:
            return places[::-1]
        blanks = bisect_right(places, 0, key=self._ranks.__getitem__) if self.values[:1] == [""] else 0
        return places[blanks:] + places[:blanks]

    def mask(self, scope: slice, values: Iterable[T]) -> Mask:
        is_wanted = bytearray(max(len(self.values), _BYTE_VALUES))
        for value in values:
            if value in self._rank_of:
                is_wanted[self._rank_of[value]] = 1
        ranks = self._ranks[scope]
        flags = ranks.tobytes().translate(is_wanted) if ranks.itemsize == 1 else flags_at(is_wanted, ranks)
        return mask_of(flags, scope.start)

    def counts(self, scope: slice) -> Counter[T]:
        return Counter({self.values[rank]: count for rank, count in Counter(self._ranks[scope]).items()})
