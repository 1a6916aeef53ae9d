"""The commands of the window itself."""

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu

from dama_qt.app.menus import Menus
from dama_qt.app.page_bar import PageStack
from dama_qt.base.settings import Settings
from dama_qt.ui.appearance import MUTED
from dama_qt.ui.commands import CommandGroup, Menu, command
from dama_qt.ui.touch import let_fingers_scroll
from dama_qt.ui.widgets import open_dialog

_Key, _CTRL = Qt.Key, Qt.Modifier.CTRL


class WindowCommands(QObject):
    def __init__(self, settings: Settings, window: QMainWindow, pages: PageStack, menus: Menus) -> None:
        super().__init__(window)
        self._settings, self._window, self._pages, self._menus = settings, window, pages, menus
        quit_app = command(self, self.tr("&Quit"), window.close, _CTRL | _Key.Key_Q)
        quit_app.setMenuRole(QAction.MenuRole.QuitRole)
        self._mute = command(self, self.tr("&Mute the Sounds"), self._toggle_mute, _Key.Key_M)
        self._mute.setCheckable(True)
        full_screen = command(
            self, self.tr("F&ull Screen"), self._toggle_full_screen, QKeySequence.StandardKey.FullScreen, _Key.Key_F11
        )
        keys = command(
            self, self.tr("List of &Keys"), self._list_keys, _Key.Key_F3, _CTRL | _Key.Key_Slash, _Key.Key_Question
        )
        go_to = QMenu(self.tr("&Go To"), window)
        go_to.addActions(list(pages.actions_by_feature.values()))
        self.groups = [
            CommandGroup(Menu.FILE, [quit_app], order=100),
            CommandGroup(Menu.VIEW, [go_to.menuAction()], order=0),
            CommandGroup(Menu.VIEW, [self._mute, full_screen], order=60),
            CommandGroup(Menu.HELP, [keys], order=60),
        ]
        settings.changed.connect(self._show_mute)
        self._show_mute()
        self._after_focus = QTimer(self, singleShot=True, interval=0)  # a page builds its lists as it is first shown
        self._after_focus.timeout.connect(self._let_fingers_scroll)
        self._after_focus.start()
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._note_focus)

    def _toggle_mute(self) -> None:
        self._settings.set(MUTED, not self._settings.get(MUTED))

    def _show_mute(self) -> None:
        self._mute.setChecked(self._settings.get(MUTED))

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _list_keys(self) -> None:
        from dama_qt.app.key_list import KeyList

        open_dialog(KeyList(self._window, self._pages, self._menus))

    def _note_focus(self) -> None:
        self._after_focus.start()

    def _let_fingers_scroll(self) -> None:
        let_fingers_scroll(QApplication.activeWindow() or self._window)
