"""Inviting, joining, continuing and leaving an online game."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog, QMainWindow, QMenu

from dama_qt.app.controller import Controller
from dama_qt.app.workspace import Workspace
from dama_qt.features.online.invite_dialog import InviteDialog
from dama_qt.features.online.join_dialog import JoinDialog
from dama_qt.features.online.leaving import ask_before_leaving
from dama_qt.features.online.meeting_dialog import MeetingDialog
from dama_qt.features.settings.servers_dialog import ServersDialog
from dama_qt.ui.widgets import open_dialog


class Online(Controller):
    def __init__(self, workspace: Workspace, window: QMainWindow) -> None:
        super().__init__(window)
        self._workspace, self._session, self._connection = workspace, workspace.session, workspace.online
        self.invite = self.action(
            self.tr("&Invite a Friend…"), self._invite, "Ctrl+I", icon_name="online", short=self.tr("Invite a friend")
        )
        self.join = self.action(self.tr("&Join with a Code…"), self._join, "Ctrl+J", short=self.tr("Join"))
        self.go_on = self.action(self.tr("&Continue This Game…"), self._continue, short=self.tr("Get a new code"))
        self.leave = self.action(self.tr("&Disconnect"), self._leave)
        self.servers = self.action(self.tr("&Servers…"), self._ask_servers)
        self._session.changed.connect(self._refresh)
        self._connection.changed.connect(self._refresh)
        self._refresh()

    def fill(self, menu: QMenu) -> None:
        menu.addActions([self.invite, self.join, self.go_on, self.leave])
        menu.addSeparator()
        menu.addAction(self.servers)

    def _invite(self) -> None:
        self._open(lambda: InviteDialog(self._workspace, self.window))

    def _join(self) -> None:
        if self._connection.can_continue:
            self._open_until_linked(JoinDialog(self._workspace, self.window))
        else:
            self._open(lambda: JoinDialog(self._workspace, self.window))

    def _continue(self) -> None:
        self._open_until_linked(InviteDialog(self._workspace, self.window, continues=self._session.remote))

    def _open_until_linked(self, dialog: MeetingDialog) -> None:
        self._connection.changed.connect(dialog.close_if_linked)
        open_dialog(dialog)

    def _open(self, make: Callable[[], QDialog]) -> None:
        self._session.pause()
        ask_before_leaving(self._session, self.window, lambda: open_dialog(make()))

    def _leave(self) -> None:
        ask_before_leaving(self._session, self.window, self._connection.leave)

    def _ask_servers(self) -> None:
        open_dialog(ServersDialog(self._workspace.settings, self.window))

    def _refresh(self) -> None:
        friend = self._session.remote
        self.go_on.setEnabled(bool(friend and not self._connection.is_up))
        self.leave.setEnabled(bool(friend and friend.peer))
