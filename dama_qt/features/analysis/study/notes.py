"""The comment and the verdict on the current move."""

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent
from PySide6.QtWidgets import QButtonGroup, QSizePolicy, QToolButton, QWidget

from dama_engine.pdn import Node
from dama_qt.document.document import Document
from dama_qt.features.analysis.study.edits import set_comment
from dama_qt.features.analysis.text_box import TextBox
from dama_qt.pages.notation import GLYPHS, VERDICTS
from dama_qt.ui.bidi import isolated
from dama_qt.ui.layouts import row

_TYPING_MS = 500  # every edit is written to disk, so keys are gathered for this long


class CommentBox(TextBox):
    """The box for a comment before the move shows only where there is one."""

    def __init__(self, *, is_before: bool = False) -> None:
        super().__init__("")
        self._is_before = is_before
        self._place: tuple[Document, Node] | None = None
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self._typing.timeout.connect(self._store)
        self.setAccessibleName(self.tr("Comment before this move") if is_before else self.tr("Comment"))
        self.setToolTip(self.accessibleName() if is_before else "")
        self.setFixedHeight(self.height_of(2))
        self.textChanged.connect(self._note_typing)

    def show_comment(self, document: Document) -> None:
        node = document.current
        if self._place == (document, node) and self._typing.isActive():
            return
        self._end_typing()
        if self._is_before:
            comment, placeholder = node.comment_before, self.accessibleName()
        else:
            comment = node.comment
            placeholder = self.tr("Comment on this move") if node.parent else self.tr("Comment on the game")
        self.setPlaceholderText(placeholder)
        if self._place != (document, node) or comment != self.toPlainText().strip():
            self._place = document, node
            self.show_text(comment)
            if self._is_before:
                if not comment and self.hasFocus():
                    self.escaped.emit()  # or the keys would go on to the next box
                self.setVisible(bool(comment))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.setFixedHeight(self.height_of(2))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._end_typing()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._end_typing()

    def _note_typing(self) -> None:
        if self._place and not self._typing.isActive():
            self._place[0].about_to_save.connect(self._end_typing)
            self._typing.start()

    def _end_typing(self) -> None:
        if self._typing.isActive():
            self._store()

    def _store(self) -> None:
        assert self._place
        self._typing.stop()
        self._place[0].about_to_save.disconnect(self._end_typing)
        set_comment(*self._place, self.toPlainText().strip(), is_before=self._is_before)


class Verdicts(QWidget):
    chosen = Signal(int)  # the glyph

    def __init__(self) -> None:
        super().__init__()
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
        for glyph, meaning in zip(VERDICTS, meanings, strict=True):
            button = QToolButton()
            button.setText(isolated(GLYPHS[glyph]))
            button.setToolTip(meaning)
            button.setAccessibleName(meaning)
            button.setCheckable(True)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
            self._buttons.addButton(button, glyph)
        row(*((button, 1) for button in self._buttons.buttons()), on=self, spacing=2)
        self._buttons.idClicked.connect(self.chosen)

    def show_node(self, node: Node) -> None:
        self.setEnabled(node.parent is not None)
        for glyph in VERDICTS:
            self._buttons.button(glyph).setChecked(glyph in node.glyphs)
