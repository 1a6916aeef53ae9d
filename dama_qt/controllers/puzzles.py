"""Puzzles"""

from PySide6.QtWidgets import QMainWindow, QMenu

from dama_qt.controllers.controller import Controller


class Puzzles(Controller):
    def __init__(self, workspace, stage, pages, window: QMainWindow) -> None:
        super().__init__(window)

    def remember(self, mistakes):
        pass

    def try_again(self, mistakes):
        pass

    def fill(self, menu: QMenu) -> None:
        pass
