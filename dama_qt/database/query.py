"""What can be asked of the index."""

from dataclasses import dataclass, field
from enum import Enum, auto

from dama_engine import Position, Side
from dama_qt.base.player_file import FIRST


class Result(Enum):
    ANY = auto()
    WON = auto()  # by the player who is asked about
    LOST = auto()
    WHITE_WON = auto()
    BLACK_WON = auto()
    DRAWN = auto()
    UNFINISHED = auto()


class Sort(Enum):
    """By the name of the row's field."""

    FILE = ""
    WHITE = "white"
    BLACK = "black"
    RESULT = "result"
    EVENT = "event"
    ROUND = "round"
    DATE = "date"
    LENGTH = "plies"


@dataclass(frozen=True, slots=True)
class Query:
    """The player who is asked about is `player` or, without that name, `owner` in the games against the computer."""

    collection: str | None = ""  # None for all
    text: str = ""  # each word must be part of a tag or a comment
    player: str = ""  # a whole name, in any case and with any accents
    side: Side | None = None  # the player's
    result: Result = Result.ANY
    since: str = ""  # ISO dates, both included. A game known only by its year or month must have all of that between
    until: str = ""
    position: Position | None = None
    mirrored: bool = True  # whether the position's mirror image counts as the position
    level_names: dict[int, str] = field(default_factory=dict)  # what the player knows the computer by
    owner: str = FIRST  # of this computer's players
    sort: Sort = Sort.DATE
    descending: bool = True  # either way, the games that lack the value come last
