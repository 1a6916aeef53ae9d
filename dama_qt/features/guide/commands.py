"""The guide and the About box."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QMenu

from dama_engine import __version__
from dama_qt.app.controller import Controller, Key
from dama_qt.app.workspace import Workspace
from dama_qt.base.licences import notices_folder
from dama_qt.ui.bidi import isolated
from dama_qt.ui.icons import app_icon
from dama_qt.ui.widgets import message_box, open_dialog


class Help(Controller):
    lesson_asked = Signal(str)  # its key

    def __init__(self, workspace: Workspace, window: QMainWindow) -> None:
        super().__init__(window)
        self._appearance = workspace.appearance
        self.guide = self.action(self.tr("&Guide to Dama"), self._show_guide, Key.HelpContents, icon_name="book")
        self.about = self.action(self.tr("&About Dama"), self._show_about)
        self.about.setMenuRole(QAction.MenuRole.AboutRole)

    def fill(self, menu: QMenu, keys: QAction) -> None:
        menu.addActions([self.guide, keys, self.about])

    def _show_guide(self) -> None:
        from dama_qt.features.guide import GuideDialog  # late, to keep it out of the start

        dialog = GuideDialog(self._appearance.theme, self.window)
        dialog.lesson_asked.connect(self.lesson_asked)
        open_dialog(dialog)

    def _show_about(self) -> None:
        details = [self.tr("Turkish draughts. Built with Qt for Python, which is used under the LGPL.")]
        if folder := notices_folder():
            details.append(self.tr("The licences of its parts are in {folder}").format(folder=isolated(str(folder))))
        box = message_box(self.window, self.tr("Dama {version}").format(version=__version__), "\n\n".join(details))
        box.setIconPixmap(app_icon().pixmap(64))
        open_dialog(box)
