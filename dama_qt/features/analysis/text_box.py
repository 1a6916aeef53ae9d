"""A text box whose text belongs to a document."""

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QTextEdit


class TextBox(QTextEdit):  # a plain text edit would align Arabic to the left
    """It leaves Undo and Redo to the page, so that typing shares the history of all other edits."""

    escaped = Signal()

    def __init__(self, name: str) -> None:
        super().__init__(tabChangesFocus=True, acceptRichText=False, undoRedoEnabled=False)
        self.setAccessibleName(name)
        self.setAcceptDrops(False)

    def show_text(self, text: str) -> None:
        with QSignalBlocker(self):
            self.setPlainText(text)

    def height_of(self, lines: int) -> int:
        return lines * self.fontMetrics().lineSpacing() + 24

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            is_history = event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)
            if event.type() == QEvent.Type.ShortcutOverride and is_history:
                return False
            if event.key() == Qt.Key.Key_Escape:
                event.accept()
                if event.type() == QEvent.Type.KeyPress:
                    self.escaped.emit()
                return True
        return super().event(event)
