"""How the window looks and sounds: flip, notation, mute, theme, board, animation, size."""

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMainWindow, QMenu

from dama_qt.app.controller import Controller, Key
from dama_qt.app.stage import Stage
from dama_qt.app.workspace import Workspace
from dama_qt.base.settings import Setting
from dama_qt.pages.notation import FEDERATION
from dama_qt.ui.appearance import ANIMATION, BOARD, THEME
from dama_qt.ui.icons import icon

MUTED = Setting("muted", False)
GEOMETRY = Setting("window.geometry", "")
_FIRST_SIZE = QSize(1200, 820)
_FIRST_SHARE = 0.85  # of a large screen's height
_LOW_SCREEN = 560  # so low that the window needs all of it
_WINDOW_FRAME = QSize(8, 40)  # its real size is unknown until the window is on show


def first_size(room: QSize) -> QSize:
    return (_FIRST_SIZE * max(1, _FIRST_SHARE * room.height() / _FIRST_SIZE.height())).boundedTo(room)


class View(Controller):
    def __init__(self, workspace: Workspace, stage: Stage, window: QMainWindow) -> None:
        super().__init__(window)
        self._settings = workspace.settings
        self._sounds = workspace.sounds
        self.flip = self.action(self.tr("&Flip the Board"), stage.flip, "F", icon_name="flip", short=self.tr("Flip"))
        self.mute = self.action(self.tr("&Mute the Sounds"), self._toggle_mute, "M")
        self.mute.setCheckable(True)
        self.mute.setIconVisibleInMenu(False)
        self.full_screen = self.action(self.tr("F&ull Screen"), self._toggle_full_screen, Key.FullScreen, "F11")
        self.notation = self.action(self.tr("Federation N&otation"), self._toggle_notation)
        self.notation.setCheckable(True)
        stage.occupied.connect(self.flip.setEnabled)
        self._choices: dict[QAction, tuple[Setting[str], str]] = {}
        self.themes = self._group(
            THEME, system=self.tr("Follow the &System"), light=self.tr("&Light"), dark=self.tr("&Dark")
        )
        self.boards = self._group(
            BOARD,
            wood=self.tr("&Wood"),
            traditional=self.tr("&Traditional, in One Colour"),
            contrast=self.tr("&High Contrast"),
        )
        self.paces = self._group(
            ANIMATION, slow=self.tr("&Slow"), normal=self.tr("&Normal"), fast=self.tr("&Fast"), none=self.tr("&Off")
        )
        self._settings.changed.connect(self._refresh)
        self._refresh()

    def fill(self, menu: QMenu) -> None:
        menu.addActions([self.flip, self.notation, self.mute, self.full_screen])
        menu.addMenu(self.tr("&Theme")).addActions(self.themes.actions())
        menu.addMenu(self.tr("&Board")).addActions(self.boards.actions())
        menu.addMenu(self.tr("&Animation")).addActions(self.paces.actions())

    def restore_geometry(self) -> None:
        stored = QByteArray.fromBase64(self._settings.get(GEOMETRY).encode(errors="ignore"))
        if not self.window.restoreGeometry(stored):
            room = self.window.screen().availableSize() - _WINDOW_FRAME
            self.window.resize(first_size(room))
            if room.height() < _LOW_SCREEN:
                self.window.setWindowState(Qt.WindowState.WindowMaximized)

    def store_geometry(self) -> None:
        self._settings.set(GEOMETRY, self.window.saveGeometry().toBase64().toStdString())

    def _toggle_mute(self) -> None:
        self._settings.set(MUTED, not self._settings.get(MUTED))

    def _toggle_notation(self) -> None:
        self._settings.set(FEDERATION, not self._settings.get(FEDERATION))

    def _toggle_full_screen(self) -> None:
        if self.window.isFullScreen():
            self.window.showNormal()
        else:
            self.window.showFullScreen()

    def _group(self, setting: Setting[str], **names: str) -> QActionGroup:
        group = QActionGroup(self)
        for choice, name in names.items():
            action = group.addAction(name)
            action.setCheckable(True)
            self._choices[action] = setting, choice
        group.triggered.connect(self._choose)
        return group

    def _choose(self, action: QAction) -> None:
        self._settings.set(*self._choices[action])

    def _refresh(self) -> None:
        self._sounds.muted = is_muted = self._settings.get(MUTED)
        self.mute.setChecked(is_muted)
        self.notation.setChecked(self._settings.get(FEDERATION))
        self.mute.setIcon(icon("mute" if is_muted else "sound"))
        for action, (setting, choice) in self._choices.items():
            action.setChecked(choice == self._settings.get(setting))
