"""The box in which moves are typed. Until Escape, letter keys type here and run no command."""

import unicodedata

from PySide6.QtCore import QEvent, QObject, QRect, Qt
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from dama_engine import MoveError
from dama_qt.board import BoardView
from dama_qt.board.cursor import bottom_rail
from dama_qt.ui.announcements import announce
from dama_qt.ui.widgets import Label
from dama_qt.ui.wording import error_text
from dama_qt.ui.zoom import text_scale

# What the keys A to H and X give on an Arabic keyboard. B gives the letters of G and H, or their ligature.
_ARABIC_KEYS = str.maketrans("شﻻؤيثبلاء", "abcdefghx")
_ENTERS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_BRIEF_FOCUS_LOSSES = (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)
_LONGEST = 200


def latin(text: str) -> str:
    """The text as the same keys would have typed it on a Latin keyboard."""
    letters = text.translate(_ARABIC_KEYS)
    if letters != text:
        letters = letters.replace("gh", "b")
    return "".join(str(unicodedata.decimal(each, each)) for each in letters)


class MoveEdit(QLineEdit):
    """Takes Latin letters, left to right, from any keyboard."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setInputMethodHints(Qt.InputMethodHint.ImhPreferLatin | Qt.InputMethodHint.ImhNoPredictiveText)
        self.setMaxLength(_LONGEST)
        self.textEdited.connect(self._keep_latin)

    def _keep_latin(self, text: str) -> None:
        if (converted := latin(text)) != text:
            place = len(latin(text[: self.cursorPosition()]))
            self.setText(converted)
            self.setCursorPosition(place)


class MoveBox(MoveEdit):
    """Lies on the frame of a board, and stays from move to move."""

    def __init__(self, page: QWidget, board: BoardView) -> None:
        super().__init__(page)
        self._board = board
        self.error = Label(wrap=True, centred=True)
        self.error.setParent(page)
        self.error.setProperty("objection", True)
        self.error.hide()
        self.setObjectName("moveBox")
        self.setAccessibleName(self.tr("Type a move"))
        self.setPlaceholderText(self.tr("Type a move, such as e3e4, and press Enter. Esc closes."))
        self.textEdited.connect(self.error.hide)
        board.installEventFilter(self)
        self.hide()

    def open(self) -> None:
        self._place()
        self.show()
        self.raise_()
        self.setFocus()

    def dismiss(self) -> None:
        if self.hasFocus():
            self._board.setFocus()
        self.hide()
        self.clear()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            if event.key() == Qt.Key.Key_Escape or (event.key() in _ENTERS and self.text()):
                event.accept()
                return True
            is_command = event.modifiers() & Qt.KeyboardModifier.ControlModifier and event.key() != Qt.Key.Key_V
            if not self.text() and (is_command or not event.text()):
                return True  # with nothing to edit, Undo and the arrows are the game's
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif event.key() in _ENTERS:
            self._submit()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in _BRIEF_FOCUS_LOSSES:
            self.dismiss()

    def hideEvent(self, _event: QHideEvent) -> None:
        self.error.hide()

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move):
            self._place()
        return False

    def _submit(self) -> None:
        board = self._board
        if not self.text().strip():
            return
        board.finish_animation()
        if not board.takes_input:
            self._show_error(self.tr("No move can be played just now."))
            return
        try:
            move = board.position.parse_move(self.text())
        except MoveError as error:
            self._show_error(self.tr("Not played: {cause}.").format(cause=error_text(error)))
            return
        if board.enter(move):
            self.clear()
            self.error.hide()
        else:
            self._show_error(self.tr("That move cannot be played here."))

    def _show_error(self, text: str) -> None:
        self.selectAll()
        self.error.setText(text)
        self._place()
        self.error.show()
        self.error.raise_()
        announce(self, text, interrupts=True)

    def _place(self) -> None:
        rail = bottom_rail(self._board).translated(self._board.pos())
        font = self.font()
        font.setPixelSize(max(round(13 * text_scale()), rail.height() * 2 // 5))
        self.setFont(font)
        self.error.setFont(font)
        box = QRect(0, 0, rail.width() * 9 // 10, max(rail.height(), self.sizeHint().height()))
        box.moveCenter(rail.center())
        self.setGeometry(box)
        height = self.error.heightForWidth(box.width())
        self.error.setGeometry(box.x(), box.y() - height - 4, box.width(), height)
