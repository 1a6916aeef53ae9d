"""What Learn, Puzzles and Play each say of one player, for the Today card and the progress view."""

from msgspec import Struct


class LessonSummary(Struct, frozen=True):
    finished: int
    total: int
    stars: int = 0
    next_key: str = ""  # for OpenLesson; empty once all are finished
    next_title: str = ""


class PuzzleSummary(Struct, frozen=True):
    rating: int | None  # None before the first rated puzzle
    tried: int
    is_daily_solved: bool
    mistakes_due: int
    theme_names: dict[str, str]  # translated, by the key that PuzzleTried and TrainTheme carry


class PlaySummary(Struct, frozen=True):
    rating: int | None  # None before the first rated game
    beaten: int  # opponents of the ladder
    opponents: int


Summary = LessonSummary | PuzzleSummary | PlaySummary
