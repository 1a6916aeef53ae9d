import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dama_qt.features.players.button import PlayerButton


class Household:
    """Works the button that says who is playing."""

    def __init__(self, user):
        self.user = user

    @property
    def button(self):
        return self.user.window.findChild(PlayerButton)

    def open_menu(self):
        QTest.mouseClick(self.button, Qt.MouseButton.LeftButton)
        return QApplication.activePopupWidget()

    def pick(self, text):
        """Two clicks."""
        menu = self.open_menu()
        action = next(action for action in menu.actions() if action.text().replace("&&", "&") == text)
        QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())

    def add(self, name):
        self.pick("Add a Player…")
        dialog = self.user.dialog()
        dialog.name.setText(name)
        self.user.click("Add", dialog)
        return self.user.app.progress.player


@pytest.fixture
def household(user):
    return Household(user)


@pytest.fixture
def household_class():
    return Household
