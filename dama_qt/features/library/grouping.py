"""The lines of the table: the games found, with those of a match together under a heading."""

from collections.abc import Iterable, Mapping, Sequence, Set
from operator import attrgetter
from typing import NamedTuple

from dama_qt.database.catalogue import Found
from dama_qt.database.collections.values import GameRef
from dama_qt.database.rows import Row

_MOST_GROUPED = 10_000  # grouping reads every row
_FEW = 50  # up to so many games, looking for each is quicker than reading every ref


class Heading(NamedTuple):
    """Stands above the games of a match. The latest has the score, even if the search has left that game out."""

    latest: Row


class Lines:
    """It never changes, so a job may make it or read it."""

    def __init__(self, found: Found, *, by_match: bool) -> None:
        self.found = found
        is_grouped = by_match and found.matches and len(found.rows) <= _MOST_GROUPED
        self._grouped = _grouped(list(found.rows), found.matches) if is_grouped else None

    def __len__(self) -> int:
        return len(self._grouped or self.found.rows)

    def __getitem__(self, place: int) -> Row | Heading:
        return (self._grouped or self.found.rows)[place]

    @property
    def has_headings(self) -> bool:
        return bool(self._grouped)

    def places_of(self, refs: Set[GameRef]) -> list[int]:
        """Of those that are listed, from the top."""
        if self._grouped:
            return [at for at, line in enumerate(self._grouped) if isinstance(line, Row) and line.ref in refs]
        if len(refs) <= _FEW:
            return sorted(at for at in map(self.found.rows.place_of, refs) if at is not None)
        return [at for at, ref in enumerate(self.found.rows.refs()) if ref in refs]

    def count(self, ranges: Iterable[range]) -> int:
        """Of the games in those places."""
        if not self._grouped:
            return sum(map(len, ranges))
        return sum(isinstance(self[place], Row) for places in ranges for place in places)

    def refs(self, ranges: Iterable[range]) -> list[GameRef]:
        if not self._grouped:
            return [ref for places in ranges for ref in self.found.rows[places.start : places.stop].refs()]
        return [line.ref for places in ranges for place in places if isinstance(line := self[place], Row)]


class Selection(NamedTuple):
    """Places in the table, so that selecting a great many games costs nothing until they are wanted."""

    lines: Lines
    ranges: Sequence[range]

    @property
    def size(self) -> int:
        return self.lines.count(self.ranges)

    def refs(self) -> list[GameRef]:
        """In the table's order."""
        return self.lines.refs(self.ranges)

    def places_in(self, lines: Lines) -> list[int]:
        """Where the same games stand in other lines. A review or an edit gives a game a new ref, in its old place."""
        refs = set(self.refs())
        places = lines.places_of(refs)
        if len(places) < len(refs) and len(lines) == len(self.lines):
            places += (at for each in self.ranges for at in each if _is_edited(self.lines[at], lines[at]))
        return sorted(set(places))


def _is_edited(old: Row | Heading, new: Row | Heading) -> bool:
    if isinstance(old, Heading) or isinstance(new, Heading):
        return False
    same = attrgetter("ref.collection", "white", "black", "round", "date", "moves")
    return old.ref != new.ref and same(old) == same(new)


def _grouped(rows: list[Row], matches: Mapping[str, Row]) -> list[Row | Heading]:
    """A match takes the place of its first game in the list, and has its latest game on top."""
    games: dict[str, list[Row]] = {}
    for row in rows:
        if row.match_id:
            games.setdefault(row.match_id, []).append(row)
    lines: list[Row | Heading] = []
    for row in rows:
        if not row.match_id:
            lines.append(row)
        elif together := sorted(games.pop(row.match_id, ()), key=lambda game: -game.number):
            lines += Heading(matches.get(row.match_id, together[0])), *together
    return lines
