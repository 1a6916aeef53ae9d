"""Analysing"""

from PySide6.QtWidgets import QMainWindow, QMenu

from dama_qt.controllers.controller import Controller


class Analysing(Controller):
    def __init__(self, workspace, page, window: QMainWindow) -> None:
        super().__init__(window)
        self.on_page = []

    def fill(self, menu: QMenu) -> None:
        pass
