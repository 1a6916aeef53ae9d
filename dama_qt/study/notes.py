"""The comment and the verdict on the current move."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QPlainTextEdit, QSizePolicy, QToolButton, QWidget

from dama_engine._record import Node
from dama_qt.play.notation import GLYPHS, VERDICTS
from dama_qt.study.study import Study


class CommentBox(QPlainTextEdit):
    """What is typed is in the record at once."""

    left = Signal()  # Escape: the keys are wanted for the board again

    def __init__(self, study: Study) -> None:
        super().__init__(tabChangesFocus=True)
        self._study = study
        self._shown: tuple[Node, str] | None = None
        self.setAccessibleName(self.tr("Comment"))
        self.setAcceptDrops(False)
        self.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 22)
        self.textChanged.connect(self._store)
        study.changed.connect(self._refresh)
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._study.end_typing()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._study.end_typing()

    def _store(self) -> None:
        self._shown = self._study.current, self.toPlainText().strip()
        self._study.set_comment(self.toPlainText())

    def _refresh(self) -> None:
        node = self._study.current
        self.setEnabled(self._study.is_allowed)
        self.setPlaceholderText(self.tr("Comment on this move") if node.parent else self.tr("Comment on the game"))
        if self._shown != (node, node.comment):
            self._shown = node, node.comment
            with QSignalBlocker(self):
                self.setPlainText(node.comment)


class Verdicts(QWidget):
    def __init__(self, study: Study) -> None:
        super().__init__()
        self._study = study
        self._buttons = QButtonGroup(self)
        self._buttons.setExclusive(False)
        meanings = (
            self.tr("Brilliant move"),
            self.tr("Good move"),
            self.tr("Interesting move"),
            self.tr("Doubtful move"),
            self.tr("Mistake"),
            self.tr("Blunder"),
        )
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        for glyph, meaning in zip(VERDICTS, meanings, strict=True):
            button = QToolButton()
            button.setText(GLYPHS[glyph])
            button.setToolTip(meaning)
            button.setAccessibleName(meaning)
            button.setCheckable(True)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
            self._buttons.addButton(button, glyph)
            layout.addWidget(button, 1)
        self._buttons.idClicked.connect(study.toggle_verdict)
        study.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        node = self._study.current
        self.setEnabled(self._study.is_allowed and node.parent is not None)
        for glyph in VERDICTS:
            self._buttons.button(glyph).setChecked(glyph in node.glyphs)
