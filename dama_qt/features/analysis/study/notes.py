"""The comment and the verdict on the current move."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QSizePolicy, QToolButton, QWidget

from dama_engine.pdn import Node
from dama_qt.features.analysis.text_box import TextBox
from dama_qt.pages.notation import GLYPHS, VERDICTS
from dama_qt.ui.bidi import isolated


class CommentBox(TextBox):
    """The box for a comment before the move shows only where there is one."""

    typed = Signal(str)

    def __init__(self, *, is_before: bool = False) -> None:
        super().__init__("")
        self._is_before = is_before
        self._node: Node | None = None
        self.setAccessibleName(self.tr("Comment before this move") if is_before else self.tr("Comment"))
        self.setToolTip(self.accessibleName() if is_before else "")
        self.setFixedHeight(self.height_of(2))
        self.textChanged.connect(self._tell)

    def show_node(self, node: Node) -> None:
        if self._is_before:
            comment, placeholder = node.comment_before, self.accessibleName()
        else:
            comment = node.comment
            placeholder = self.tr("Comment on this move") if node.parent else self.tr("Comment on the game")
        self.setPlaceholderText(placeholder)
        if node is not self._node or comment != self.toPlainText().strip():
            self._node = node
            self.show_text(comment)
            if self._is_before:
                if not comment and self.hasFocus():
                    self.escaped.emit()  # or the keys would go on to the next box
                self.setVisible(bool(comment))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.setFixedHeight(self.height_of(2))

    def _tell(self) -> None:
        self.typed.emit(self.toPlainText().strip())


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
        self._buttons.idClicked.connect(self.chosen)

    def show_node(self, node: Node) -> None:
        self.setEnabled(node.parent is not None)
        for glyph in VERDICTS:
            self._buttons.button(glyph).setChecked(glyph in node.glyphs)
