"""PDN files, read a game at a time. No Qt here: these run in the pool."""

from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from dama_engine import DamaError, StopFlag
from dama_engine._pdn import ReadGame, read_file, read_games

_LISTED_TAGS = ("White", "Black", "Result", "Date", "Event")
_LONGEST_LISTED = 200


class Summary(NamedTuple):
    """What a list shows of a game. Whole records would not fit in memory for a large file."""

    tags: dict[str, str]
    plies: int
    error: DamaError | None


@dataclass(frozen=True, slots=True)
class Listing:
    """A file of several games."""

    path: Path
    data: bytes
    games: list[Summary]


@dataclass(frozen=True, slots=True)
class Loaded:
    path: Path
    game: ReadGame
    is_whole_file: bool


@dataclass(frozen=True, slots=True)
class Failure:
    path: Path
    error: OSError | DamaError


def load(path: Path, stop: StopFlag) -> Loaded | Listing | Failure:
    first, summaries = None, []
    try:
        data = read_file(path)
        for game in read_games(data):
            first = first or game
            summaries.append(_summary(game))
            if stop.is_set():
                break
        if first is None:
            raise DamaError("the file holds no game")
    except (OSError, DamaError) as error:
        return Failure(path, error)
    return Listing(path, data, summaries) if len(summaries) > 1 else Loaded(path, first, first.error is None)


def load_listed(listing: Listing, index: int, stop: StopFlag) -> Loaded | None:
    """None only when stopped."""
    for number, game in enumerate(read_games(listing.data)):
        if number == index:
            return Loaded(listing.path, game, is_whole_file=False)
        if stop.is_set():
            break
    return None


def holds_more_than_one_game(path: Path) -> bool:
    """Whether writing one game here would lose others, or moves that could not be read."""
    if not path.is_file():
        return False
    try:
        games = list(islice(read_games(read_file(path)), 2))
    except DamaError:
        return path.stat().st_size > 0
    return len(games) > 1 or any(game.error and game.record for game in games)


def _summary(game: ReadGame) -> Summary:
    if game.record is None:
        return Summary({}, 0, game.error)
    tags = {tag: game.record.tags[tag][:_LONGEST_LISTED] for tag in _LISTED_TAGS if tag in game.record.tags}
    return Summary(tags, game.record.end.game.plies, game.error)
