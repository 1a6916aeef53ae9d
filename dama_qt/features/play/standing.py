"""A player's place on the ladder: their playing rating, and whom they have beaten."""

from typing import Annotated

from msgspec import Meta, Struct

from dama_engine import Level
from dama_qt.game.emblems import Tick
from dama_qt.game.opponents import RATINGS

_LOWEST_RATING, _HIGHEST_RATING = 100, 4000
_STEADIEST_SWING = 50


class Standing(Struct, frozen=True):
    rating: Annotated[int, Meta(ge=_LOWEST_RATING, le=_HIGHEST_RATING)] = RATINGS[Level.EASY]
    games: Annotated[int, Meta(ge=0, lt=10**9)] = 0  # rated ones
    beaten: tuple[int, ...] = ()
    beaten_with_help: tuple[int, ...] = ()
    last_rated: tuple[str, ...] = ()  # the ids of the latest games, none of which may count again
    has_earlier_wins: bool = False  # those from before there were ticks have been looked for

    @property
    def even_level(self) -> int:
        return min(RATINGS, key=lambda level: abs(RATINGS[level] - self.rating))

    def tick(self, level: int) -> Tick:
        return Tick.UNAIDED if level in self.beaten else Tick.HELPED if level in self.beaten_with_help else Tick.NONE

    def rating_after(self, level: int, points: float) -> int:
        """Elo's rule. The first games move the rating far, so that a few of them find the player's level."""
        expected = 1 / (1 + 10 ** ((RATINGS[level] - self.rating) / 400))
        swing = max(_STEADIEST_SWING, 1600 / (self.games + 4))
        return min(_HIGHEST_RATING, max(_LOWEST_RATING, self.rating + round(swing * (points - expected))))
