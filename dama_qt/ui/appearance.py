"""Which theme is in use: light, dark or the system's, with which board, pace and size of text."""

from msgspec.structs import replace
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from dama_qt.base.settings import Setting, Settings
from dama_qt.ui.fonts import install_fonts
from dama_qt.ui.theme import BOARDS, DARK, LIGHT, Theme, apply_theme, with_board
from dama_qt.ui.zoom import TEXT_SIZE, set_text_scale, text_scale

_PACES = {"none": 0.0, "fast": 0.5, "normal": 1.0, "slow": 2.0}
_BOARD_PROPERTY = "board"

THEME = Setting("theme", "system", ("system", "light", "dark"))
BOARD = Setting("board", "wood", BOARDS)
ANIMATION = Setting("animation", "normal", tuple(_PACES))
MUTED = Setting("muted", False)


def paper_theme() -> Theme:
    """The chosen board in its light colours, for pictures that leave the app."""
    app = QApplication.instance()
    return with_board(LIGHT, app.property(_BOARD_PROPERTY)) if app else LIGHT


class Appearance(QObject):
    changed = Signal(object)  # Theme

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self.theme = self._wanted()
        set_text_scale(settings.get(TEXT_SIZE) / 100)
        self._apply(restyles=True)
        settings.changed.connect(self._follow)
        QApplication.styleHints().colorSchemeChanged.connect(self._follow)

    def _wanted(self) -> Theme:
        system_is_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        theme = {"light": LIGHT, "dark": DARK}.get(self._settings.get(THEME), DARK if system_is_dark else LIGHT)
        return replace(with_board(theme, self._settings.get(BOARD)), pace=_PACES[self._settings.get(ANIMATION)])

    def _follow(self) -> None:
        if (scale := self._settings.get(TEXT_SIZE) / 100) != text_scale():
            set_text_scale(scale)
            install_fonts()
        before, self.theme = self.theme, self._wanted()
        if self.theme != before:
            self._apply(restyles=self.theme.name != before.name)
            self.changed.emit(self.theme)

    def _apply(self, *, restyles: bool) -> None:
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.setProperty(_BOARD_PROPERTY, self._settings.get(BOARD))  # the whole app's, as its palette is
        if restyles:
            apply_theme(app, self.theme)
        else:
            for window in app.topLevelWidgets():
                window.update()  # diagrams read the theme as they paint
