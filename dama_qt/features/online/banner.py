"""What is wrong with the link, and the way to go on."""

from PySide6.QtCore import Qt

from dama_qt.features.online.connection import Connection
from dama_qt.ui.layouts import column, row
from dama_qt.ui.widgets import Card, Label, push_button
from dama_qt.ui.wording import error_text


class Banner(Card):
    def __init__(self, text: str = "") -> None:
        super().__init__()
        self.setStyleSheet("Banner { border: 2px solid palette(highlight); }")
        self.text = Label(text, wrap=True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._column = column(self.text, on=self, margins=(10, 8, 10, 8))


class LinkBanner(Banner):
    def __init__(self, connection: Connection) -> None:
        super().__init__()
        self._connection = connection
        self._buttons = push_button(self.tr("Get a new code"), primary=True), push_button(self.tr("Enter a code"))
        self._buttons[0].clicked.connect(connection.new_code_wanted)
        self._buttons[1].clicked.connect(connection.code_entry_wanted)
        self._column.addLayout(row((self._buttons[0], 1), (self._buttons[1], 1)))
        connection.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        error = self._connection.error
        lines = [error_text(error) if error else "", self._advice()]
        self.text.setText("\n".join(filter(None, lines)))
        for button in self._buttons:
            button.setVisible(self._connection.can_continue)
        if self.parentWidget() or not any(lines):  # shown before it has a parent, it would be a window
            self.setVisible(any(lines))

    def _advice(self) -> str:
        connection = self._connection
        is_reconnecting = connection.peer is not None and not connection.is_up
        if not connection.can_continue:
            return self.tr("The connection has dropped. Reconnecting…") if is_reconnecting else ""
        is_over = connection.snapshot is not None and connection.snapshot.outcome is not None
        if is_over and is_reconnecting:
            return self.tr("Your friend may not have the result yet. Reconnecting… A new code sends it too.")
        if is_over:
            return self.tr("Your friend may not have the result yet. A new code sends it.")
        if is_reconnecting:
            return self.tr("Reconnecting… No move is lost. If your friend has restarted Dama, use a new code.")
        return self.tr("This online game is saved. To go on, one of you gets a new code and the other enters it.")
