"""Choosing a deleted collection, or games that were deleted from one, to bring back."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from dama_qt.document.collection_folder import Deleted
from dama_qt.pages.collection_picker import line_list
from dama_qt.ui.bidi import isolated, isolated_name
from dama_qt.ui.layouts import column

_Button = QDialogButtonBox.StandardButton


class DeletedPicker(QDialog):
    picked = Signal(object)  # Deleted

    def __init__(self, deleted: list[Deleted], parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Deleted from Collections"))
        self._deleted = deleted
        self.list = line_list(list(map(self._line, deleted)), self.windowTitle(), self)
        self.list.setMinimumWidth(64 * self.fontMetrics().averageCharWidth())
        self.list.setCurrentRow(0)
        self.list.doubleClicked.connect(self.accept)
        buttons = QDialogButtonBox(_Button.Ok | _Button.Cancel)
        buttons.button(_Button.Ok).setText(self.tr("Bring Back"))
        buttons.button(_Button.Ok).setProperty("primary", True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        column(self.list, buttons, on=self, margins=14)
        self.accepted.connect(self._give_choice)

    def _line(self, deleted: Deleted) -> str:
        what = self.tr("The collection “{name}”") if deleted.is_whole else self.tr("Games from “{name}”")
        return f"{what.format(name=isolated_name(deleted.name))} · {isolated(f'{deleted.time:%d.%m.%Y %H:%M}')}"

    def _give_choice(self) -> None:
        if self._deleted:
            self.picked.emit(self._deleted[max(0, self.list.currentRow())])
