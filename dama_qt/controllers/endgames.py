"""Offering the four-piece endgame tables, and showing their progress."""

from PySide6.QtWidgets import QMainWindow

from dama_qt.controllers.controller import Controller
from dama_qt.endgames.strip import Strip
from dama_qt.wording import system_text
from dama_qt.workspace import Workspace


class Endgames(Controller):
    def __init__(self, workspace: Workspace, window: QMainWindow) -> None:
        super().__init__(window)
        self._builder = builder = workspace.tables
        self._session = workspace.session
        self.offer = self.action(self.tr("Endgame Ta&bles…"), self._offer)
        self.strip = Strip()
        window.setStatusBar(self.strip)
        self.strip.accept.clicked.connect(builder.build)
        self.strip.dismiss.clicked.connect(self._cancel)
        builder.advanced.connect(self._show_progress)
        builder.finished.connect(self._show_end)
        builder.failed.connect(self._show_failure)
        self._session.ended.connect(self._offer_once)
        self._session.started.connect(self._clear)

    def _offer_once(self) -> None:
        is_due = any(seat.is_computer for seat in self._session.setup.seats) and self._builder.claim_offer()
        if is_due and not self._builder.has_files:
            self._offer()

    def _offer(self) -> None:
        if self._builder.share is not None:
            return
        if self._builder.has_files:
            self._show_end()
            self._builder.check()
        else:
            text = self.tr(
                "With endgame tables, Hard and the hint play perfectly once four pieces are left. They take about "
                "60 MB for each of the two rule sets, and a minute or two to build while you play on."
            )
            self.strip.say(text, self.tr("Not now"), offers=True)

    def _cancel(self) -> None:
        if self._builder.share is not None:
            self._builder.cancel()

    def _clear(self) -> None:
        if self._builder.share is None:
            self.strip.hide()

    def _show_progress(self, share: float) -> None:
        self.strip.say(self.tr("Building the endgame tables. You can play on."), self.tr("Cancel"), share=share)

    def _show_end(self) -> None:
        self.strip.say(self.tr("The endgame tables are ready."), self.tr("Close"))

    def _show_failure(self, cause: str) -> None:
        text = self.tr("The endgame tables could not be built: {cause}.").format(cause=system_text(cause))
        self.strip.say(text, self.tr("Close"), offers=True)
