"""Puzzles: rated ones, those of the day, the player's own mistakes, a rush, and the list of all."""

from functools import cached_property
from typing import TYPE_CHECKING

from dama_qt.base.player_progress import PlayerProgress
from dama_qt.game.engine_service import EngineService
from dama_qt.game.session import Session
from dama_qt.pages.feature import PageFeature
from dama_qt.pages.page import Page
from dama_qt.pages.requests import (
    OpenDailyPuzzle,
    PractiseMistakes,
    RememberMistakes,
    Request,
    Send,
    TrainTheme,
    TryAgain,
)
from dama_qt.ui.presentation import Presentation

if TYPE_CHECKING:
    from dama_qt.base.player_file import PlayerFile
    from dama_qt.features.puzzles.trainer import Trainer
    from dama_qt.pages.summaries import PuzzleSummary


class Puzzles(PageFeature):
    takes = (TryAgain, RememberMistakes, OpenDailyPuzzle, PractiseMistakes, TrainTheme)
    icon_name = "puzzle"

    def __init__(
        self, session: Session, engines: EngineService, progress: PlayerProgress, presentation: Presentation, send: Send
    ) -> None:
        super().__init__()
        self._session, self._engines, self._progress = session, engines, progress
        self._presentation, self._send = presentation, send

    @cached_property
    def trainer(self) -> "Trainer":
        from dama_qt.features.puzzles.trainer import Trainer

        return Trainer(self._session, self._engines, self._progress, self._presentation.settings, self)

    def title(self) -> str:
        return self.tr("Puzzles")

    def make_page(self) -> Page:
        from dama_qt.features.puzzles.page import PuzzlePage

        return PuzzlePage(self.trainer, self._presentation, self._send)

    def summary(self, file: "PlayerFile") -> "PuzzleSummary":
        from dama_qt.features.puzzles.summary import puzzle_summary

        return puzzle_summary(file)

    def take(self, request: Request) -> None:
        from dama_engine.coach import Theme
        from dama_qt.features.puzzles.trainer import Mode

        if isinstance(request, TryAgain):
            self.trainer.try_again(request.mistakes, request.document)
        elif isinstance(request, RememberMistakes):
            self.trainer.remember(request.mistakes, request.player)
        elif isinstance(request, OpenDailyPuzzle):
            self.trainer.begin(Mode.DAILY)
        elif isinstance(request, PractiseMistakes):
            self.trainer.begin(Mode.MISTAKES)
        elif isinstance(request, TrainTheme):
            self.trainer.train(Theme(request.theme))
