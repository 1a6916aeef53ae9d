"""Inviting a friend to a new game or to a saved one, and showing the code."""

import random

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QVBoxLayout, QWidget

from dama_engine import Rules, Side
from dama_engine.online import Code, Terms, format_code
from dama_qt.base.settings import Setting
from dama_qt.features.online.connection import Connection
from dama_qt.features.online.meeting_dialog import MeetingDialog
from dama_qt.game import online_settings as routes
from dama_qt.game.times import control_tag, parse_control
from dama_qt.pages.clock_choice import ClockChoice
from dama_qt.pages.forms import colour_choice, form
from dama_qt.pages.requests import Send
from dama_qt.ui.icons import icon
from dama_qt.ui.widgets import Card, Choice, Label, push_button
from dama_qt.ui.wording import rules_name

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
        layout = QVBoxLayout(self)
        layout.setContentsMargins(16, 16, 16, 16)
        layout.setSpacing(10)
        for label in self._advice, self._code, self._addresses:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            layout.addWidget(label)
        for label in self._code, self._addresses:
            label.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        layout.addWidget(self._copy, 0, Qt.AlignmentFlag.AlignCenter)
        self.hide()

    def show_code(self, code: Code) -> None:
        if code.addresses:
            self._advice.setText(self.tr("Your friend presses Join, then enters this code and this address."))
        else:
            self._advice.setText(self.tr("Read this code to your friend, who presses Join and enters it."))
        self._code.setText(format_code(code.code))
        self._addresses.setText("\n".join(code.addresses))
        self._addresses.setVisible(bool(code.addresses))
        self._copy.setText(self.tr("Copy the code"))
        self.show()

    def _copy_code(self) -> None:
        QGuiApplication.clipboard().setText(self._code.text())
        self._copy.setText(self.tr("Copied"))


class InviteDialog(MeetingDialog):
    def __init__(self, connection: Connection, send: Send, parent: QWidget, *, continues: bool = False) -> None:
        super().__init__(connection, send, self.tr("Invite a Friend"), self.tr("Get a code"), parent)
        self._continues = continues
        self._card = _CodeCard()
        self._column.insertWidget(0, self._card)
        self._connection.code_made.connect(self._show_code)
        if continues:
            self.setWindowTitle(self.tr("Continue the Game"))
            self._lay_out()
        else:
            self._colour = colour_choice(self._last.colour)
            self._clock = ClockChoice(parse_control(self._settings.get(_CLOCK)))
            self._rules = Choice({rules: rules_name(rules) for rules in Rules}, self._last.rules)
            rows = (self.tr("Your name"), self.name), (self.tr("You play"), self._colour)
            self._lay_out(form(*rows, (self.tr("Clock"), self._clock), (self.tr("Rules"), self._rules)))

    def _meet(self, name: str) -> None:
        route = routes.own_port(self._settings) if self._by_address.value else routes.servers(self._settings)
        if self._continues and self._connection.snapshot:
            self._connection.invite(route, name, self._connection.snapshot)
        else:
            self._settings.set(_CLOCK, control_tag(self._clock.value) if self._clock.value else "")
            self._connection.invite(route, name, self._terms())

    def _terms(self) -> Terms:
        side = random.choice(list(Side)) if self._colour.value == "lot" else Side[self._colour.value.upper()]
        if control := self._clock.value:
            return Terms(side, self._rules.value, 1000 * control.seconds, 1000 * control.increment)
        return Terms(side, self._rules.value)

    def _show_code(self, code: Code) -> None:
        for widget in self._fields, self._go, self._servers:
            widget.hide()
        self._card.show_code(code)
        self._route_note.setAlignment(Qt.AlignmentFlag.AlignCenter)
        if code.addresses:
            self._say(self.tr("Waiting for your friend… This code works until three wrong ones have been tried."))
        else:
            self._say(self.tr("Waiting for your friend…"))

    def _set_busy(self, is_busy: bool) -> None:
        super()._set_busy(is_busy)
        self._card.hide()
        self._route_note.setAlignment(Qt.AlignmentFlag.AlignLeading)
        for widget in self._fields, self._go, self._servers:
            widget.show()
