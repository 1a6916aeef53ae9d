"""Stepping through the moves, which changes nothing in the game."""

from PySide6.QtWidgets import QMainWindow

from dama_qt.controllers.controller import Controller
from dama_qt.game.session import GameSession


class Browsing(Controller):
    def __init__(self, session: GameSession, window: QMainWindow) -> None:
        super().__init__(window)
        self._session = session
        self.first = self.action(self.tr("&Start of the Game"), self._to_start, "Home", icon_name="first")
        self.previous = self.action(self.tr("&Previous Move"), self._back, "Left", icon_name="previous")
        self.next = self.action(self.tr("&Next Move"), self._forward, "Right", icon_name="next")
        self.last = self.action(self.tr("&Latest Move"), self._to_end, "End", icon_name="last")
        self.steps = [self.first, self.previous, self.next, self.last]
        session.changed.connect(self._refresh)
        self._refresh()

    def _to_start(self) -> None:
        self._session.show(self._session.record.root)

    def _back(self) -> None:
        if parent := self._session.current.parent:
            self._session.show(parent)

    def _forward(self) -> None:
        if children := self._session.current.children:
            self._session.show(children[0])

    def _to_end(self) -> None:
        self._session.show(self._session.end)

    def _refresh(self) -> None:
        node = self._session.current
        self.first.setEnabled(node.parent is not None)
        self.previous.setEnabled(node.parent is not None)
        self.next.setEnabled(bool(node.children))
        self.last.setEnabled(self._session.is_browsing)
