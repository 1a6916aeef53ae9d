"""The question before anything takes an online game off the board."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QMessageBox, QWidget

from dama_qt.game.session import GameSession
from dama_qt.ui.widgets import message_box, open_dialog

translate = QCoreApplication.translate


def ask_before_leaving(session: GameSession, window: QWidget, go_on: Callable[[], object]) -> None:
    friend = session.remote
    if friend and friend.snapshot.has_unsent_ending:
        question = translate("Online", "Leave before your friend has the result?")
        details = translate("Online", "The game stays in your library. To send the result, open it and get a new code.")
        stay = translate("Online", "Stay")
    elif friend and friend.is_playing:
        question = translate("Online", "Leave this online game?")
        details = translate("Online", "It stays in your library, and a new code continues it.")
        stay = translate("Online", "Play on")
    else:
        go_on()
        return
    box = message_box(window, question, details)
    box.setIcon(QMessageBox.Icon.Question)
    box.setStandardButtons(QMessageBox.StandardButton.NoButton)
    box.addButton(translate("Online", "Leave the game"), QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(stay, QMessageBox.ButtonRole.RejectRole))
    box.accepted.connect(go_on)
    open_dialog(box)
