"""How the game ended, and what to do next."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from dama_qt.game.session import Session
from dama_qt.game.tags import is_played_here
from dama_qt.game.wording import reason_text, result_text
from dama_qt.ui.widgets import Card, ElidedLabel, Label, action_button, restyle


class EndPanel(Card):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.result = ElidedLabel(heading=1.5)
        self.reason = Label(wrap=True)
        self._primary_if_played_here: dict[bool, QPushButton] = {}
        self.buttons = QWidget()
        self._row = QHBoxLayout(self.buttons)
        self._row.setContentsMargins(0, 0, 0, 0)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(12, 10, 12, 12)
        for label in self.result, self.reason:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            layout.addWidget(label)
        layout.addWidget(self.buttons)
        session.changed.connect(self._refresh)
        self._refresh()

    def add_buttons(self, rematch: QAction, review: QAction) -> None:
        """A game that was played here puts the rematch forward, and any other its review."""
        for action, if_played_here in (rematch, True), (review, False):
            self._primary_if_played_here[if_played_here] = button = action_button(action)
            self._row.addWidget(button)
        self._refresh()

    def _refresh(self) -> None:
        session = self._session
        if ending := session.ending:
            self.result.setText(result_text(ending, session.setup.seats, session.own_side))
            self.reason.setText(reason_text(ending, session.end.game, session.setup.seats, session.own_side))
            for if_played_here, button in self._primary_if_played_here.items():
                restyle(button, "primary", if_played_here == is_played_here(session.record))
