"""What is wrong with the link, and the way to go on."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QGridLayout, QPushButton

from dama_engine.online.problems import OnlineError, Problem
from dama_engine.online.snapshot import STATE_TAG, Kind
from dama_qt.app.workspace import Workspace
from dama_qt.game.tags import is_played_here
from dama_qt.ui.widgets import Card, Label, action_button
from dama_qt.ui.wording import error_text


class Banner(Card):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setStyleSheet("Banner { border: 2px solid palette(highlight); }")
        self._session, self._connection = workspace.session, workspace.online
        self._buttons: list[QPushButton] = []
        self.text = Label(wrap=True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(10, 8, 10, 8)
        self._grid.addWidget(self.text, 0, 0, 1, 2)
        self._session.changed.connect(self._refresh)
        self._connection.changed.connect(self._refresh)

    def add_buttons(self, invite: QAction, join: QAction) -> None:
        self._buttons = [action_button(invite, primary=True), action_button(join)]
        self._buttons[1].setText(self.tr("Enter a code"))
        for column, button in enumerate(self._buttons):
            self._grid.addWidget(button, 1, column)
        self._refresh()

    def say(self, news: str) -> None:
        """Until the next change."""
        self.text.setText(news)
        self.show()

    def _refresh(self) -> None:
        error, can_continue = self._connection.error, self._connection.can_continue
        lines = [error_text(error) if error else "", self._advice(can_continue)]
        self.text.setText("\n".join(filter(None, lines)))
        for button in self._buttons:
            button.setVisible(can_continue)
        self.setVisible(any(lines))

    def _advice(self, can_continue: bool) -> str:
        session, record = self._session, self._session.record
        if can_continue and session.ending and self._connection.is_open:
            return self.tr("Your friend may not have the result yet. Reconnecting… A new code sends it too.")
        if can_continue and session.ending:
            return self.tr("Your friend may not have the result yet. A new code sends it.")
        if can_continue and self._connection.is_open:
            return self.tr("Reconnecting… No move is lost. If your friend has restarted Dama, use a new code.")
        if can_continue:
            return self.tr("This online game is saved. To go on, one of you gets a new code and the other enters it.")
        if self._connection.is_open and not self._connection.is_up:
            return self.tr("The connection has dropped. Reconnecting…")
        if session.remote and session.remote.awaited == Kind.REMATCH:
            return self.tr("You have offered a rematch.")
        if STATE_TAG in record.tags and is_played_here(record) and not (session.remote or session.ending):
            return error_text(OnlineError(Problem.BAD_SNAPSHOT))
        return ""
