"""The window's title, and all that it says about saves that failed."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMainWindow, QWidget

from dama_qt.app.services import Services


class SaveStatus(QObject):
    def __init__(self, services: Services, window: QMainWindow) -> None:
        super().__init__(window)
        self.notice = QWidget()
        window.setWindowTitle(self.tr("Dama", "the app's name"))

    def may_quit(self) -> bool:
        return True
