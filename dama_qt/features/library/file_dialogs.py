"""Asking for game files. Every dialog starts in the folder that was chosen last."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from dama_qt.base.settings import Setting, Settings
from dama_qt.ui.file_dialogs import FileDialog

FOLDER = Setting("files.folder", "")


def ask_to_open(window: QWidget, settings: Settings, take: Callable[[Path], None]) -> None:
    _dialog(window, settings, QCoreApplication.translate("Files", "Open a Game")).ask_for_one(take)


def ask_to_import(window: QWidget, settings: Settings, take: Callable[[list[Path]], None]) -> None:
    _dialog(window, settings, QCoreApplication.translate("Files", "Import Games")).ask_for_several(take)


def ask_to_save(window: QWidget, settings: Settings, title: str, name: str, take: Callable[[Path], None]) -> None:
    pdn = QCoreApplication.translate("Files", "Draughts games (*.pdn)")
    _dialog(window, settings, title, pdn).ask_to_save(name, "pdn", take)


def _dialog(window: QWidget, settings: Settings, title: str, kind: str = "") -> FileDialog:
    readable = QCoreApplication.translate("Files", "Games and score sheets") + " (*.pdn *.pgn *.txt *.csv *.tsv)"
    kinds = [kind or readable, QCoreApplication.translate("Files", "All files (*)")]
    dialog = FileDialog(window, title, kinds, settings.get(FOLDER))
    dialog.filesSelected.connect(lambda names: settings.set(FOLDER, str(Path(names[0]).absolute().parent)))
    return dialog
