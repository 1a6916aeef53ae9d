"""A question beside the board, which leaves the position in view."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QMoveEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import QPushButton, QScrollArea

from dama_qt.ui.announcements import announce
from dama_qt.ui.layouts import column, row
from dama_qt.ui.widgets import Card, Label, push_button, restyle

Answer = tuple[str, Callable[[], object] | None]  # a button's text, and what it does


class Question(Card):
    """Enter says yes, unless another of the buttons has the focus. Escape says no."""

    asked = Signal()
    withdrawn = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._answers: dict[QPushButton, Answer] = {}
        self.text = Label(wrap=True, heading=1.05, centred=True)
        self.details = Label(wrap=True, centred=True)
        self.yes, self.other, self.no = push_button("", primary=True), push_button(""), push_button("")
        buttons = self.yes, self.other, self.no
        answers = row(*((button, 1) for button in buttons), spacing=8)
        column(self.text, self.details, answers, on=self, margins=12, spacing=8)
        for button in buttons:
            button.setMinimumWidth(1)  # a name must not widen the panel
            button.clicked.connect(self._answer)
        for key, slot in (
            (Qt.Key.Key_Return, self._enter),
            (Qt.Key.Key_Enter, self._enter),
            (Qt.Key.Key_Escape, self.no.click),
        ):
            QShortcut(QKeySequence(key), self).activated.connect(slot)
        self.hide()

    def ask(
        self,
        text: str,
        yes: Answer,
        no: Answer,
        other: Answer | None = None,
        *,
        details: str = "",
        is_grave: bool = False,
    ) -> None:
        """Replaces any question that is still open. The answers that agree to a grave one have the colour of danger."""
        self._answers = {self.yes: yes, self.no: no} | ({self.other: other} if other else {})
        is_new = self.isHidden() or text != self.text.text()
        self.text.setText(text)
        self.details.set_text_or_hide(details)
        for button, (label, _) in self._answers.items():
            button.setText(label.replace("&", "&&"))
        for button in self.yes, self.other:
            restyle(button, "danger", is_grave)
        self.other.setVisible(other is not None)
        self.show()
        self.asked.emit()
        QTimer.singleShot(0, self, self._scroll_into_view)
        if is_new:
            announce(self, f"{text} {details}".strip())

    def withdraw(self) -> None:
        self._answers = {}
        self.hide()
        self.withdrawn.emit()

    def moveEvent(self, _event: QMoveEvent) -> None:
        self._scroll_into_view()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._scroll_into_view()

    def _scroll_into_view(self) -> None:
        """With large text the panel scrolls, and a question must not wait unseen."""
        for area in self.window().findChildren(QScrollArea):
            if self.isVisible() and area.isAncestorOf(self):
                area.ensureWidgetVisible(self, 0, 0)

    def _enter(self) -> None:
        next((button for button in self._answers if button.hasFocus()), self.yes).click()

    def _answer(self) -> None:
        act = next((act for button, (_, act) in self._answers.items() if button is self.sender()), None)
        self.withdraw()
        if act:
            act()
