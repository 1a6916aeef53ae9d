"""How the game ended, and what to do next."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from dama_qt.game.session import GameSession
from dama_qt.widgets import Card, ElidedLabel, Label, action_button
from dama_qt.wording import reason_text, result_text


class EndPanel(Card):
    def __init__(self, session: GameSession) -> None:
        super().__init__()
        self._session = session
        self.result = ElidedLabel(heading=1.5)
        self.reason = Label(wrap=True)
        self._buttons = QHBoxLayout()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(12, 10, 12, 12)
        for label in self.result, self.reason:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            layout.addWidget(label)
        layout.addLayout(self._buttons)
        session.changed.connect(self._refresh)
        self._refresh()

    def add_button(self, action: QAction, *, primary: bool = False) -> None:
        self._buttons.addWidget(action_button(action, primary=primary))

    def _refresh(self) -> None:
        session = self._session
        if ending := session.ending:
            self.result.setText(result_text(ending, session.setup.seats, session.own_side))
            self.reason.setText(reason_text(ending, session.end.game, session.setup.seats, session.own_side))
