"""Long work during which nothing may be played."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QProgressBar, QWidget

from dama_qt.base.jobs import Steps, Task, Workers
from dama_qt.ui.layouts import column
from dama_qt.ui.widgets import Label


class WorkDialog(QDialog):
    def __init__(
        self, text: str, workers: Workers, steps: Steps[Any], done: Callable[[Any], None], parent: QWidget
    ) -> None:
        """`done` is given the result once the dialog has closed, unless the player cancels."""
        super().__init__(parent)
        self._done = done
        self.setWindowTitle(self.tr("Dama", "the app's name"))
        self._bar = QProgressBar(maximum=1000, textVisible=False)
        self._bar.setFixedHeight(6)
        self._bar.setMinimumWidth(300)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.rejected.connect(self.reject)
        column(Label(text), self._bar, buttons, on=self, margins=16, spacing=12)
        task = Task(workers, self)
        task.advanced.connect(self._show_share)
        task.finished.connect(self._finish)
        self.rejected.connect(task.cancel)
        task.start(steps)

    def _show_share(self, share: float) -> None:
        self._bar.setValue(round(share * self._bar.maximum()))

    def _finish(self, result: object) -> None:
        self.accept()
        self._done(result)
