"""The command that begins a new game at the position on show."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from dama_engine import Game, Position, Rules
from dama_qt.pages.requests import PlayFromPosition, Send
from dama_qt.ui.commands import command


class PlayFromHere(QObject):
    def __init__(self, parent: QObject, send: Send, shown: Callable[[], tuple[Position, Rules]]) -> None:
        super().__init__(parent)
        self._send, self._shown = send, shown
        text, short = self.tr("Play from &Here…"), self.tr("Play from here")
        self.action = command(self, text, self._ask, icon_name="play", short=short)

    def offer(self, is_allowed: bool) -> None:
        """Call it when the position changes. One that only the federation's rules call drawn can still be played."""
        self.action.setEnabled(is_allowed and not Game(self._shown()[0], Rules.CASUAL).outcome)

    def _ask(self) -> None:
        self._send(PlayFromPosition(*self._shown()))
