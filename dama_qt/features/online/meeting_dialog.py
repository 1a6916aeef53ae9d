"""What inviting and joining share: the name, the way to meet, progress and errors."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialogButtonBox, QLayout, QLineEdit, QWidget

from dama_engine.online import Event, Failed, Notice, OnlineError, Problem
from dama_qt.base.settings import Setting
from dama_qt.features.online.connection import Connection
from dama_qt.game import online_settings as routes
from dama_qt.game.preferences import GamePreferences
from dama_qt.pages.forms import ROW_GAP, FormDialog, align_labels, form, name_field
from dama_qt.pages.requests import OpenSettings, Send
from dama_qt.ui.bidi import isolated, isolated_name
from dama_qt.ui.layouts import column, widget_of
from dama_qt.ui.widgets import Choice, Label, push_button, restyle
from dama_qt.ui.wording import error_text

_WIDTH = 500
_MAILBOX_PROBLEMS = (Problem.NO_SERVER, Problem.UNTRUSTED_SERVER, Problem.SERVER_REFUSED)


class MeetingDialog(FormDialog):
    """Closes when the two have met. Closing it before that cancels the meeting."""

    def __init__(self, connection: Connection, send: Send, parent: QWidget, continues: bool) -> None:
        super().__init__(parent)
        self._connection, self._settings, self._continues = connection, connection.settings, continues
        self._last = GamePreferences.load(self._settings)
        self._name_online = Setting("new_game.online_name", self._last.name)  # their own, until they type another
        self.name = name_field(self._settings.get(self._name_online), self.tr("Optional"))
        ways = {False: self.tr("Over the internet"), True: self.tr("On the same network")}
        self._by_address = Choice(ways, self._settings.get(routes.BY_ADDRESS))
        self._route_note = Label(muted=True, wrap=True)
        self.notice, self.status = Label(wrap=True), Label(wrap=True)
        self._fields, self._other_ways = QWidget(), self._make_other_ways()
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self._go = buttons.addButton("", QDialogButtonBox.ButtonRole.AcceptRole)
        self._first_focus: QWidget = self._go
        self._go.setProperty("primary", True)
        self._servers = buttons.addButton(self.tr("Servers…"), QDialogButtonBox.ButtonRole.ResetRole)
        self._servers.clicked.connect(lambda: send(OpenSettings("servers")))
        self._form_parts = self._fields, self._go, self._servers
        buttons.accepted.connect(self._begin)
        buttons.rejected.connect(self.reject)
        buttons.setMinimumWidth(_WIDTH)
        parts = self._fields, self._route_note, self.notice, self.status, self._other_ways, buttons
        self._column = column(*parts, on=self, margins=(20, 20, 20, 16), spacing=12)
        self._column.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        for label in self._route_note, self.notice, self.status:
            label.setFixedWidth(_WIDTH)
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.notice.hide()
        self._go.setDefault(True)
        self._by_address.changed.connect(self._follow_way)
        connection.met.connect(self.accept)
        connection.meeting_changed.connect(self._show_event)
        connection.changed.connect(self._close_if_linked)
        self.finished.connect(connection.cancel_meeting)
        self._settings.changed.connect(self._describe_route)
        connection.prepare()

    def _make_other_ways(self) -> QWidget:
        self.mailbox = QLineEdit(placeholderText=routes.PUBLIC_MAILBOX)
        self.mailbox.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.mailbox.textEdited.connect(self._store_mailbox)
        nearby = push_button(self.tr("Play on the same network, with no server"))
        nearby.setAutoDefault(False)
        nearby.clicked.connect(lambda: self._by_address.choose(True))
        advice = Label(self.tr("Or both of you enter another mailbox server, and try again:"))
        self.mailbox.setAccessibleName(advice.text())
        return widget_of(column(nearby, advice, self.mailbox, spacing=ROW_GAP))

    def _store_mailbox(self, text: str) -> None:
        self._settings.set(routes.MAILBOX, text.strip() or routes.PUBLIC_MAILBOX)

    def _close_if_linked(self) -> None:
        """The old link may come back while the player is asking for a new code."""
        if self._continues and self._connection.is_up and self.isVisible():
            self.accept()

    def _lay_out(self, title: str, verb: str, *parts: QWidget) -> None:
        self.setWindowTitle(title)
        self._go.setText(verb)
        column(*parts, form((self.tr("Meet"), self._by_address)), on=self._fields, spacing=ROW_GAP)
        align_labels(self)
        self._follow_way()

    def _meet(self, name: str) -> None:
        """May raise an OnlineError."""
        raise NotImplementedError

    def _begin(self) -> None:
        name = self.name.text().strip()
        self._settings.set(self._name_online, name)
        self._settings.set(routes.BY_ADDRESS, self._by_address.value)
        self._set_busy(True)
        self._say(self.tr("Connecting…"))
        try:
            self._meet(name)
        except OnlineError as error:
            self._show_error(error)

    def _set_busy(self, is_busy: bool) -> None:
        for widget in self._form_parts:
            widget.setEnabled(not is_busy)
        if not is_busy:
            self._first_focus.setFocus()  # it has passed to Cancel, which Enter would press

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

    def _show_event(self, event: Event) -> None:
        if isinstance(event, Failed):
            self._show_error(event.error)
        elif isinstance(event, Notice):
            self.notice.setText(self.tr("The server says: {notice}").format(notice=isolated_name(event.text)))
            self.notice.show()

    def _show_error(self, error: OnlineError) -> None:
        self._set_busy(False)
        is_mistyped = error.problem == Problem.BAD_ADDRESS and not self._by_address.value
        self._say(error_text(error), danger=True, offers_ways=error.problem in _MAILBOX_PROBLEMS or is_mistyped)

    def _say(self, text: str, *, danger: bool = False, offers_ways: bool = False) -> None:
        self.mailbox.setText(self._settings.get(routes.MAILBOX))
        self._route_note.setVisible(not offers_ways)
        self._other_ways.setVisible(offers_ways)
        self.status.setText(text)
        self.status.setVisible(bool(text))
        restyle(self.status, "danger", danger)
