"""The collection on show, the search in it and the game chosen there, apart from any window."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from dama_engine.names import name_key
from dama_qt.base.disk import FileError
from dama_qt.base.jobs import JobRunner, Task, Workers, job_of
from dama_qt.base.player_progress import PlayerProgress
from dama_qt.database.catalogue import Catalogue, Contents, Rows
from dama_qt.database.collections import MY_GAMES, Collections, GameRef, StoredGame
from dama_qt.database.crosstable import GameTags, crosstable
from dama_qt.database.index_service import IndexService
from dama_qt.database.query import Query, Sort
from dama_qt.features.library.grouping import Lines
from dama_qt.features.library.search import Order, Search
from dama_qt.pages.player_names import shown_name
from dama_qt.pages.requests import FindPosition


class Overview(NamedTuple):
    """What does not depend on the search."""

    contents: dict[str | None, Contents]
    collection: str | None
    players: list[str]  # of that collection
    events: list[str]  # the commonest first
    event_games: list[GameTags]  # its games, if they make a crosstable


class Listed(NamedTuple):
    query: Query
    lines: Lines


class Games(QObject):
    stale = Signal()  # the files have changed. Only a page on show asks for `update`, so play never pays for the index
    advanced = Signal(float)  # of the index
    turned = Signal()  # to another collection, search or order
    listed = Signal(object)  # Listed, or OSError
    surveyed = Signal()  # `overview` is new
    previewed = Signal(object)  # the chosen StoredGame, or None

    def __init__(
        self, collections: Collections, index: IndexService, workers: Workers, progress: PlayerProgress
    ) -> None:
        super().__init__()
        self.collections, self._index, self._progress = collections, index, progress
        self.collection: str | None = MY_GAMES  # None for all of them
        self.search, self.query = Search(), Query()
        self.overview = Overview({}, MY_GAMES, [], [], [])
        self.chosen: GameRef | None = None
        self.wanted: GameRef | None = None  # the one to choose as soon as it is listed
        self.is_current = False  # whether the list has every change to the files
        self._is_indexed = False
        self._orders: dict[str | None, Order] = {}
        self._searching, self._surveying = JobRunner(workers, self), JobRunner(workers, self)
        self._previewing = Task(workers, self)
        self._searching.answered.connect(self._take_listed)
        self._surveying.answered.connect(self._take_overview)
        self._previewing.finished.connect(self._take_preview)
        index.advanced.connect(self.advanced)
        index.updated.connect(self._take_update)
        index.failed.connect(self._take_failure)
        for signal in index.stale, progress.switched, progress.players_changed:
            signal.connect(self.stale)

    @property
    def order(self) -> Order:
        """A collection begins in its own order, which is a coach's or an event's."""
        return self._orders.get(self.collection, Order(Sort.FILE, descending=False) if self.collection else Order())

    @property
    def player(self) -> str:
        return self._progress.player

    @property
    def profile(self) -> Path:
        return self.collections.folder.folder.parent

    def player_names(self) -> dict[str, str]:
        return {file.player: shown_name(self._progress, file) for file in self._progress.everyone()}

    def update(self) -> None:
        self._is_indexed = False
        self._index.update()

    def look_for(self, search: Search) -> None:
        self.search = search
        self._ask()

    def sort(self, order: Order) -> None:
        self._orders[self.collection] = order
        self._ask()
        self.turned.emit()

    def turn_to(self, collection: str | None, search: Search | None = None) -> None:
        """The search goes along, unless another is given."""
        self.collection, self.search = collection, self.search if search is None else search
        self._ask()
        self._survey()
        self.turned.emit()

    def show_changed(self, collection: str | None, game: GameRef | None = None, search: Search | None = None) -> None:
        """Turn to games that the index may not have yet."""
        self.wanted, self.is_current, self._is_indexed = game, False, False
        self.collection, self.search = collection, self.search if search is None else search
        self._searching.cancel()
        self.turned.emit()
        self.stale.emit()

    def show_collection(self, name: str, game: GameRef | None = None) -> None:
        self.show_changed(name, game, Search())

    def find_position(self, asked: FindPosition) -> None:
        search = Search(player=asked.player, side=asked.side, position=asked.position, mirrored=asked.mirrored)
        self.show_changed(asked.collection if self.collections.names else MY_GAMES, search=search)

    def choose(self, game: GameRef | None) -> None:
        if game and game == self.chosen and self._previewing.is_busy:
            return  # one click asks several times, and the first reading of a large collection is long
        self.chosen = game
        if game:
            self._previewing.start(self.collections.load([game]))
        else:
            self._previewing.cancel()
            self.previewed.emit(None)

    def stored_rows(self, collection: str) -> Rows:
        """All of them, whatever the search."""
        return self._index.catalogue.search(Query(collection, sort=Sort.FILE, descending=False)).rows

    def ply_found(self, game: GameRef) -> int | None:
        """Where it is first at the position that is being looked for."""
        position, mirrored = self.query.position, self.query.mirrored
        visit = self._index.catalogue.reached(game, position, mirrored=mirrored) if position else None
        return visit.ply if visit else None

    def _ask(self) -> None:
        self.query = self.search.query(self.collection, self.order, self.player)
        if self._is_indexed or self.is_current:
            self._searching.ask(job_of(_list, self._index.catalogue, self.query))

    def _survey(self) -> None:
        self._surveying.ask(job_of(_survey, self._index.catalogue, self.collections.names, self.collection))

    def _take_update(self) -> None:
        self._is_indexed = True
        names = self.collections.names
        is_gone = self.collection not in (MY_GAMES, *names) and not (self.collection is None and names)
        self.turn_to(MY_GAMES if is_gone else self.collection)

    def _take_failure(self, error: OSError) -> None:
        self._searching.cancel()
        self.listed.emit(error)

    def _take_listed(self, listed: Listed) -> None:
        self.is_current = self.is_current or self._is_indexed
        self.listed.emit(listed)
        self.wanted = None

    def _take_overview(self, overview: Overview) -> None:
        self.overview = overview
        self.surveyed.emit()

    def _take_preview(self, games: list[StoredGame] | FileError) -> None:
        self.previewed.emit(games[0] if isinstance(games, list) and games else None)


def _list(catalogue: Catalogue, query: Query) -> Listed:
    found = catalogue.search(query)
    if query.player and not found.rows:  # a part of a name will do, where it fits one player alone
        words = name_key(query.player).split()
        names = [name for name in catalogue.players(query.collection) if all(word in name_key(name) for word in words)]
        if len(names) == 1:
            found = catalogue.search(query := replace(query, player=names[0]))
    return Listed(query, Lines(found, by_match=query.collection == MY_GAMES and query.sort == Sort.DATE))


def _survey(catalogue: Catalogue, names: list[str], collection: str | None) -> Overview:
    contents = {name: catalogue.contents(name) for name in (MY_GAMES, *names, None)}
    games = catalogue.game_tags(collection) if collection and catalogue.contents(collection).events <= 1 else []
    players, events = catalogue.players(collection), catalogue.events(collection)
    return Overview(contents, collection, players, events, games if crosstable(games) else [])
