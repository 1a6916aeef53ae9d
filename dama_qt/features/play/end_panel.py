"""How the game ended, and what to do next."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton, QWidget

from dama_qt.game.session import Session
from dama_qt.game.tags import is_played_here
from dama_qt.game.wording import reason_text, result_text
from dama_qt.ui.layouts import column, row
from dama_qt.ui.widgets import Card, ElidedLabel, Label, action_button, restyle


class EndPanel(Card):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.result = ElidedLabel(heading=1.5, centred=True)
        self.reason = Label(wrap=True, centred=True)
        self._primary_if_played_here: dict[bool, QPushButton] = {}
        self.buttons = QWidget()
        self._row = row(on=self.buttons)
        column(self.result, self.reason, self.buttons, on=self, margins=(12, 10, 12, 12))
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
