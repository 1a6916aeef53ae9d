"""Shortcuts under an Arabic keyboard layout, whose keys give no Latin letters."""

import sys

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QWindow
from PySide6.QtWidgets import QApplication

FIRST_SCAN_CODE = 0 if sys.platform == "win32" else 8
_ROWS = {16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM,./"}  # by the scan code of the first key
_LATIN_KEYS = {code: ord(letter) for first, row in _ROWS.items() for code, letter in enumerate(row, first)}
_ARABIC = range(0x0600, 0x0700), range(0xFB50, 0xFF00)


class LatinKeys(QObject):
    """A key that matched no shortcut is tried again as the Latin key in its place. It still types the same text."""

    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        app.focusWindowChanged.connect(self._watch)
        self._watch(app.focusWindow())

    def eventFilter(self, _window: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress or not _is_arabic(event):
            return False
        key = _LATIN_KEYS.get(event.nativeScanCode() - FIRST_SCAN_CODE)
        receiver = QApplication.focusWidget() or QApplication.activeWindow()
        if not key or not receiver or QApplication.activePopupWidget():
            return False
        if key == Qt.Key.Key_Slash and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            key = Qt.Key.Key_Question
        QApplication.sendEvent(receiver, QKeyEvent(event.type(), key, event.modifiers(), event.text()))
        return True

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)


def _is_arabic(event: QKeyEvent) -> bool:
    """With Shift, the Arabic layout has brackets and other signs on the letters' keys."""
    is_shifted_sign = event.modifiers() == Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier
    is_shifted_sign &= event.key() < 0x100 and not chr(event.key()).isalpha()
    return is_shifted_sign or any(event.key() in block for block in _ARABIC)
