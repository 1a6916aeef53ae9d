"""What all controllers share."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow

from dama_qt.ui.icons import icon

Key = QKeySequence.StandardKey


class Controller(QObject):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self.window = window

    def action(
        self, text: str, run: Callable[[], object], *keys: Key | str, icon_name: str = "", short: str = ""
    ) -> QAction:
        """A command. `short` is its label on a button; the tooltip gives the first key."""
        action = QAction(text, self)
        bound = [QKeySequence.keyBindings(key) if isinstance(key, Key) else [QKeySequence(key)] for key in keys]
        # A key listed twice would be ambiguous, and do nothing.
        action.setShortcuts(list({key.toString(): key for group in bound for key in group}.values()))
        if key := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
            action.setToolTip(self.tr("{command} ({key})").format(command=action.toolTip(), key=key))
        if icon_name:
            action.setIcon(icon(icon_name))
        action.setIconText(short)
        action.triggered.connect(run)
        return action
