"""The command that looks for the position on show, on any page."""

from PySide6.QtCore import QObject, Qt

from dama_qt.pages.page import Screen
from dama_qt.pages.requests import FindPosition, Send
from dama_qt.ui.commands import command


class PositionCommand(QObject):
    def __init__(self, screen: Screen, send: Send) -> None:
        super().__init__(screen.window)
        self._screen, self._send = screen, send
        keys = Qt.Modifier.CTRL | Qt.Modifier.SHIFT | Qt.Key.Key_F
        self.action = command(self, self.tr("Find This Position in Games"), self._find, keys, icon_name="search")
        screen.changed.connect(self._follow_page)
        self._follow_page()

    def _follow_page(self) -> None:
        self.action.setEnabled(self._screen.page.picture() is not None)

    def _find(self) -> None:
        if picture := self._screen.page.picture():
            self._send(FindPosition(picture.position))
