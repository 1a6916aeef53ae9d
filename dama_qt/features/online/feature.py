"""Inviting, joining, continuing and leaving an online game."""

from functools import partial
from typing import TYPE_CHECKING

import shiboken6
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMainWindow, QWidget

from dama_qt.document.open_documents import OpenDocuments
from dama_qt.features.online.bar_clock import BarClock
from dama_qt.game.playable import Playable
from dama_qt.game.players import Player
from dama_qt.game.session import Session
from dama_qt.pages.feature import Feature
from dama_qt.pages.page import Screen
from dama_qt.pages.requests import InviteFriend, JoinFriend, PlayOn, Request, Send
from dama_qt.ui.commands import CommandGroup, Menu, command
from dama_qt.ui.presentation import Presentation
from dama_qt.ui.widgets import open_dialog

if TYPE_CHECKING:
    from dama_qt.features.online.connection import Connection


class Online(Feature):
    takes = (InviteFriend, JoinFriend)

    def __init__(
        self, session: Session, documents: OpenDocuments, presentation: Presentation, screen: Screen, send: Send
    ) -> None:
        super().__init__()
        self._session, self._documents, self._settings = session, documents, presentation.settings
        self._screen, self._send = screen, send
        self._connection: Connection | None = None
        self._commands: CommandGroup | None = None
        session.player_sources.append(self._find_player)

    @property
    def connection(self) -> "Connection":
        """Made on first use, so that a start without an online game imports none of the protocol."""
        if not self._connection:
            from dama_qt.features.online.connection import Connection

            self._connection = Connection(self._session, self._documents, self._settings, self)
            self._connection.met.connect(self._show_game)
            self._connection.changed.connect(self._refresh)
            self._connection.new_code_wanted.connect(self._continue)
            self._connection.code_entry_wanted.connect(self._join)
        return self._connection

    def make_commands(self, window: QMainWindow) -> list[CommandGroup]:
        control = Qt.KeyboardModifier.ControlModifier
        actions = [
            command(window, self.tr("&Invite a Friend…"), self._invite, control | Qt.Key.Key_I, icon_name="online"),
            command(window, self.tr("&Join with a Code…"), self._join, control | Qt.Key.Key_J),
            command(window, self.tr("&Continue This Game…"), self._continue),
            command(window, self.tr("&Disconnect"), self._disconnect),
        ]
        self._commands = CommandGroup(Menu.GAME, actions, order=15)
        self._refresh()
        return [self._commands]

    def make_bar_widget(self) -> QWidget:
        return BarClock(self._session, self._screen)

    def take(self, request: Request) -> None:
        if isinstance(request, InviteFriend):
            self._invite()
        else:
            self._join()

    def close(self) -> None:
        if self._connection:
            self._connection.close()

    def _find_player(self, document: Playable) -> Player | None:
        if "DamaOnline" not in document.record.tags:
            return None
        from dama_qt.features.online.players import find_player

        return find_player(self._session, self.connection, document.record)

    def _invite(self) -> None:
        self._session.opponent.ask_before_leaving(self._screen.window, partial(self._open, joins=False))

    def _join(self) -> None:
        if self.connection.can_continue:
            self._open(joins=True, continues=True)
        else:
            self._session.opponent.ask_before_leaving(self._screen.window, partial(self._open, joins=True))

    def _continue(self) -> None:
        self._open(joins=False, continues=True)

    def _open(self, *, joins: bool, continues: bool = False) -> None:
        from dama_qt.features.online.invite_dialog import InviteDialog
        from dama_qt.features.online.join_dialog import JoinDialog

        kind = JoinDialog if joins else InviteDialog
        open_dialog(kind(self.connection, self._send, self._screen.window, continues))

    def _disconnect(self) -> None:
        self._session.opponent.ask_before_leaving(self._screen.window, self.connection.leave)

    def _show_game(self) -> None:
        self._send(PlayOn(self._documents.in_play))

    def _refresh(self) -> None:
        if self._commands and shiboken6.isValid(self._commands.actions[0]):  # a change of language deletes them
            *_, go_on, disconnect = self._commands.actions
            go_on.setVisible(bool(self._connection and self._connection.snapshot and not self._connection.is_up))
            disconnect.setVisible(bool(self._connection and self._connection.peer))
