"""The ways into the Settings dialog."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QToolButton

from dama_qt.base.jobs import Workers
from dama_qt.features.settings.table_build import TableBuild
from dama_qt.pages.feature import Feature
from dama_qt.pages.page import Screen
from dama_qt.pages.requests import OpenSettings, Request
from dama_qt.ui.bidi import isolated
from dama_qt.ui.commands import CommandGroup, Menu, command
from dama_qt.ui.presentation import Presentation
from dama_qt.ui.widgets import open_dialog

if TYPE_CHECKING:
    from dama_qt.features.settings.dialog import SettingsDialog


class SettingsFeature(Feature):
    takes = (OpenSettings,)

    def __init__(self, workers: Workers, presentation: Presentation, screen: Screen) -> None:
        super().__init__()
        self._table_build = TableBuild(workers, self)
        self._presentation, self._screen = presentation, screen
        self._reopen_at = ""  # the name of the control that made the app build a new window

    def make_commands(self, window: QMainWindow) -> list[CommandGroup]:
        keys = Qt.Modifier.CTRL | Qt.Key.Key_Comma
        settings = command(window, self.tr("Se&ttings…"), self._show, keys)
        if window.isRightToLeft():  # Qt would put the comma before Ctrl
            key_name = settings.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            settings.setText(f"{settings.text()}\t{isolated(key_name)}")
        settings.setMenuRole(QAction.MenuRole.PreferencesRole)
        # In view on every page, and named in every language, for somebody who cannot read the menus.
        button = QToolButton(window.menuBar())
        button.setText("Dil · Language · اللغة")
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.clicked.connect(settings.trigger)
        window.menuBar().setCornerWidget(button)
        button.show()
        if self._reopen_at:
            QTimer.singleShot(0, self, self._reopen)
        return [CommandGroup(Menu.FILE, [settings], order=80)]

    def take(self, request: Request) -> None:
        assert isinstance(request, OpenSettings)
        self._show().show_section(request.section)

    def _reopen(self) -> None:
        name, self._reopen_at = self._reopen_at, ""
        if name:
            self._show().focus_on(name)

    def _show(self) -> "SettingsDialog":
        from dama_qt.features.settings.dialog import SettingsDialog

        dialog = SettingsDialog(self._presentation, self._table_build, self._screen.window)
        dialog.rebuild_caused.connect(self._note_rebuild)
        open_dialog(dialog)
        return dialog

    def _note_rebuild(self, name: str) -> None:
        self._reopen_at = name
