"""Reviewing"""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMainWindow, QMenu

from dama_qt.controllers.controller import Controller


class Reviewing(Controller):
    mistakes_found = Signal(object)  # tuple[Judgement, ...]
    retry_asked = Signal(object)  # tuple[Judgement, ...]

    def __init__(self, workspace, stage, pages, browsing, games, window: QMainWindow) -> None:
        super().__init__(window)
        self.review = self.action(self.tr("Review"), print)

    def fill(self, menu: QMenu) -> None:
        pass
