"""The player's clock in an online game, for the pages that hide it: it cannot be paused."""

from PySide6.QtCore import QSize

from dama_qt.game.session import Session
from dama_qt.pages.clock_face import ClockFace
from dama_qt.pages.page import Screen


class BarClock(ClockFace):
    def __init__(self, session: Session, screen: Screen) -> None:
        super().__init__(size=1)
        self._session, self._screen = session, screen
        self.setToolTip(self.tr("Your time in the online game"))
        self.hide()
        screen.changed.connect(self._refresh)
        session.clock.changed.connect(self._refresh)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def _refresh(self) -> None:
        session = self._session
        runs = session.clock.running is not None and session.opponent.rules_game
        if runs and not ((shown := self._screen.page.document()) and shown.record is session.record):
            self.show_clock(session.clock, session.opponent.side.opponent)
        else:
            self.hide()
