"""The question before anything takes an online game off the board."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QMessageBox, QWidget

from dama_qt.game.session import GameSession
from dama_qt.widgets import message_box, open_dialog

translate = QCoreApplication.translate


def ask_before_leaving(session: GameSession, window: QWidget, go_on: Callable[[], object]) -> None:
    if not (session.remote and session.remote.is_playing):
        go_on()
        return
    details = translate("Online", "It stays in your library, and a new code continues it.")
    box = message_box(window, translate("Online", "Leave this online game?"), details)
    box.setIcon(QMessageBox.Icon.Question)
    box.setStandardButtons(QMessageBox.StandardButton.NoButton)
    box.addButton(translate("Online", "Leave the game"), QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(translate("Online", "Play on"), QMessageBox.ButtonRole.RejectRole))
    box.accepted.connect(go_on)
    open_dialog(box)
