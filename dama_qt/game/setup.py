"""Who plays, by which rules, and how it ended: plain values."""

import os
from dataclasses import dataclass, field, replace

from dama_engine import Reason, Rules, Side

LEVELS = range(1, 11)
SECONDS = range(1, 3 * 3600 + 1)
INCREMENTS = range(181)
MATCH_POINTS = range(1, 100)


@dataclass(frozen=True, slots=True)
class TimeControl:
    """Each side's seconds for the whole game, and those that it gains with every move."""

    seconds: int
    increment: int = 0

    @property
    def low_seconds(self) -> float:
        """When a player is warned."""
        return min(60, max(10, self.seconds / 10))


@dataclass(frozen=True, slots=True)
class Seat:
    """Who plays one side: a person, whose name may be empty, or the computer at a level.

    Odds belong to the seat, so they follow the player when colours swap.
    """

    name: str = ""
    level: int | None = None
    men_off: int = 0
    seconds: int | None = None  # for the whole game, in place of the time control's

    @property
    def is_computer(self) -> bool:
        return self.level is not None


@dataclass(frozen=True, slots=True)
class Ending:
    """How a game ended. The reason is None where a file gives only the result."""

    winner: Side | None
    reason: Reason | None


@dataclass(frozen=True, slots=True)
class Match:
    """Games between the same two, until one has so many points and is ahead."""

    first_to: int
    id: str = field(default_factory=lambda: os.urandom(8).hex())  # the same in all its games
    near_side: Side = Side.WHITE  # in this game, of two people at one board


@dataclass(frozen=True, slots=True)
class Setup:
    """Seats and score are indexed by side. The score is that of the match before this game, a draw counting half."""

    seats: tuple[Seat, Seat] = (Seat(), Seat())
    rules: Rules = Rules.TUDAF
    score: tuple[float, float] = (0, 0)
    time_control: TimeControl | None = None
    match: Match | None = None  # without one, rematches keep a score that has no end

    @property
    def has_odds(self) -> bool:
        return any(seat.men_off or seat.seconds for seat in self.seats)

    @property
    def near_side(self) -> Side:
        """The colour, in this game, of the one of two people who began at the near edge of the board."""
        return self.match.near_side if self.match else Side(round(sum(self.score)) % 2)

    @property
    def starting_seconds(self) -> tuple[int, int]:
        """Zeros with no clock."""
        white, black = ((seat.seconds or self.time_control.seconds) if self.time_control else 0 for seat in self.seats)
        return white, black

    def score_after(self, ending: Ending | None) -> tuple[float, float]:
        if ending is None:
            return self.score
        white = 0.5 if ending.winner is None else float(ending.winner == Side.WHITE)
        return self.score[0] + white, self.score[1] + 1 - white

    def match_winner(self, ending: Ending | None) -> Side | None:
        """Two who get there together, by a draw, play on."""
        score = self.score_after(ending)
        if self.match and max(score) >= self.match.first_to and score[0] != score[1]:
            return Side(score.index(max(score)))
        return None

    def rematch(self, ending: Ending | None) -> "Setup":
        """The next game, with colours swapped. After a match has been won, the first of a new one."""
        white, black = self.score_after(ending)
        match = self.match and replace(self.match, near_side=self.near_side.opponent)
        if match and self.match_winner(ending) is not None:
            white, black, match = 0, 0, Match(match.first_to, near_side=match.near_side)
        return replace(self, seats=(self.seats[1], self.seats[0]), score=(black, white), match=match)
