"""The guide and the About box."""

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow

from dama_engine import __version__
from dama_qt.base.licences import notices_folder
from dama_qt.board.app_icon import app_icon
from dama_qt.pages.feature import Feature
from dama_qt.pages.requests import OpenLesson, Send
from dama_qt.ui.bidi import isolated
from dama_qt.ui.commands import CommandGroup, Menu, command
from dama_qt.ui.presentation import Presentation
from dama_qt.ui.widgets import message_box, open_dialog


class Guide(Feature):
    def __init__(self, presentation: Presentation, send: Send) -> None:
        super().__init__()
        self._presentation, self._send = presentation, send

    def make_commands(self, window: QMainWindow) -> list[CommandGroup]:
        key = QKeySequence.StandardKey.HelpContents
        guide = command(window, self.tr("&Guide to Dama"), lambda: self._show_guide(window), key, icon_name="book")
        about = command(window, self.tr("&About Dama"), lambda: self._show_about(window))
        about.setMenuRole(QAction.MenuRole.AboutRole)
        return [CommandGroup(Menu.HELP, [guide], order=10), CommandGroup(Menu.HELP, [about], order=90)]

    def _show_guide(self, window: QMainWindow) -> None:
        from dama_qt.features.guide.dialog import GuideDialog

        dialog = GuideDialog(self._presentation.appearance.theme, window)
        dialog.lesson_asked.connect(self._open_lesson)
        open_dialog(dialog)

    def _open_lesson(self, key: str) -> None:
        self._send(OpenLesson(key))

    def _show_about(self, window: QMainWindow) -> None:
        details = [self.tr("Turkish draughts. Built with Qt for Python, which is used under the LGPL.")]
        if folder := notices_folder():
            details.append(self.tr("The licences of its parts are in {folder}").format(folder=isolated(str(folder))))
        box = message_box(window, self.tr("Dama {version}").format(version=__version__), "\n\n".join(details))
        box.setIconPixmap(app_icon().pixmap(64))
        open_dialog(box)
