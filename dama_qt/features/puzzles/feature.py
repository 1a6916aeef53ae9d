"""Puzzles: rated ones, the puzzle of the day, and the player's own mistakes."""

from functools import cached_property
from typing import TYPE_CHECKING

from dama_qt.base.player_progress import PlayerProgress
from dama_qt.game.engine_service import EngineService
from dama_qt.game.session import Session
from dama_qt.pages.feature import PageFeature
from dama_qt.pages.page import Page
from dama_qt.pages.requests import RememberMistakes, Request, Send, TryAgain
from dama_qt.ui.presentation import Presentation

if TYPE_CHECKING:
    from dama_qt.features.puzzles.trainer import Trainer


class Puzzles(PageFeature):
    takes = (TryAgain, RememberMistakes)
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

    def take(self, request: Request) -> None:
        if isinstance(request, TryAgain):
            self.trainer.try_again(request.mistakes, request.document)
        elif isinstance(request, RememberMistakes):
            self.trainer.remember(request.mistakes)
