"""Asking for game files. Every dialog starts in the folder that was chosen last."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from dama_qt.base.paths import dialog_folder
from dama_qt.base.settings import Setting, Settings
from dama_qt.ui.widgets import open_file_dialog

FOLDER = Setting("files.folder", "")


def ask_to_open(window: QWidget, settings: Settings, take: Callable[[Path], None]) -> None:
    dialog = _dialog(window, settings, lambda paths: take(paths[0]))
    dialog.setWindowTitle(QCoreApplication.translate("Files", "Open a Game"))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    open_file_dialog(dialog)


def ask_to_import(window: QWidget, settings: Settings, take: Callable[[list[Path]], None]) -> None:
    dialog = _dialog(window, settings, take)
    dialog.setWindowTitle(QCoreApplication.translate("Files", "Import Games"))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    open_file_dialog(dialog)


def ask_to_save(window: QWidget, settings: Settings, title: str, name: str, take: Callable[[Path], None]) -> None:
    pdn = QCoreApplication.translate("Files", "Draughts games (*.pdn)")
    dialog = _dialog(window, settings, lambda paths: take(paths[0]), pdn)
    dialog.setWindowTitle(title)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix("pdn")
    dialog.selectFile(name)
    open_file_dialog(dialog)


def _dialog(window: QWidget, settings: Settings, take: Callable[[list[Path]], None], kinds: str = "") -> QFileDialog:
    def take_names(names: list[str]) -> None:
        paths = [Path(name).absolute() for name in names]
        settings.set(FOLDER, str(paths[0].parent))
        take(paths)

    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(window, directory=dialog_folder(settings.get(FOLDER), documents))
    readable = QCoreApplication.translate("Files", "Games and score sheets") + " (*.pdn *.pgn *.txt *.csv *.tsv)"
    dialog.setNameFilters([kinds or readable, QCoreApplication.translate("Files", "All files (*)")])
    dialog.filesSelected.connect(take_names)
    return dialog
