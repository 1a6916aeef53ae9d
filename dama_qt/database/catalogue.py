"""The index as it stood at one moment. It never changes, so any thread may ask it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, overload

from dama_engine import Position
from dama_engine.openings import PlayedMove, Totals, Visit, Visits, first_visit
from dama_qt.database.collections.values import GameRef
from dama_qt.database.columns import Mask, mask_of
from dama_qt.database.crosstable import GameTags
from dama_qt.database.query import Query, Result
from dama_qt.database.rows import Row
from dama_qt.database.table import Table


class Rows(Sequence[Row]):
    """Each row is made when it is asked for."""

    def __init__(self, table: Table, places: list[int]) -> None:
        self._table, self._places = table, places

    def __len__(self) -> int:
        return len(self._places)

    @overload
    def __getitem__(self, index: int) -> Row: ...
    @overload
    def __getitem__(self, index: slice) -> "Rows": ...
    def __getitem__(self, index: int | slice) -> "Row | Rows":
        if isinstance(index, slice):
            return Rows(self._table, self._places[index])
        place = self._places[index]
        return self._table.rows[place]._replace(ref=self._table.ref(place))

    def refs(self) -> list[GameRef]:
        return list(map(self._table.ref, self._places))

    def place_of(self, ref: GameRef) -> int | None:
        place = self._table.place(ref)
        return self._places.index(place) if place is not None and place in self._places else None


class Score(NamedTuple):
    won: int = 0
    drawn: int = 0
    lost: int = 0


class Found(NamedTuple):
    rows: Rows
    totals: Totals  # of the rows, with a game that stands in several collections counted once
    score: Score  # in the rows, of the player who is asked about
    total: int  # the games of the collection, whatever the rest of the query
    record: Counter[tuple[int, Result]]  # the owner's WON, DRAWN and LOST against each level, whatever the query
    matches: dict[str, Row]  # the latest game of each match in My games, whatever the query


class Contents(NamedTuple):
    games: int
    events: int  # that have a name
    set_positions: int  # games that start from one


class Explored:
    """The sound games that get to a position, and the moves that they played there."""

    def __init__(self, table: Table, query: Query) -> None:
        visits = _visits(table, table.matching(query, table.sides(query), only_played=True), query)
        self.moves: list[PlayedMove] = visits.moves
        self.totals = visits.totals
        self.rows = Rows(table, table.in_order(visits.reaching, query))


class Catalogue:
    def __init__(self, table: Table) -> None:
        self._table = table
        scope = table.scope("")
        own = list(Rows(table, list(range(scope.start, scope.stop))))
        self._records = _records(own)
        matches = (row for row in own if row.match_id)
        self._matches = {row.match_id: row for row in sorted(matches, key=lambda row: row.number)}
        self._contents = {name: self._count_contents(name) for name in (None, *table.names)}

    def search(self, query: Query) -> Found:
        table, scope = self._table, self._table.scope(query.collection)
        sides = table.sides(query)
        found = table.matching(query, sides)
        if query.position:
            found = mask_of(_visits(table, found, query).reaching)
        games = table.without_copies(found) if query.collection is None else found
        white, black = table.by_result(games & sides[0]), table.by_result(games & sides[1] & ~sides[0])
        return Found(
            Rows(table, table.in_order(table.flags(found), query)),
            table.by_result(games),
            Score(white.white + black.black, white.draws + black.draws, white.black + black.white),
            scope.stop - scope.start,
            self._records.get(query.owner, Counter()),
            self._matches,
        )

    def explore(self, query: Query) -> Explored:
        """From the start if the query has no position."""
        return Explored(self._table, query)

    def reached(self, ref: GameRef, position: Position, *, mirrored: bool = True) -> Visit | None:
        """When a game is first at the position."""
        place = self._table.place(ref)
        return None if place is None else first_visit(self._table.games.moves[place], position, folds=mirrored)

    def players(self, collection: str | None = None) -> list[str]:
        """The commonest first, each in its commonest spelling."""
        scope, columns = self._table.scope(collection), self._table.columns
        counts = columns["white"].counts(scope) + columns["black"].counts(scope)
        spellings: dict[str, str] = {}
        games: Counter[str] = Counter()
        for name, count in counts.most_common():
            games[spellings.setdefault(self._table.name_keys[name], name)] += count
        return _commonest_first(games)

    def events(self, collection: str | None = None) -> list[str]:
        return _commonest_first(self._table.columns["event"].counts(self._table.scope(collection)))

    def contents(self, collection: str | None) -> Contents:
        return self._contents.get(collection, Contents(0, 0, 0))

    def game_tags(self, collection: str) -> list[GameTags]:
        rows = (row for row in self._table.rows[self._table.scope(collection)] if row.games == 1)
        return [GameTags(row.white, row.black, row.result, row.round, row.event, row.moves) for row in rows]

    def _count_contents(self, collection: str | None) -> Contents:
        scope, columns = self._table.scope(collection), self._table.columns
        events = {self._table.name_keys[event] for event in columns["event"].counts(scope)} - {""}
        return Contents(scope.stop - scope.start, len(events), columns["is_set_up"].mask(scope, [True]).bit_count())


def _visits(table: Table, mask: Mask, query: Query) -> Visits:
    return Visits(table.games, query.position or Position.start(), folds=query.mirrored, among=table.flags(mask))


def _commonest_first(counts: Counter[str]) -> list[str]:
    return [name for name, _ in counts.most_common() if name]


def _records(rows: Sequence[Row]) -> dict[str, Counter[tuple[int, Result]]]:
    """Each game that was begun in My games counts once, by its own file or else by its first finished copy."""
    files = {row.ref.key for row in rows}
    counted: dict[tuple[str, str], tuple[int, Result]] = {}
    for row in rows:
        own_file, game = f"{row.game_id}.pdn", (row.player, row.game_id)
        counts = own_file in files and (game not in counted or row.ref.key == own_file)
        if counts and row.level and row.is_from_start and row.ending:
            counted[game] = row.level, {True: Result.WON, None: Result.DRAWN, False: Result.LOST}[row.has_won]
    records: dict[str, Counter[tuple[int, Result]]] = {}
    for (player, _), outcome in counted.items():
        records.setdefault(player, Counter())[outcome] += 1
    return records
