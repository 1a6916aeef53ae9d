"""What Learn, Puzzles and Play each say of one player, for the Today card and the progress view."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Self

from msgspec import Struct

from dama_qt.base.player_file import PlayerFile


class LessonSummary(Struct, frozen=True):
    finished: int
    total: int
    next_key: str = ""  # for OpenLesson; empty once all are finished
    next_title: str = ""


class PuzzleSummary(Struct, frozen=True):
    rating: int | None  # None before the first rated puzzle
    tried: int
    is_daily_solved: bool
    mistakes_due: int
    theme_names: dict[str, str]  # translated, by the key that PuzzleTried and TrainTheme carry
    lines_due: int = 0  # in the repertoires


class PlaySummary(Struct, frozen=True):
    rating: int | None  # None before the first rated game
    beaten: int  # opponents of the ladder
    opponents: int


Summary = LessonSummary | PuzzleSummary | PlaySummary


class Summaries(NamedTuple):
    lessons: LessonSummary | None
    puzzles: PuzzleSummary | None
    play: PlaySummary | None

    @classmethod
    def of(cls, summaries: Iterable[Summary | None]) -> Self:
        given = list(summaries)
        return cls(
            next((each for each in given if isinstance(each, LessonSummary)), None),
            next((each for each in given if isinstance(each, PuzzleSummary)), None),
            next((each for each in given if isinstance(each, PlaySummary)), None),
        )


Summarise = Callable[[PlayerFile], Summaries]
