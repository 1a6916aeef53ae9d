"""A player's place on the ladder: their playing rating, whom they have beaten, and how both are stored."""

from collections.abc import Iterable
from functools import partial
from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from dama_engine import Level
from dama_qt.base.glicko import HIGHEST, LOWEST, UNKNOWN, Rating
from dama_qt.base.history import GameRated
from dama_qt.base.player_file import Experience, PlayerFile
from dama_qt.game.emblems import Tick
from dama_qt.game.opponents import FIRST_OPPONENTS, RATINGS
from dama_qt.pages.exercise_progress import read_progress, with_changes

KEY = "ladder"
_REMEMBERED = 100  # ids of rated games
_OPPONENT_DEVIATION = 50.0
_LEAST_DEVIATION = 150.0  # opponents are about 300 points apart, and three wins in a row should lead to the next

Wins = Iterable[tuple[int, Tick]]


class Standing(Struct, frozen=True):
    rating: Annotated[int, Meta(ge=int(LOWEST.value), le=int(HIGHEST.value))] = RATINGS[Level.EASY]
    deviation: Annotated[float, Meta(ge=LOWEST.deviation, le=HIGHEST.deviation)] = UNKNOWN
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

    def after(self, level: int, points: float) -> Self:
        opponent = Rating(RATINGS[level], _OPPONENT_DEVIATION)
        value, deviation, _ = Rating(self.rating, self.deviation).after([(opponent, points)]).bounded()
        return replace(self, rating=round(value), deviation=max(_LEAST_DEVIATION, deviation), games=self.games + 1)


def standing_of(file: PlayerFile) -> Standing:
    return _read(file.value(KEY), file.experience)


def record_game(file: PlayerFile, game_id: str, level: int, points: float) -> None:
    before = standing_of(file).rating
    file.update(KEY, partial(_with_game, file.experience, game_id, level, points))
    file.record(GameRated(standing_of(file).rating, before))


def record_win(file: PlayerFile, level: int, tick: Tick) -> None:
    file.update(KEY, partial(_with_ticks, [(level, tick)]))


def record_earlier_wins(file: PlayerFile, wins: Wins) -> None:
    file.update(KEY, partial(_with_ticks, tuple(wins), has_earlier_wins=True))


def _read(stored: object, experience: Experience) -> Standing:
    """Until the first rated game, the rating is that of the opponent that suits the player's own account."""
    standing = read_progress(stored, Standing)
    return standing if standing.games else replace(standing, rating=RATINGS[FIRST_OPPONENTS[experience]])


def _with_ticks(wins: Wins, stored: object, **changes: object) -> object:
    standing = read_progress(stored, Standing)
    unaided = {*standing.beaten, *(level for level, tick in wins if tick == Tick.UNAIDED)}
    helped = {*standing.beaten_with_help, *(level for level, _ in wins)} - unaided
    return with_changes(stored, Standing, beaten=sorted(unaided), beaten_with_help=sorted(helped), **changes)


def _with_game(experience: Experience, game_id: str, level: int, points: float, stored: object) -> object:
    old = _read(stored, experience)
    if game_id in old.last_rated:
        return stored
    new, last_rated = old.after(level, points), [*old.last_rated, game_id][-_REMEMBERED:]
    return with_changes(
        stored, Standing, rating=new.rating, deviation=new.deviation, games=new.games, last_rated=last_rated
    )
