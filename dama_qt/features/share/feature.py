"""The Share menu, which acts on whatever is on screen."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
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

    @cached_property
    def exporter(self) -> "Exporter":
        from dama_qt.features.share.exporter import Exporter

        return Exporter(self._workers, self._settings, self._screen)

    def make_commands(self, window: QMainWindow) -> list[CommandGroup]:
        menu = _ShareMenu(self._screen, window)
        menu.setTitle(self.tr("S&hare"))
        keys = Qt.Modifier.CTRL | Qt.Modifier.SHIFT | Qt.Key.Key_C
        fen = command(window, self.tr("Copy the Position as &FEN"), lambda: self.exporter.copy_fen(), keys)
        picture = command(window, self.tr("Copy the Position as a P&icture"), lambda: self.exporter.copy_picture())
        pdn = command(window, self.tr("&Copy the Game as PDN"), lambda: self.exporter.copy_pdn())
        png = command(window, self.tr("Export a Diagram as &PNG…"), lambda: self.exporter.export_png())
        svg = command(window, self.tr("Export a Diagram as &SVG…"), lambda: self.exporter.export_svg())
        gif = command(window, self.tr("Export the Game as an Animated &GIF…"), lambda: self.exporter.export_gif())
        menu.addActions([fen, picture, pdn])
        menu.addSeparator()
        menu.addActions([png, svg, gif])
        menu.of_position, menu.of_game = [fen, picture, png, svg], [pdn, gif]
        menu.refresh()
        return [CommandGroup(Menu.FILE, [menu.menuAction()], order=30)]


class _ShareMenu(QMenu):
    def __init__(self, screen: Screen, window: QMainWindow) -> None:
        super().__init__(window)
        self._screen = screen
        self.of_position: list[QAction] = []
        self.of_game: list[QAction] = []
        screen.changed.connect(self.refresh)

    def refresh(self) -> None:
        page = self._screen.page
        for actions, shown in (self.of_position, page.picture()), (self.of_game, page.document()):
            for action in actions:
                action.setEnabled(shown is not None)
