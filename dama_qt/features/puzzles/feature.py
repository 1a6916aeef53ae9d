"""Puzzles: rated ones, those of the day, the player's own mistakes, a rush, the list of all, sets and repertoires."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from dama_qt.base.jobs import Workers
from dama_qt.base.player_progress import PlayerProgress
from dama_qt.document.open_documents import OpenDocuments
from dama_qt.features.puzzles.repertoire.follower import StudyFollower
from dama_qt.game.engine_service import EngineService
from dama_qt.game.session import Session
from dama_qt.pages.feature import PageFeature
from dama_qt.pages.page import Page
from dama_qt.pages.requests import (
    DrillRepertoires,
    DrillStudy,
    FollowRenaming,
    OpenDailyPuzzle,
    PractiseMistakes,
    RememberMistakes,
    Request,
    Send,
    SolveCollection,
    TrainTheme,
    TryAgain,
)
from dama_qt.ui.presentation import Presentation

if TYPE_CHECKING:
    from dama_qt.base.player_file import PlayerFile
    from dama_qt.database.collections import Collections
    from dama_qt.features.puzzles.repertoire.opener import StudyOpener
    from dama_qt.features.puzzles.trainer import Trainer
    from dama_qt.pages.summaries import PuzzleSummary


class Puzzles(PageFeature):
    takes = (
        TryAgain,
        RememberMistakes,
        OpenDailyPuzzle,
        PractiseMistakes,
        TrainTheme,
        SolveCollection,
        DrillStudy,
        DrillRepertoires,
        FollowRenaming,
    )
    icon_name = "puzzle"

    def __init__(
        self,
        session: Session,
        documents: OpenDocuments,
        collections: Callable[[], "Collections"],
        engines: EngineService,
        workers: Workers,
        progress: PlayerProgress,
        presentation: Presentation,
        send: Send,
    ) -> None:
        super().__init__()
        self._session, self._engines, self._progress = session, engines, progress
        self._presentation, self._send = presentation, send
        self._documents, self._collections, self._workers = documents, collections, workers
        StudyFollower(documents, progress, self)

    @cached_property
    def trainer(self) -> "Trainer":
        from dama_qt.features.puzzles.trainer import Trainer

        return Trainer(
            self._session,
            self._engines,
            self._progress,
            self._presentation.settings,
            self._documents.library,
            self._workers,
            self,
        )

    @cached_property
    def _opener(self) -> "StudyOpener":
        from dama_qt.features.puzzles.repertoire.opener import StudyOpener

        return StudyOpener(self._documents, self._collections, self._workers, self._send, self)

    def title(self) -> str:
        return self.tr("Puzzles")

    def make_page(self) -> Page:
        from dama_qt.features.puzzles.page import PuzzlePage

        return PuzzlePage(self.trainer, self._opener, self._presentation, self._send)

    def summary(self, file: "PlayerFile") -> "PuzzleSummary":
        from dama_qt.features.puzzles.summary import puzzle_summary

        return puzzle_summary(file)

    def take(self, request: Request) -> None:
        from dama_engine.coach import Theme

        if isinstance(request, TryAgain):
            self.trainer.mistakes.try_again(request.mistakes, request.document)
        elif isinstance(request, RememberMistakes):
            self.trainer.mistakes.remember(request.mistakes, request.player)
        elif isinstance(request, OpenDailyPuzzle):
            self.trainer.daily.begin()
        elif isinstance(request, PractiseMistakes):
            self.trainer.mistakes.begin()
        elif isinstance(request, TrainTheme):
            self.trainer.rated.train(Theme(request.theme))
        elif isinstance(request, SolveCollection):
            self.trainer.problems.open(request.name, request.first)
        elif isinstance(request, DrillStudy):
            self.trainer.repertoire.drill_study(request.document, request.side)
        elif isinstance(request, DrillRepertoires):
            self.trainer.repertoire.begin()
        elif isinstance(request, FollowRenaming):
            self._follow_renaming(request.old, request.new)

    def _follow_renaming(self, old: str, new: str) -> None:
        from dama_qt.features.puzzles.repertoire.stored import Repertoires
        from dama_qt.features.puzzles.sets.stored import SetProgress

        for file in self._progress.everyone():
            SetProgress(file).rename(old, new)
            Repertoires(file).rename_collection(old, new)
        if self.trainer.problems.name == old:
            self.trainer.problems.name = new
