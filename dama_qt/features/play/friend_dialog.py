"""The three ways to play a friend."""

from functools import partial

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLayout, QWidget

from dama_qt.pages.requests import InviteFriend, JoinFriend, PlayAtThisComputer, Request, Send
from dama_qt.ui.layouts import column
from dama_qt.ui.widgets import Label, push_button

_WIDTH = 380


class FriendDialog(QDialog):
    def __init__(self, send: Send, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Play a Friend"))
        self._send = send
        layout = column(on=self, margins=(20, 20, 20, 12), spacing=16)
        for text, note, request in (
            (self.tr("At this computer"), self.tr("You take turns at this board."), PlayAtThisComputer()),
            (self.tr("Invite a friend"), self.tr("You get a code for a friend at another computer."), InviteFriend()),
            (self.tr("Join"), self.tr("Your friend has given you a code."), JoinFriend()),
        ):
            button = push_button(text)
            button.setMinimumHeight(3 * self.fontMetrics().height())
            button.setAccessibleDescription(note)
            button.clicked.connect(partial(self._choose, request))
            layout.addLayout(column(button, Label(note, muted=True, centred=True), spacing=3))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.rejected.connect(self.reject)
        buttons.setMinimumWidth(_WIDTH)
        layout.addWidget(buttons)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)

    def _choose(self, request: Request) -> None:
        self.accept()
        self._send(request)
