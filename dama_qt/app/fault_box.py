"""The message about an unexpected error."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QMessageBox, QWidget

from dama_qt.ui.bidi import isolated
from dama_qt.ui.widgets import message_box
from dama_qt.ui.wording import error_text

translate = QCoreApplication.translate


def fault_box(parent: QWidget | None, text: str, log: Path, log_error: OSError | None) -> QMessageBox:
    if log_error:
        details = translate("Faults", "The log could not be written: {cause}.").format(cause=error_text(log_error))
    else:
        details = translate("Faults", "The details are in this file, which has not been sent anywhere:\n{path}")
        details = details.format(path=isolated(str(log)))
    box = message_box(parent, text, details)  # type: ignore[arg-type]
    box.setEscapeButton(QMessageBox.StandardButton.Ok)  # a box without one cannot be closed, even by a quit
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    if not log_error:
        button = box.addButton(translate("Faults", "Show the Folder"), QMessageBox.ButtonRole.HelpRole)
        button.clicked.connect(lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(log.parent)))
    return box
