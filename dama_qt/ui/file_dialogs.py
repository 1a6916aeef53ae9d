"""Asking for a file. Each kind is a name filter of Qt's, such as `Games (*.pdn)`."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QSize, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QHeaderView, QTreeView, QWidget

from dama_qt.base.paths import dialog_folder
from dama_qt.ui.widgets import open_dialog

Location = QStandardPaths.StandardLocation


class FileDialog(QFileDialog):
    def __init__(
        self,
        window: QWidget,
        title: str,
        kinds: Sequence[str],
        last_folder: str = "",
        usual: Location = Location.DocumentsLocation,
    ) -> None:
        super().__init__(window, title, dialog_folder(last_folder, QStandardPaths.writableLocation(usual)))
        self.setNameFilters(kinds)

    def ask_to_save(self, name: str, suffix: str, take: Callable[[Path], None]) -> None:
        """The suffix is added to a name that is typed without one."""
        self.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        self.setDefaultSuffix(suffix)
        self.selectFile(name)
        self._ask(lambda paths: take(paths[0]))

    def ask_for_one(self, take: Callable[[Path], None]) -> None:
        self.setFileMode(QFileDialog.FileMode.ExistingFile)
        self._ask(lambda paths: take(paths[0]))

    def ask_for_several(self, take: Callable[[list[Path]], None]) -> None:
        self.setFileMode(QFileDialog.FileMode.ExistingFiles)
        self._ask(take)

    def _ask(self, take: Callable[[list[Path]], None]) -> None:
        self.filesSelected.connect(lambda names: take([Path(name).absolute() for name in names]))
        open_dialog(self)
        if view := self.findChild(QTreeView, "treeView"):  # only in Qt's own dialog, whose columns are too narrow
            header = view.header()
            header.setStretchLastSection(False)
            header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
            header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
            self.resize(self.size().expandedTo(QSize(820, 480)))
