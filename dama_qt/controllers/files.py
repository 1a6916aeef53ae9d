"""Open, save and quit, and what the player is told when a file fails."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QDir, QStandardPaths, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFileDialog, QMainWindow, QMenu, QMessageBox

from dama_engine import DamaError
from dama_qt.background import Lane
from dama_qt.controllers.controller import Controller, Key
from dama_qt.game_picker import GamePicker
from dama_qt.storage.game_files import Failure, Listing, Loaded, load, load_listed
from dama_qt.storage.settings import Setting
from dama_qt.widgets import message_box, open_dialog
from dama_qt.wording import error_text
from dama_qt.workspace import Workspace

FOLDER = Setting("files.folder", "")


class Files(Controller):
    def __init__(self, workspace: Workspace, window: QMainWindow) -> None:
        super().__init__(window)
        self._document = workspace.document
        self._settings = workspace.settings
        self._opening: Path | None = None
        self._lane = Lane(workspace.workers, self)
        self._lane.answered.connect(self._take)
        self.open_file = self.action(self.tr("&Open…"), self._ask_open, Key.Open, icon_name="open")
        self.save = self.action(self.tr("&Save"), self._save, Key.Save, icon_name="save")
        self.save_as = self.action(self.tr("Save &As…"), self._ask_save, "Ctrl+Shift+S")
        self.quit = self.action(self.tr("&Quit"), window.close, "Ctrl+Q")
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)
        workspace.session.started.connect(self._give_up_reading)
        self._document.changed.connect(self._show_title)
        self._settings.troubled.connect(self._tell_settings_trouble)
        QTimer.singleShot(0, self, self._tell_settings_trouble)
        self._show_title()

    def fill(self, menu: QMenu) -> None:
        menu.addActions([self.open_file, self.save, self.save_as])
        menu.addSeparator()
        menu.addAction(self.quit)

    def open(self, path: Path) -> None:
        """Reads in the background. The game on the board stays until there is one to take its place."""
        self._lane.ask(partial(load, path))
        self._show_reading(path)

    def save_to(self, path: Path) -> bool:
        try:
            self._document.save_to(path)
        except (OSError, DamaError) as error:
            text = self.tr("“{name}” was not saved: {cause}.").format(name=path.name, cause=error_text(error))
            open_dialog(message_box(self.window, text, self.tr("Use Save As to keep the game in another file.")))
            return False
        return True

    def _save(self) -> None:
        if self._document.path:
            self.save_to(self._document.path)
        else:
            self._ask_save()

    def _ask_open(self) -> None:
        dialog = self._file_dialog(self.tr("Open a Game"))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(self._open_chosen)
        open_dialog(dialog)

    def _ask_save(self) -> None:
        dialog = self._file_dialog(self.tr("Save the Game"))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("pdn")
        dialog.selectFile(str(self._document.path or self.tr("game.pdn")))
        dialog.fileSelected.connect(self._save_chosen)
        open_dialog(dialog)

    def _file_dialog(self, title: str) -> QFileDialog:
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        dialog = QFileDialog(self.window, title)
        dialog.setDirectory(next((f for f in (self._settings.get(FOLDER), documents) if f and QDir(f).exists()), "."))
        dialog.setNameFilters([self.tr("Draughts games (*.pdn)"), self.tr("All files (*)")])
        return dialog

    def _open_chosen(self, name: str) -> None:
        self._settings.set(FOLDER, str(Path(name).parent))
        self.open(Path(name))

    def _save_chosen(self, name: str) -> None:
        self._settings.set(FOLDER, str(Path(name).parent))
        self.save_to(Path(name))

    def _take(self, found: Loaded | Listing | Failure) -> None:
        self._show_reading(None)
        if isinstance(found, Failure):
            self._tell_unreadable(found.path, found.error)
        elif isinstance(found, Listing):
            picker = GamePicker(found, self.window)
            picker.picked.connect(self._open_listed)
            open_dialog(picker)
        elif found.game.error is None:
            self._document.open(found)
        elif found.game.record is None or not found.game.record.root.children:
            self._tell_unreadable(found.path, found.game.error)
        else:
            self._offer_part(found, found.game.error)

    def _open_listed(self, listing: Listing, index: int) -> None:
        self._lane.ask(partial(load_listed, listing, index))
        self._show_reading(listing.path)

    def _offer_part(self, loaded: Loaded, error: DamaError) -> None:
        text = self.tr("Part of “{name}” cannot be read: {cause}.")
        box = message_box(self.window, text.format(name=loaded.path.name, cause=error_text(error)))
        box.setStandardButtons(QMessageBox.StandardButton.Cancel)
        box.setDefaultButton(box.addButton(self.tr("Open Up to There"), QMessageBox.ButtonRole.AcceptRole))
        box.accepted.connect(partial(self._document.open, loaded))
        open_dialog(box)

    def _tell_unreadable(self, path: Path, error: OSError | DamaError) -> None:
        text = self.tr("“{name}” cannot be opened: {cause}.").format(name=path.name or path, cause=error_text(error))
        open_dialog(message_box(self.window, text))

    def _tell_settings_trouble(self) -> None:
        if self._settings.trouble and self.window.isVisible():
            open_dialog(message_box(self.window, self._settings.trouble))

    def _give_up_reading(self) -> None:
        self._lane.cancel()
        self._show_reading(None)

    def _show_reading(self, path: Path | None) -> None:
        self._opening = path
        self._show_title()

    def _show_title(self) -> None:
        if self._opening:
            title = self.tr("Opening {name}… – Dama").format(name=self._opening.name)
        elif self._document.path:
            title = self.tr("{name} – Dama").format(name=self._document.path.name + "*" * self._document.is_modified)
        else:
            title = "Dama"
        self.window.setWindowTitle(title)
