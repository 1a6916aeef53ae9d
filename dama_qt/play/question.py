"""A yes-or-no question beside the board, which leaves the position in view."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from dama_qt.widgets import Card, Label, push_button


class Question(Card):
    def __init__(self) -> None:
        super().__init__()
        self._take_answer: Callable[[bool], None] | None = None
        self.text = Label(wrap=True, heading=1.05)
        self.text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.yes = push_button("", primary=True)
        self.no = push_button("")
        self.yes.clicked.connect(self._answer)
        self.no.clicked.connect(self._answer)
        layout = QGridLayout(self)
        layout.setContentsMargins(12, 12, 12, 12)
        layout.setSpacing(8)
        layout.addWidget(self.text, 0, 0, 1, 2)
        layout.addWidget(self.yes, 1, 0)
        layout.addWidget(self.no, 1, 1)
        self.hide()

    def ask(self, text: str, yes: str, no: str, take_answer: Callable[[bool], None]) -> None:
        """Replaces any question that is still open."""
        self._take_answer = take_answer
        self.text.setText(text)
        self.yes.setText(yes)
        self.no.setText(no)
        self.show()

    def withdraw(self, *, only: Callable[[bool], None] | None = None) -> None:
        """With `only`, a question whose answer goes elsewhere stays."""
        if only in (None, self._take_answer):
            self._take_answer = None
            self.hide()

    def _answer(self) -> None:
        take_answer, is_yes = self._take_answer, self.sender() is self.yes
        self.withdraw()
        if take_answer:
            take_answer(is_yes)
