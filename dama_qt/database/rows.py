"""What the index knows of a game without opening its file."""

from typing import NamedTuple

from dama_engine import Side
from dama_qt.base.player_file import FIRST
from dama_qt.database.collections.values import GameRef
from dama_qt.game.setup import Ending, Match, Seat, Setup
from dama_qt.game.tags import WINNERS


class Row(NamedTuple):
    ref: GameRef = GameRef("", "")  # given as the row is fetched: one text may stand in several places
    white: str = ""
    black: str = ""
    event: str = ""
    round: str = ""
    date: str = ""  # 2024-05-19, 2024-05, 2024 or nothing
    result: str = "*"
    plies: int = 0
    title: str = ""  # the text above the moves
    words: str = ""  # what a search looks in, folded
    moves: bytes = b""  # see MainLine
    is_damaged: bool = False
    is_over: bool = False  # by the rules, whatever its result says
    is_from_start: bool = False
    is_set_up: bool = False  # it starts neither as usual nor with odds
    is_study: bool = False
    level: int | None = None  # the computer's, if it played
    side: int | None = None  # the player's, against the computer
    game_id: str = ""
    games: int = 1  # more in a collection that someone has put among the files of My games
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
    def is_problem(self) -> bool:
        """A collection's position between nobody. Its moves and its result are the answer."""
        return bool(self.is_set_up and self.ref.collection and not (self.white or self.black or self.level))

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
