"""The Language menu."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMainWindow, QMenu

from dama_qt.app.controller import Controller
from dama_qt.app.workspace import Workspace
from dama_qt.ui.language import LANGUAGE, NAMES, current_language, system_language

_TITLES = {"tr": "Dil", "en": "Language", "ar": "اللغة"}


class Languages(Controller):
    chosen = Signal(str)  # the code of another language: whoever owns the window builds it again

    def __init__(self, workspace: Workspace, window: QMainWindow) -> None:
        super().__init__(window)
        self._settings = workspace.settings
        others = [title for code, title in _TITLES.items() if code != current_language()]
        self.menu = QMenu(" · ".join([self.tr("&Language"), *others]), window)
        self.choices = QActionGroup(self)
        follows_system = not self._settings.get(LANGUAGE) and current_language() == system_language()
        for code, name in {**NAMES, "": self.tr("Follow the &System")}.items():
            action = self.choices.addAction(name)
            action.setData(code)
            action.setCheckable(True)
            action.setChecked(code == ("" if follows_system else current_language()))
        self.menu.addActions(self.choices.actions())
        self.menu.insertSeparator(self.choices.actions()[-1])
        self.choices.triggered.connect(self._choose)

    def fill(self, _menu: QMenu) -> None:
        """Beside the menu and not in it, and titled in every language, for somebody who cannot read this one."""
        self.window.menuBar().addMenu(self.menu)

    def _choose(self, action: QAction) -> None:
        self._settings.set(LANGUAGE, action.data())
        if (code := action.data() or system_language()) != current_language():
            self.chosen.emit(code)
