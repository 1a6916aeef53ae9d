"""The comment and the verdict on the current move."""

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QSizePolicy, QTextEdit, QToolButton, QWidget

from dama_engine.pdn import Node
from dama_qt.features.analysis.study.study import Study
from dama_qt.pages.notation import GLYPHS, VERDICTS
from dama_qt.ui.bidi import isolated


class CommentBox(QTextEdit):
    """What is typed is in the record at once. The box for a comment before the move shows only where there is one."""

    left = Signal()  # Escape: the keys are wanted for the board again

    def __init__(self, study: Study, parent: QWidget, *, is_before: bool = False) -> None:
        super().__init__(parent, tabChangesFocus=True, acceptRichText=False)  # a plain edit aligns Arabic left
        self._is_before = is_before
        self._study = study
        self._shown: tuple[Node, str] | None = None
        self.setAccessibleName(self.tr("Comment before this move") if is_before else self.tr("Comment"))
        self.setToolTip(self.accessibleName() if is_before else "")
        self.setAcceptDrops(False)
        self._fit_lines()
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

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit_lines()

    def _fit_lines(self) -> None:
        self.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 24)

    def _store(self) -> None:
        self._shown = self._study.current, self.toPlainText().strip()
        self._study.set_comment(self.toPlainText(), is_before=self._is_before)

    def _refresh(self) -> None:
        node = self._study.current
        self.setEnabled(self._study.is_allowed)
        if self._is_before:
            comment, placeholder = node.comment_before, self.accessibleName()
        else:
            comment = node.comment
            placeholder = self.tr("Comment on this move") if node.parent else self.tr("Comment on the game")
        self.setPlaceholderText(placeholder)
        if self._shown != (node, comment):
            self._shown = node, comment
            if self._is_before:
                self._show_if(bool(comment))
            with QSignalBlocker(self):
                self.setPlainText(comment)

    def _show_if(self, is_wanted: bool) -> None:
        if not is_wanted and self.hasFocus():
            self.left.emit()  # or the keys would go on to the next box
        self.setVisible(is_wanted)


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
            button.setText(isolated(GLYPHS[glyph]))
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
