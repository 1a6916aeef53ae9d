"""The question at Quit while long work is under way."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QTimer
from PySide6.QtWidgets import QMessageBox, QWidget

from dama_qt.ui.widgets import message_box, restyle


def quit_question(window: QWidget, text: str, advice: str, go_on: str, cancel: Callable[[], None]) -> QMessageBox:
    """Not yet shown. Quit Anyway calls `cancel`, and closes the window again."""

    def quit_anyway() -> None:
        cancel()
        QTimer.singleShot(0, window, window.close)  # once the dialog has gone

    box = message_box(window, text, advice)
    box.setStandardButtons(QMessageBox.StandardButton.NoButton)
    restyle(wait := box.addButton(go_on, QMessageBox.ButtonRole.RejectRole), "primary", True)
    box.setDefaultButton(wait)
    label = QCoreApplication.translate("QuitQuestion", "Quit Anyway")
    box.addButton(label, QMessageBox.ButtonRole.DestructiveRole).clicked.connect(quit_anyway)
    return box
