"""The list of all puzzles, with the chosen one on the board."""

from collections.abc import Sequence

from dama_engine.coach import Puzzle, shipped_puzzles
from dama_qt.features.puzzles.attempts import PuzzleAttempt
from dama_qt.features.puzzles.browser import Filter, following
from dama_qt.features.puzzles.modes.mode import Mode
from dama_qt.pages.exercise import Attempt


class BrowseMode(Mode):
    filter = Filter()
    listed: Sequence[Puzzle] = ()  # by the filter, when the list was last opened

    @property
    def is_listing(self) -> bool:
        """The list gives way to the puzzle at the first move or hint."""
        attempt = self.trainer.puzzle_attempt
        return self.is_current and (not attempt or attempt.is_untouched)

    @property
    def next_text(self) -> str:
        return self.tr("Next") if self.trainer.is_attempt_over else ""

    def begin(self) -> None:
        """The list stays at the puzzle in hand."""
        self._open(self.trainer.puzzle if self.is_current else None)

    def narrow(self, chosen: Filter) -> None:
        self.filter = chosen
        self._open(None)

    def list_missed(self) -> None:
        self.narrow(Filter(only_missed=True))

    def preview(self, puzzle: Puzzle | None) -> None:
        self.trainer.show(self.trainer.attempt_at(puzzle) if puzzle else None)

    def record(self, attempt: Attempt, is_solved: bool) -> None:
        assert isinstance(attempt, PuzzleAttempt)
        self.trainer.rating.record_unrated(attempt.puzzle, is_solved)

    def go_on(self) -> None:
        if puzzle := self.trainer.puzzle:
            self._list()
            self.preview(following(self.listed, puzzle))

    def forget_player(self) -> None:
        self.filter = Filter()

    def _open(self, at: Puzzle | None) -> None:
        self.enter()
        self._list()
        self.preview(at if at in self.listed else next(iter(self.listed), None))

    def _list(self) -> None:
        self.listed = self.filter.select(shipped_puzzles(), self.trainer.rating.standing.results)
