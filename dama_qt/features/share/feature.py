"""The Share menu, which acts on whatever is on screen."""

from PySide6.QtWidgets import QMainWindow

from dama_qt.base.jobs import Workers
from dama_qt.base.settings import Settings
from dama_qt.pages.feature import Feature
from dama_qt.pages.page import Screen
from dama_qt.ui.commands import CommandGroup, Menu


class Share(Feature):
    def __init__(self, workers: Workers, settings: Settings, screen: Screen) -> None:
        super().__init__()
        self._workers, self._settings, self._screen = workers, settings, screen

    def make_commands(self, window: QMainWindow) -> list[CommandGroup]:
        from dama_qt.features.share.menu import ShareMenu

        menu = ShareMenu(self._workers, self._settings, self._screen)
        return [CommandGroup(Menu.FILE, [menu.menuAction()], order=30)]
