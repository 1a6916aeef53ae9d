"""Buttons for commands whose words change, and for menus."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QPushButton

from dama_qt.ui.icons import icon


class CommandButton(QPushButton):
    """Follows its command's text, and hides with it."""

    def __init__(self, action: QAction, *, primary: bool = False) -> None:
        super().__init__()
        self._action = action
        self.setProperty("primary", primary)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(action.trigger)
        action.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self.setText(self._action.text())
        self.setToolTip(self._action.toolTip() if self._action.shortcuts() else "")
        self.setEnabled(self._action.isEnabled())
        if self.parentWidget() or not self._action.isVisible():  # with no parent yet it would be a window
            self.setVisible(self._action.isVisible())


def menu_button(text: str, menu: QMenu) -> QPushButton:
    button = QPushButton(icon("down"), text)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.setStyleSheet("QPushButton::menu-indicator { image: none; width: 0; }")
    button.setMenu(menu)
    return button
