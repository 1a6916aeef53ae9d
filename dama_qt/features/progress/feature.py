"""Keeps each review in its player's history, and opens the progress view."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMainWindow

from dama_qt.base.jobs import Workers
from dama_qt.base.player_progress import PlayerProgress
from dama_qt.pages.feature import Feature
from dama_qt.pages.page import Screen
from dama_qt.pages.requests import OpenProgress, RememberReview, Request, Send
from dama_qt.ui.commands import CommandGroup, Menu, command
from dama_qt.ui.widgets import open_dialog

if TYPE_CHECKING:
    from dama_qt.pages.summaries import Summarise


class ProgressFeature(Feature):
    takes = (OpenProgress, RememberReview)

    def __init__(
        self, progress: PlayerProgress, workers: Workers, screen: Screen, summarise: "Summarise", send: Send
    ) -> None:
        super().__init__()
        self._progress, self._workers, self._screen = progress, workers, screen
        self._summarise, self._send = summarise, send

    def make_commands(self, window: QMainWindow) -> list[CommandGroup]:
        return [CommandGroup(Menu.VIEW, [command(window, self.tr("&Progress…"), self._show)], order=5)]

    def take(self, request: Request) -> None:
        if isinstance(request, RememberReview):
            self._progress.of(request.player).record(request.review)
        else:
            self._show()

    def _show(self) -> None:
        from dama_qt.features.progress.dialog import ProgressDialog

        dialog = ProgressDialog(self._progress, self._summarise, self._workers, self._screen.window)
        dialog.chosen.connect(self._send)
        open_dialog(dialog)
