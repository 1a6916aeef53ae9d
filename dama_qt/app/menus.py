"""The four menus, which list the window's commands and those of the page on screen."""

from collections.abc import Sequence

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMainWindow, QMenu

from dama_qt.ui.commands import CommandGroup, Menu


class Menus(QObject):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self.groups: list[CommandGroup] = []
        self._window = window
        titles = {
            Menu.FILE: self.tr("&File"),
            Menu.GAME: self.tr("&Game"),
            Menu.VIEW: self.tr("&View"),
            Menu.HELP: self.tr("&Help"),
        }
        self.menus = {place: window.menuBar().addMenu(title) for place, title in titles.items()}

    def fill(self, groups: Sequence[CommandGroup]) -> None:
        """Only the keys of these commands work from now on."""
        groups = sorted(groups, key=lambda group: group.order)
        if groups == self.groups:
            return
        self.groups = groups
        for action in self._window.actions():
            self._window.removeAction(action)
        for menu in self.menus.values():
            menu.clear()
        for group in groups:
            self._window.addActions(group.actions)
            if group.menu:
                self.menus[group.menu].addSeparator()  # Qt hides the first, and any that has nothing to part
                self.menus[group.menu].addActions(group.actions)
        for menu in self.menus.values():
            _separate_mnemonics(menu)


def _separate_mnemonics(menu: QMenu) -> None:
    """Features know nothing of each other's texts, so an entry whose underlined letter is taken gets a free one."""
    actions = [action for action in menu.actions() if "&" in action.text()]
    letters = [action.text().partition("&")[2][:1].upper() for action in actions]
    for number, action in enumerate(actions):
        if letters[number] in letters[:number]:
            text = action.text().replace("&", "", 1)
            free = next((sign for sign in text if sign.isalpha() and sign.upper() not in letters), "")
            letters[number] = free.upper()
            action.setText(text.replace(free, f"&{free}", 1) if free else text)
