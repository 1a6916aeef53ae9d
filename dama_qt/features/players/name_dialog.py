"""Asking for a player's name."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QWidget

from dama_engine.names import fold
from dama_qt.base.player_file import LONGEST_NAME, PlayerFile, plain_name
from dama_qt.base.player_progress import PlayerProgress
from dama_qt.pages.player_names import shown_name
from dama_qt.ui.layouts import column
from dama_qt.ui.widgets import Label

_Button = QDialogButtonBox.StandardButton


class NameDialog(QDialog):
    named = Signal(str)  # once the dialog has closed

    def __init__(self, progress: PlayerProgress, file: PlayerFile | None, parent: QWidget) -> None:
        """With no file, of a new player."""
        super().__init__(parent)
        self.setWindowTitle(self.tr("Rename the Player") if file else self.tr("Add a Player"))
        self._others = {fold(shown_name(progress, each)): each for each in progress.everyone() if each is not file}
        self.name = QLineEdit(progress.name_of(file) if file else "", maxLength=LONGEST_NAME)
        self.name.setMinimumWidth(36 * self.fontMetrics().averageCharWidth())
        self.name.selectAll()
        label = Label(self.tr("Name"))
        label.setBuddy(self.name)
        self.objection = Label(wrap=True)
        self.objection.setProperty("danger", True)
        self.objection.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        buttons = QDialogButtonBox(_Button.Ok | _Button.Cancel)
        self._ok = buttons.button(_Button.Ok)
        self._ok.setText(self.tr("Rename") if file else self.tr("Add"))
        self._ok.setProperty("primary", True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        column(label, self.name, self.objection, buttons, on=self, margins=14)
        self.name.textChanged.connect(self._check)
        self.accepted.connect(self._give_name)
        self._check()

    def _check(self) -> None:
        name = plain_name(self.name.text())
        other = self._others.get(fold(name))
        if other and other.details.is_removed:
            self.objection.setText(self.tr("A removed player has this name. Bring them back in Players."))
        else:
            self.objection.setText(self.tr("Another player has this name.") if other else "")
        self._ok.setEnabled(bool(name) and not other)

    def _give_name(self) -> None:
        self.named.emit(plain_name(self.name.text()))
