"""Putting the games of a match together."""

from collections.abc import Mapping
from typing import NamedTuple

from dama_qt.features.library.rows import Row


class Heading(NamedTuple):
    """Stands above the games of a match. The latest has the score, even if the search has left that game out."""

    latest: Row


def grouped(rows: list[Row], matches: Mapping[str, Row]) -> list[Row | Heading]:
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
