"""The player's clock in an online game, for the pages that hide it: it cannot be paused."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction

from dama_qt.game.session import GameSession
from dama_qt.pages.board_page import BoardPage
from dama_qt.pages.clock_face import ClockFace


class AwayClock(ClockFace):
    def __init__(self, session: GameSession) -> None:
        super().__init__(size=1)
        self._session = session
        self.setToolTip(self.tr("Your time in the online game"))

    def follow(self, play: BoardPage, place: QAction) -> None:
        """`place` shows and hides this in its tool bar."""
        self._play, self._place = play, place
        play.turned.connect(self._refresh)
        self._session.clock.changed.connect(self._refresh)
        self._refresh()

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def _refresh(self) -> None:
        friend, clock = self._session.remote, self._session.clock
        self._place.setVisible(bool(friend) and clock.running is not None and self._play.isHidden())
        if friend and self._place.isVisible():
            self.show_clock(clock, friend.side.opponent)
