"""What inviting and joining share: the name, the way to meet, progress and errors."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLayout, QVBoxLayout, QWidget

from dama_engine.online import OnlineError
from dama_qt.features.online.connection import Connection
from dama_qt.game import online_settings as routes
from dama_qt.game.preferences import GamePreferences
from dama_qt.pages.forms import ROW_GAP, align_labels, form, name_field
from dama_qt.pages.requests import OpenSettings, Send
from dama_qt.ui.bidi import isolated, isolated_name
from dama_qt.ui.widgets import Choice, Label, open_dialog, restyle
from dama_qt.ui.wording import error_text

_WIDTH = 500


class MeetingDialog(QDialog):
    """Closes when the two have met. Closing it before that cancels the meeting."""

    def __init__(self, connection: Connection, send: Send, title: str, verb: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self._connection, self._settings = connection, connection.settings
        self._last = GamePreferences.load(self._settings)
        self.name = name_field(self._last.name, self.tr("Optional"))
        ways = {False: self.tr("Over the internet"), True: self.tr("On the same network")}
        self._by_address = Choice(ways, self._settings.get(routes.BY_ADDRESS))
        self._route_note = Label(muted=True, wrap=True)
        self.notice, self.status = Label(wrap=True), Label(wrap=True)
        self._fields = QWidget()
        self._column = QVBoxLayout(self)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self._go = buttons.addButton(verb, QDialogButtonBox.ButtonRole.AcceptRole)
        self._go.setProperty("primary", True)
        self._servers = buttons.addButton(self.tr("Servers…"), QDialogButtonBox.ButtonRole.ResetRole)
        self._servers.clicked.connect(lambda: send(OpenSettings("servers")))
        buttons.accepted.connect(self._begin)
        buttons.rejected.connect(self.reject)
        buttons.setMinimumWidth(_WIDTH)
        self._column.setContentsMargins(20, 20, 20, 16)
        self._column.setSpacing(12)
        self._column.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        for part in self._fields, self._route_note, self.notice, self.status, buttons:
            self._column.addWidget(part)
        for label in self._route_note, self.notice, self.status:
            label.setFixedWidth(_WIDTH)
        self.status.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.notice.hide()
        self._go.setDefault(True)
        self._by_address.changed.connect(self._follow_way)
        self._connection.met.connect(self.accept)
        self._connection.noticed.connect(self._show_notice)
        self._connection.meeting_failed.connect(self._show_error)
        self.rejected.connect(self._connection.cancel_meeting)
        self._settings.changed.connect(self._describe_route)
        self._connection.prepare()

    def open_until_linked(self) -> None:
        """The old link may come back while the player is asking for a new code."""
        self._connection.changed.connect(self._close_if_linked)
        open_dialog(self)

    def _close_if_linked(self) -> None:
        if self._connection.is_up and self.isVisible():
            self.accept()

    def _lay_out(self, *parts: QWidget) -> None:
        layout = QVBoxLayout(self._fields)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(ROW_GAP)
        for part in *parts, form((self.tr("Meet"), self._by_address)):
            layout.addWidget(part)
        align_labels(self)
        self._follow_way()

    def _meet(self, name: str) -> None:
        """May raise an OnlineError."""
        raise NotImplementedError

    def _begin(self) -> None:
        name = self.name.text().strip()
        replace(self._last, name=name).store(self._settings)
        self._settings.set(routes.BY_ADDRESS, self._by_address.value)
        self._set_busy(True)
        self._say(self.tr("Connecting…"))
        try:
            self._meet(name)
        except OnlineError as error:
            self._show_error(error)

    def _set_busy(self, is_busy: bool) -> None:
        for widget in self._fields, self._go, self._servers:
            widget.setEnabled(not is_busy)

    def _follow_way(self) -> None:
        self._describe_route()
        self._say("")

    def _describe_route(self) -> None:
        route = routes.servers(self._settings)
        if self._by_address.value:
            text = self.tr("The two computers connect directly, with no server and no internet.")
        elif route.mailbox == routes.PUBLIC_MAILBOX or route.relay == routes.PUBLIC_RELAY:
            text = self.tr(
                "This uses the free public servers of the magic-wormhole project (magic-wormhole.io), which are not "
                "Dama's. They see your internet address, and cannot read the game or the chat."
            )
        else:
            text = self.tr("This uses the servers that you chose: {mailbox} and {relay}.")
        self._route_note.setText(text.format(mailbox=isolated(route.mailbox), relay=isolated(route.relay)))

    def _show_notice(self, text: str) -> None:
        self.notice.setText(self.tr("The server says: {notice}").format(notice=isolated_name(text)))
        self.notice.show()

    def _show_error(self, error: OnlineError) -> None:
        self._set_busy(False)
        self._say(error_text(error), danger=True)

    def _say(self, text: str, *, danger: bool = False) -> None:
        self.status.setText(text)
        self.status.setVisible(bool(text))
        restyle(self.status, "danger", danger)
