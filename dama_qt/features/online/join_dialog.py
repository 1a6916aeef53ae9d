"""Entering a friend's code."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from dama_engine.online import parse_code
from dama_qt.features.online.connection import Connection
from dama_qt.features.online.meeting_dialog import MeetingDialog
from dama_qt.game import online_settings as routes
from dama_qt.pages.forms import form
from dama_qt.pages.requests import Send


class JoinDialog(MeetingDialog):
    def __init__(self, connection: Connection, send: Send, parent: QWidget, continues: bool) -> None:
        super().__init__(connection, send, parent, continues)
        # Not centred, or the focus would hide the pattern.
        self.code = self._first_focus = QLineEdit(placeholderText="0000-000-000", maxLength=60)
        font = self.code.font()
        font.setPointSizeF(2.2 * font.pointSizeF())
        self.code.setFont(font)
        self.address = QLineEdit(self._settings.get(routes.HOST_ADDRESS), maxLength=260)
        self.address.setPlaceholderText(self.tr("As your friend's Dama shows it"))
        for name, field in ("code", self.code), ("address", self.address):
            field.setObjectName(name)
            field.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self._address_row = form((self.tr("Address"), self.address))
        rows = form((self.tr("Code"), self.code)), self._address_row, form((self.tr("Your name"), self.name))
        self._lay_out(self.tr("Join a Friend"), self.tr("Join"), *rows)
        self.code.setFocus()

    def _meet(self, name: str) -> None:
        code = parse_code(self.code.text())
        if self._by_address.value:
            self._settings.set(routes.HOST_ADDRESS, self.address.text())
            self._connection.join(routes.host_at(self.address.text()), code, name)
        else:
            self._connection.join(routes.servers(self._settings), code, name)

    def _follow_way(self) -> None:
        super()._follow_way()
        self._address_row.setVisible(self._by_address.value)
