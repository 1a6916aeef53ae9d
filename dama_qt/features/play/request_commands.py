"""The page's commands that another feature carries out."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget

from dama_engine import Position, Rules
from dama_qt.document.open_documents import OpenDocuments
from dama_qt.game.session import Session
from dama_qt.pages.play_from_here import PlayFromHere
from dama_qt.pages.requests import Analyse, Review, Send, SetUpPosition
from dama_qt.ui.commands import command
from dama_qt.ui.widgets import open_dialog

_Key, _CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier


class RequestCommands(QObject):
    def __init__(self, session: Session, documents: OpenDocuments, send: Send, parent: QWidget) -> None:
        super().__init__(parent)
        self._session, self._send, self._page = session, send, parent
        self.friend = command(self, self.tr("Play a friend"), self._ask_where)
        self.review = command(
            self,
            self.tr("Re&view This Game"),
            lambda: send(Review(documents.in_play)),
            _CTRL | _Key.Key_G,
            short=self.tr("Review"),
        )
        self.analyse = command(
            self, self.tr("&Analyse This Game"), lambda: send(Analyse(documents.in_play)), _CTRL | _Key.Key_T
        )
        self._play_from = PlayFromHere(self, send, self._shown)
        self.play_from = self._play_from.action
        self.set_up = command(
            self,
            self.tr("Ed&it This Position"),
            lambda: send(SetUpPosition(*self._shown())),
            _CTRL | _Key.Key_E,
        )
        session.changed.connect(self._refresh)
        self._refresh()

    def _shown(self) -> tuple[Position, Rules]:
        return self._session.current.game.position, self._session.setup.rules

    def _ask_where(self) -> None:
        from dama_qt.features.play.friend_dialog import FriendDialog

        open_dialog(FriendDialog(self._send, self._page.window()))

    def _refresh(self) -> None:
        session = self._session
        for action in self.review, self.analyse, self.set_up:
            action.setEnabled(session.allows_help)
        self._play_from.offer(session.allows_help)
