"""What the Today card and the progress view are told of a player's puzzles."""

from dama_engine.coach import Theme
from dama_qt.base.player_file import PlayerFile
from dama_qt.features.puzzles.mistakes import MistakeCards
from dama_qt.features.puzzles.rating import PuzzleRating
from dama_qt.features.puzzles.repertoire.stored import Repertoires
from dama_qt.features.puzzles.theme_words import theme_words
from dama_qt.pages.summaries import PuzzleSummary


def puzzle_summary(file: PlayerFile) -> PuzzleSummary:
    standing = PuzzleRating(file).standing
    return PuzzleSummary(
        rating=round(standing.rating.value) if standing.seen else None,
        tried=len(standing.met),
        is_daily_solved=standing.is_daily_solved,
        mistakes_due=len(MistakeCards(file).due()),
        lines_due=Repertoires(file).lines_due(),
        theme_names={theme.value: theme_words(theme)[0] for theme in Theme},
    )
