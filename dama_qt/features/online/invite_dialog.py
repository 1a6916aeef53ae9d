"""Inviting a friend to a new game or to a saved one, and showing the code."""

import random

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from dama_engine import Side
from dama_engine.online import Code, CodeLost, Event, OlderFriend, Terms, format_code
from dama_qt.base.settings import Setting
from dama_qt.features.online.connection import Connection
from dama_qt.features.online.meeting_dialog import MeetingDialog
from dama_qt.game import online_settings as routes
from dama_qt.game.preferences import Extras
from dama_qt.game.times import control_tag, parse_control
from dama_qt.pages.forms import colour_choice, form
from dama_qt.pages.game_options import GameOptions
from dama_qt.pages.requests import Send
from dama_qt.ui.bidi import isolated
from dama_qt.ui.icons import icon
from dama_qt.ui.layouts import STRETCH, column, row
from dama_qt.ui.widgets import Card, Label, push_button, restyle, set_visible

_CLOCK = Setting("online.clock", "")


class _CodeCard(Card):
    def __init__(self) -> None:
        super().__init__()
        self._advice, self._code, self._addresses = Label(wrap=True), Label(heading=3.6), Label(heading=1.4)
        self._code.setObjectName("code")
        self._addresses.setObjectName("addresses")
        self._copy = push_button("")
        self._copy.setIcon(icon("copy"))
        self._copy.clicked.connect(self._copy_code)
        self._others = Label(muted=True, wrap=True)
        labels = self._advice, self._code, self._addresses, self._others
        column(*labels, row(STRETCH, self._copy, STRETCH), on=self, margins=16, spacing=10)
        for label in labels:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        for label in self._code, self._addresses:
            label.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.hide()

    def show_code(self, code: Code, is_renewed: bool) -> None:
        if is_renewed:
            self._advice.setText(self.tr("The old code has stopped working. Give your friend this new one."))
        elif code.addresses:
            self._advice.setText(self.tr("Your friend presses Join, then enters this code and this address."))
        else:
            self._advice.setText(self.tr("Read this code to your friend, who presses Join and enters it."))
        restyle(self._advice, "danger", is_renewed)
        self._code.setText(format_code(code.code))
        self._addresses.setText("".join(code.addresses[:1]))
        others = "  ".join(map(isolated, code.addresses[1:]))
        self._others.setText(self.tr("If that address does not answer: {addresses}").format(addresses=others))
        set_visible({self._addresses: bool(code.addresses), self._others: bool(others), self: True})
        self._copy.setText(self.tr("Copy the code"))

    def _copy_code(self) -> None:
        QApplication.clipboard().setText(self._code.text())
        self._copy.setText(self.tr("Copied"))


class InviteDialog(MeetingDialog):
    def __init__(self, connection: Connection, send: Send, parent: QWidget, continues: bool) -> None:
        super().__init__(connection, send, parent, continues)
        self._card, self._is_renewing = _CodeCard(), False
        self._column.insertWidget(0, self._card)
        self._even = push_button(self.tr("Play an even game"), primary=True)
        self._even.clicked.connect(self._play_even)
        self._column.insertWidget(self._column.indexOf(self.status) + 1, self._even)
        self._even.hide()
        if continues:
            self._lay_out(self.tr("Continue the Game"), self.tr("Get a code"))
        else:
            self._colour = colour_choice(self._last.colour)
            control = parse_control(self._settings.get(_CLOCK))
            self._options = GameOptions(control, Extras(), self._last.rules)
            self._options.set_players(self.tr("You"), self.tr("Your friend"))
            fields = form((self.tr("Your name"), self.name), (self.tr("You play"), self._colour))
            self._lay_out(self.tr("Invite a Friend"), self.tr("Get a code"), fields, self._options)

    def _meet(self, name: str) -> None:
        route = routes.own_port(self._settings) if self._by_address.value else routes.servers(self._settings)
        if self._continues and self._connection.snapshot:
            self._connection.invite(route, name, self._connection.snapshot)
        else:
            control = self._options.clock.value
            self._settings.set(_CLOCK, control_tag(control) if control else "")
            self._connection.invite(route, name, self._terms())

    def _terms(self) -> Terms:
        side = random.choice(list(Side)) if self._colour.value == "lot" else Side[self._colour.value.upper()]
        options = self._options
        control, extras = options.clock.value, options.extras
        own, friend = (1000 * (seconds or control.seconds) if control else 0 for seconds in extras.seconds)
        clock = own, 1000 * control.increment if control else 0
        return Terms(
            side, options.rules.value, *clock, *extras.men_off, 0 if friend == own else friend, extras.first_to
        )

    def _play_even(self) -> None:
        self._even.hide()
        self._say(self.tr("Connecting…"))
        self._connection.play_even()

    def _show_event(self, event: Event) -> None:
        super()._show_event(event)
        if isinstance(event, Code):
            set_visible(dict.fromkeys(self._form_parts, False))
            self._card.show_code(event, self._is_renewing)
            if event.addresses:
                self._say(self.tr("Waiting for your friend… This code works until three wrong ones have been tried."))
            else:
                self._say(self.tr("Waiting for your friend…"))
        elif isinstance(event, CodeLost):
            self._is_renewing = True
            self._card.hide()
            self._say(self.tr("The connection to the server has dropped. Getting a new code…"))
            QApplication.alert(self)  # the player may be in another program, waiting
        elif isinstance(event, OlderFriend):
            set_visible({self._card: False, self._even: True})
            self._even.setFocus()
            self._say(self.tr("Your friend is here, but their Dama is too old for odds or a match."))
            QApplication.alert(self)

    def _set_busy(self, is_busy: bool) -> None:
        self._is_renewing = False
        set_visible({self._card: False, self._even: False} | dict.fromkeys(self._form_parts, True))
        super()._set_busy(is_busy)
