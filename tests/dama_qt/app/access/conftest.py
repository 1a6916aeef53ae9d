import pytest
from PySide6.QtGui import QAccessible, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication


class Keyboard:
    """Sends each key to whatever has the focus, as a real one does."""

    def press(self, keys):
        for key in keys.split():
            combination = QKeySequence(key)[0]
            QTest.keyClick(
                QApplication.activeWindow().windowHandle(), combination.key(), combination.keyboardModifiers()
            )
            QApplication.processEvents()

    def enter(self, text):
        QTest.keyClicks(QApplication.focusWidget(), text)
        self.press("Return")


@pytest.fixture
def keys(user):
    return Keyboard()


@pytest.fixture
def heard(user, monkeypatch):
    """Returns what has been announced since it was last called."""
    texts = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: texts.append(event.message()))

    def take():
        QApplication.processEvents()
        taken, texts[:] = list(texts), []
        return taken

    return take
