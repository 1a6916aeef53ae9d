"""The servers through which two players find each other."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QLineEdit, QSpinBox, QWidget

from dama_qt.base.settings import Settings
from dama_qt.game.online_settings import MAILBOX, PORT, RELAY, RELAY_ONLY
from dama_qt.pages.forms import form
from dama_qt.ui.layouts import STRETCH, column
from dama_qt.ui.widgets import Label


class Servers(QWidget):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.mailbox = QLineEdit(settings.get(MAILBOX), placeholderText=MAILBOX.default)
        self.relay = QLineEdit(settings.get(RELAY), placeholderText=RELAY.default)
        for field in self.mailbox, self.relay:
            field.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.relay_only = QCheckBox(self.tr("Always use the relay, and keep my address from my friend"))
        self.relay_only.setChecked(settings.get(RELAY_ONLY))
        self.port = QSpinBox(maximum=65535, value=settings.get(PORT))
        self.port.setSpecialValueText(self.tr("Any"))
        self.port.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        for signal in self.mailbox.textChanged, self.relay.textChanged, self.relay_only.toggled, self.port.valueChanged:
            signal.connect(self._store)
        note = self.tr(
            "The mailbox introduces two players, who must both use the same one. The relay carries the game when "
            "they cannot reach each other. Leave a field empty for the magic-wormhole project's public server."
        )
        rows = (self.tr("Mailbox"), self.mailbox), (self.tr("Relay"), self.relay)
        fields = form(*rows, (self.tr("Port for hosting"), self.port))
        column(Label(note, muted=True, wrap=True), fields, self.relay_only, STRETCH, on=self, margins=9, spacing=12)

    def _store(self) -> None:
        for setting, field in (MAILBOX, self.mailbox), (RELAY, self.relay):
            self._settings.set(setting, field.text().strip() or setting.default)
        self._settings.set(RELAY_ONLY, self.relay_only.isChecked())
        self._settings.set(PORT, self.port.value())
