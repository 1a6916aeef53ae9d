"""What the stored games say of a position. No Qt here."""

from typing import NamedTuple

from dama_engine import Game
from dama_engine.openings import PlayedMove, Visit
from dama_qt.database.catalogue import Catalogue
from dama_qt.database.query import Query
from dama_qt.database.rows import Row

_LISTED = 100  # games; Games finds the rest


class GamesPage(NamedTuple):
    game: Game
    moves: list[PlayedMove]
    total: int  # of the games that get here
    rows: list[Row]  # the latest of them
    visits: list[Visit | None]  # of each row


def look_up_games(game: Game, catalogue: Catalogue, query: Query) -> GamesPage:
    explored = catalogue.explore(query)
    rows = list(explored.rows[:_LISTED])
    visits = [catalogue.reached(row.ref, game.position, mirrored=query.mirrored) for row in rows]
    return GamesPage(game, explored.moves, explored.totals.games, rows, visits)
