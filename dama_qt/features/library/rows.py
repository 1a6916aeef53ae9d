"""What the library knows of a game without opening its file."""

import hashlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dama_engine import DamaError, Position, Side
from dama_engine.pdn import Collection, Record, find_date, read_games, standard_date
from dama_qt.base.folding import fold
from dama_qt.base.player_file import FIRST
from dama_qt.document.library_folder import LibraryFolder
from dama_qt.game.owner import player_of
from dama_qt.game.setup import Ending, Match, Seat, Setup
from dama_qt.game.tags import ID_TAG, WINNERS, read_setup

_LONGEST = 200
_LONGEST_SEARCHED = 1000


class Row(NamedTuple):
    name: str  # of the file
    white: str = ""
    black: str = ""
    event: str = ""
    date: str = ""  # 2024-05-19, 2024-05, 2024 or nothing
    result: str = "*"
    plies: int = 0
    level: int | None = None  # the computer's, if it played
    side: int | None = None  # the player's, against the computer
    is_from_start: bool = False
    is_damaged: bool = False
    title: str = ""  # the text above the moves
    game_id: str = ""
    games: int = 1  # more in a collection that someone has put among the library's files
    player: str = FIRST  # who began it, of this computer's players
    men_off: int = 0
    match_id: str = ""
    first_to: int = 0
    white_points: float = 0  # in the match, before this game
    black_points: float = 0

    @property
    def seats(self) -> tuple[Seat, Seat]:
        white = Seat(level=self.level) if self.side == Side.BLACK else Seat(self.white)
        return white, Seat(level=self.level) if self.side == Side.WHITE else Seat(self.black)

    @property
    def setup(self) -> Setup:
        """As far as the list needs it: the players and their match."""
        match = Match(self.first_to, self.match_id) if self.match_id else None
        return Setup(self.seats, score=(self.white_points, self.black_points), match=match)

    @property
    def ending(self) -> Ending | None:
        return Ending(WINNERS[self.result], None) if self.result in WINNERS else None

    @property
    def number(self) -> int:
        """Its place in its match, from 1: each game before it gave one point."""
        return round(self.white_points + self.black_points) + 1

    @property
    def has_won(self) -> bool | None:
        """None unless the game was against the computer and had a winner."""
        if self.side is None or self.result not in ("1-0", "0-1"):
            return None
        return (self.result == "1-0") == (self.side == Side.WHITE)


def position_key(position: Position) -> bytes:
    return hashlib.blake2b(bytes(position), digest_size=8).digest()


def read_record(library: LibraryFolder, path: Path) -> Record | None:
    """A file's first game, as far as it can be read."""
    with suppress(OSError, DamaError):
        return next(read_games(library.read(path))).record
    return None


def describe(library: LibraryFolder, path: Path) -> tuple[Row, str, bytes]:
    """The row, the text that a search looks in, and the keys of the main line's positions."""
    record, is_sound = None, False
    with suppress(OSError, DamaError):
        collection = Collection(library.read(path))
        names = [
            [entry.tags.get(tag, "") for tag in ("White", "Black", "Event", "Site", "Date")] for entry in collection
        ]
        if len(names) > 1:
            distinct = dict.fromkeys(_plain(name) for each in names for name in each)
            return (
                Row(path.name, title=path.name, result="", games=len(names)),
                fold(" ".join((path.name, *distinct))),
                b"",
            )
        game = collection.read(0)
        record, is_sound = game.record, game.error is None
    if record is None:
        return Row(path.name, title=path.name, is_damaged=True), fold(path.name), b""
    setup = read_setup(record)
    white, black = setup.seats
    positions = [node.game.position for node in (record.root, *record.root.line())]
    row = Row(
        path.name,
        _plain(white.name),
        _plain(black.name),
        _plain(record.tags.get("Event", "")).strip("?"),
        _date(record.tags.get("Date", "")),
        record.tags.get("Result", "*"),
        len(positions) - 1,
        level=white.level or black.level,
        side=1 if white.is_computer else 0 if black.is_computer else None,
        is_from_start=positions[0] == Position.start() and not setup.has_odds,
        is_damaged=not is_sound,
        title=_plain(record.root.comment),
        game_id=_plain(record.tags.get(ID_TAG, "")),
        player=player_of(record),
        men_off=abs(white.men_off - black.men_off),
        match_id=setup.match.id if setup.match else "",
        first_to=setup.match.first_to if setup.match else 0,
        white_points=setup.score[Side.WHITE],
        black_points=setup.score[Side.BLACK],
    )
    parts = row.date.split("-")
    dates = (row.date, ".".join(parts), ".".join(reversed(parts)), "/".join(reversed(parts)))
    site = _plain(record.tags.get("Site", ""))
    words = (row.white, row.black, row.event, site, _plain(record.root.comment, _LONGEST_SEARCHED), *dates)
    return row, fold(" ".join(words)), b"".join(map(position_key, positions))


def _plain(text: str, longest: int = _LONGEST) -> str:
    """One short line, without the lone surrogates that SQLite refuses."""
    return " ".join(text[:longest].split()).encode(errors="replace").decode()


def _date(text: str) -> str:
    """As far as it is known, from the year down."""
    date = standard_date(text) or (found.date if (found := find_date(text)) else "")
    return date.partition("?")[0].strip(".").replace(".", "-")
