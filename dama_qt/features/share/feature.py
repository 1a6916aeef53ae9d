"""The Share menu, which acts on whatever is on screen."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMainWindow, QMenu

from dama_qt.base.jobs import Workers
from dama_qt.base.settings import Settings
from dama_qt.pages.feature import Feature
from dama_qt.pages.page import Screen
from dama_qt.ui.commands import CommandGroup, Menu, command

if TYPE_CHECKING:
    from dama_qt.features.share.exporter import Exporter


class Share(Feature):
    def __init__(self, workers: Workers, settings: Settings, screen: Screen) -> None:
        super().__init__()
        self._workers, self._settings, self._screen = workers, settings, screen

    def make_commands(self, window: QMainWindow) -> list[CommandGroup]:
        menu = ShareMenu(self._workers, self._settings, self._screen, window)
        return [CommandGroup(Menu.FILE, [menu.menuAction()], order=30)]


class ShareMenu(QMenu):
    def __init__(self, workers: Workers, settings: Settings, screen: Screen, window: QMainWindow) -> None:
        super().__init__(window)
        self._workers, self._settings, self._screen = workers, settings, screen
        self.setTitle(self.tr("S&hare"))
        keys = Qt.Modifier.CTRL | Qt.Modifier.SHIFT | Qt.Key.Key_C
        fen = command(self, self.tr("Copy the Position as &FEN"), lambda: self.exporter.copy_fen(), keys)
        picture = command(self, self.tr("Copy the Position as a P&icture"), lambda: self.exporter.copy_picture())
        pdn = command(self, self.tr("&Copy the Game as PDN"), lambda: self.exporter.copy_pdn())
        png = command(self, self.tr("Export a Diagram as &PNG…"), lambda: self.exporter.export_png())
        svg = command(self, self.tr("Export a Diagram as &SVG…"), lambda: self.exporter.export_svg())
        gif = command(self, self.tr("Export the Game as an Animated &GIF…"), lambda: self.exporter.export_gif())
        self.addActions([fen, picture, pdn])
        self.addSeparator()
        self.addActions([png, svg, gif])
        self._of_position, self._of_game = [fen, picture, png, svg], [pdn, gif]
        screen.changed.connect(self._refresh)
        self._refresh()

    @cached_property
    def exporter(self) -> "Exporter":
        from dama_qt.features.share.exporter import Exporter

        return Exporter(self._workers, self._settings, self._screen)

    def _refresh(self) -> None:
        page = self._screen.page
        for actions, shown in (self._of_position, page.picture()), (self._of_game, page.document()):
            for action in actions:
                action.setEnabled(shown is not None)
