"""Languages"""

from PySide6.QtWidgets import QMainWindow, QMenu

from dama_qt.controllers.controller import Controller


class Languages(Controller):
    def __init__(self, workspace, window: QMainWindow) -> None:
        super().__init__(window)

    def fill(self, menu: QMenu) -> None:
        pass
