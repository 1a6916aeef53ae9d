"""Which theme is in use: light, dark, or the system's."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from dama_qt.storage.settings import Setting, Settings
from dama_qt.theme import DARK, LIGHT, Theme, apply_theme

THEME = Setting("theme", "system", ("system", "light", "dark"))


class Appearance(QObject):
    changed = Signal(object)  # Theme

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self.theme = self._wanted()
        self._apply()
        settings.changed.connect(self._follow)
        QApplication.styleHints().colorSchemeChanged.connect(self._follow)

    def _wanted(self) -> Theme:
        system_is_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        return {"light": LIGHT, "dark": DARK}.get(self._settings.get(THEME), DARK if system_is_dark else LIGHT)

    def _follow(self) -> None:
        if (theme := self._wanted()) != self.theme:
            self.theme = theme
            self._apply()
            self.changed.emit(theme)

    def _apply(self) -> None:
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        apply_theme(app, self.theme)
