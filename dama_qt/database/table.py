"""Every collection's rows, one after another, with the columns that filter and sort them. Never changed once built."""

import calendar
from array import array
from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate, chain, compress, count, repeat
from operator import attrgetter, contains, ne
from typing import Any, NamedTuple

from dama_engine import Side
from dama_engine.names import fold, name_key
from dama_engine.openings import Games, Totals
from dama_qt.base.jobs import Steps
from dama_qt.database.collation import sort_key
from dama_qt.database.collections.values import GameRef
from dama_qt.database.columns import Column, Mask, flags_at, mask_of
from dama_qt.database.crosstable import BYES
from dama_qt.database.query import Query, Result, Sort
from dama_qt.database.rows import Row

_MOST_WORDS = 20
_RESULTS = {Result.WHITE_WON: "1-0", Result.DRAWN: "1/2-1/2", Result.BLACK_WON: "0-1", Result.UNFINISHED: "*"}
_RESULT_ORDER = {result: str(place) for place, result in enumerate(("1-0", "1/2-1/2", "0-1", "0-0", "*"))}
_ORDERS: dict[tuple[str, ...], Callable[[Any], str]] = {
    ("white",): sort_key,
    ("black",): sort_key,
    ("event",): sort_key,
    ("round",): sort_key,
    ("date",): str,
    ("result",): lambda result: _RESULT_ORDER.get(result, ""),
    ("plies",): "{:06}".format,
    ("level",): str,
    ("player", "side"): str,
    ("is_damaged", "is_study"): str,
    ("is_set_up",): str,
}
_IDENTITY = attrgetter("moves", *(field for fields in _ORDERS for field in fields))  # equal for a game and its copy


class Listing(NamedTuple):
    """A collection's games in the order of its file; My games from the oldest file on."""

    keys: Sequence[str]
    rows: Sequence[Row]


class Table:
    """A place is a game's number in the table, and a scope is the places of one collection or all."""

    def __init__(self, listings: Mapping[str, Listing]) -> None:
        self.names = list(listings)
        self._starts = [0, *accumulate(len(listing.rows) for listing in listings.values())]
        self._keys = tuple(chain.from_iterable(listing.keys for listing in listings.values()))
        self.rows = list(chain.from_iterable(listing.rows for listing in listings.values()))
        self._words = tuple(map(attrgetter("words"), self.rows))
        self.games = Games(map(attrgetter("moves"), self.rows), map(attrgetter("result"), self.rows))
        self.columns: dict[str, Column[Any]] = {}  # by their first field
        self.name_keys: dict[str, str] = {}
        self._originals = array("I")  # for each place, that of the same game in another collection, or its own
        self._copies: Mask = 0
        self._byes: Mask = 0

    def add_columns(self, earlier: "Table | None") -> Steps[None]:
        for fields, key in _ORDERS.items():
            values = list(map(attrgetter(*fields), self.rows))
            self.columns[fields[0]] = Column(values, key, earlier.columns[fields[0]] if earlier else None)
            yield 1
        for sort in set(Sort) - {Sort.FILE}:
            self.columns[sort.value].sort()
            yield 1
        known = earlier.name_keys if earlier else {}
        names = (name for field in ("white", "black", "event") for name in self.columns[field].values)
        self.name_keys = {name: known.get(name) or name_key(name) for name in names}
        self._originals = self._find_originals()
        self._copies = mask_of(map(ne, self._originals, count()))
        byes, scope = [name for name, key in self.name_keys.items() if key in BYES], self.scope(None)
        self._byes = self.columns["white"].mask(scope, byes) | self.columns["black"].mask(scope, byes)

    def scope(self, collection: str | None) -> slice:
        if collection is None:
            return slice(0, len(self.rows))
        if collection not in self.names:
            return slice(0, 0)
        at = self.names.index(collection)
        return slice(self._starts[at], self._starts[at + 1])

    def ref(self, place: int) -> GameRef:
        return GameRef(self.names[bisect_right(self._starts, place) - 1], self._keys[place])

    def place(self, ref: GameRef) -> int | None:
        scope = self.scope(ref.collection)
        try:
            return self._keys.index(ref.key, scope.start, scope.stop)
        except ValueError:
            return None

    def sides(self, query: Query) -> tuple[Mask, Mask]:
        """The games in which the player who is asked about had White, and Black."""
        scope = self.scope(query.collection)
        if wanted := name_key(query.player):
            spellings = [name for name, key in self.name_keys.items() if key == wanted]
            white, black = (self.columns[tag].mask(scope, spellings) for tag in ("white", "black"))
        else:
            white, black = (self.columns["player"].mask(scope, [(query.owner, side)]) for side in Side)
        return 0 if query.side == Side.BLACK else white, 0 if query.side == Side.WHITE else black

    def matching(self, query: Query, sides: tuple[Mask, Mask], *, only_played: bool = False) -> Mask:
        """The games that fit all of the query but its position."""
        scope, (white, black) = self.scope(query.collection), sides
        mask = _all_of(scope)
        if query.player.strip() or query.side is not None:
            mask &= white | black
        if query.result in _RESULTS:
            mask &= self.columns["result"].mask(scope, [_RESULTS[query.result]])
        elif query.result is not Result.ANY:
            results = ("1-0", "0-1") if query.result is Result.WON else ("0-1", "1-0")
            as_white, as_black = (self.columns["result"].mask(scope, [result]) for result in results)
            mask &= white & as_white | black & as_black
        if query.since or query.until:
            dates = self.columns["date"]
            mask &= dates.mask(scope, (date for date in dates.values if _is_between(date, query.since, query.until)))
        if only_played:
            mask &= self._played(scope) & ~self._byes & ~(self._copies if query.collection is None else 0)
        for word in list(dict.fromkeys(fold(query.text).split()))[:_MOST_WORDS]:
            if mask:
                levels = [level for level, name in query.level_names.items() if word in fold(name)]
                has_word = mask_of(map(contains, self._words[scope], repeat(word)), scope.start)
                mask &= has_word | self.columns["level"].mask(scope, levels)
        return mask

    def by_result(self, mask: Mask) -> Totals:
        """A bye is a row, but nobody's win."""
        column, scope, met = self.columns["result"], self.scope(None), mask & ~self._byes
        counts = ((met & column.mask(scope, [result])).bit_count() for result in ("1-0", "1/2-1/2", "0-1"))
        return Totals(mask.bit_count(), *counts)

    def without_copies(self, mask: Mask) -> Mask:
        """A copy stays if its original is not there: only one of them may have the comment that was looked for."""
        if copies := mask & self._copies:
            copies &= mask_of(flags_at(self.flags(mask), self._originals))
        return mask & ~copies

    def flags(self, mask: Mask) -> bytes:
        return mask.to_bytes(len(self.rows), "little")

    def in_order(self, flags: bytes, query: Query) -> list[int]:
        if query.sort is not Sort.FILE:
            return self.columns[query.sort.value].in_order(flags, descending=query.descending)
        places = list(compress(range(len(flags)), flags))
        return places[::-1] if query.descending else places

    def _played(self, scope: slice) -> Mask:
        """The sound games, without the studies in My games: any board on which a move was tried is one."""
        column = self.columns["is_damaged"]
        return column.mask(scope, [(False, False)]) | column.mask(scope, [(False, True)]) & ~_all_of(self.scope(""))

    def _find_originals(self) -> "array[int]":
        """My games comes last, since its studies do not count."""
        seen: dict[int, int] = {}
        originals = array("I", range(len(self.rows)))
        for scope in map(self.scope, reversed(self.names)):
            games = [hash(_IDENTITY(row)) for row in self.rows[scope]]
            originals[scope] = array("I", map(seen.get, games, originals[scope]))
            seen.update(zip(games, originals[scope], strict=True))
        return originals


def _all_of(scope: slice) -> Mask:
    return mask_of(b"\1" * (scope.stop - scope.start), scope.start)


def _is_between(date: str, since: str, until: str) -> bool:
    if not date:
        return False
    first = last = date
    if len(date) == len("2024"):
        first, last = f"{date}-01-01", f"{date}-12-31"
    elif len(date) == len("2024-05"):
        first, last = f"{date}-01", f"{date}-{calendar.monthrange(int(date[:4]), int(date[5:]))[1]}"
    return since <= first and last[: len(until)] <= until
