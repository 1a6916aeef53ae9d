"""The chat beside the board. All of it is plain text."""

from PySide6.QtCore import QCoreApplication, QEvent, QSize, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent, QTextCursor
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QStyle, QWidget

from dama_engine.online import MAX_CHAT
from dama_qt.features.online.chat_log import KEPT_LINES, MUTED
from dama_qt.features.online.connection import Connection
from dama_qt.ui.layouts import column, row
from dama_qt.ui.widgets import push_button

_CLAIMED = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape)


class _Entry(QLineEdit):
    """Claims Enter and Escape, which would otherwise answer an open question."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() in _CLAIMED and event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        return super().event(event)


class _Log(QPlainTextEdit):
    def resizeEvent(self, event: QResizeEvent) -> None:
        bar = self.verticalScrollBar()
        was_at_end = bar.value() == bar.maximum()
        super().resizeEvent(event)
        if was_at_end:
            self.show_newest()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.show_newest()

    def show_newest(self) -> None:
        self.moveCursor(QTextCursor.MoveOperation.End)
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def sizeHint(self) -> QSize:
        return QSize(0, 4 * self.fontMetrics().lineSpacing())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 2 * self.fontMetrics().lineSpacing())


class Chat(QWidget):
    def __init__(self, connection: Connection) -> None:
        super().__init__()
        self._connection, self._settings = connection, connection.settings
        self.log = _Log(readOnly=True, maximumBlockCount=KEPT_LINES)
        self.log.setAccessibleName(self.tr("Chat"))
        option = self.log.document().defaultTextOption()  # plain text is not mirrored by itself
        option.setAlignment(QStyle.visualAlignment(self.layoutDirection(), Qt.AlignmentFlag.AlignLeading))
        self.log.document().setDefaultTextOption(option)
        self.log.setPlainText("\n".join(connection.chat.lines))
        self.log.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.log.setStyleSheet("QPlainTextEdit { border: none; background: transparent; padding: 0; }")
        self.entry = _Entry(connection.chat.draft, maxLength=MAX_CHAT)
        self.entry.setAccessibleName(self.tr("Message"))
        self.entry.textChanged.connect(connection.chat.set_draft)
        self.entry.returnPressed.connect(self._send)
        self.mute = push_button(self.tr("Mute chat"))
        self.mute.setToolTip(self.tr("Show no messages from your friend"))
        self.mute.setCheckable(True)
        self.mute.setChecked(self._settings.get(MUTED))
        self.mute.toggled.connect(self._set_muted)
        column(self.log, row(self.entry, self.mute, spacing=4), on=self, margins=(0, 0, 0, 2), spacing=4)
        self.setFocusProxy(self.entry)
        connection.chat.added.connect(self._append)
        connection.changed.connect(self._refresh)
        self._refresh()

    def _send(self) -> None:
        if self._connection.say(self.entry.text()):  # otherwise it stays in the box, for another try
            self.entry.clear()

    def _append(self, line: str) -> None:
        self.log.appendPlainText(line)
        self.log.show_newest()

    def _set_muted(self, is_muted: bool) -> None:
        self._settings.set(MUTED, is_muted)
        self._refresh()

    def _refresh(self) -> None:
        is_muted = self.mute.isChecked()
        can_write = self._connection.peer is not None and not is_muted
        if self.entry.hasFocus() and not can_write:
            # Escape gives the focus to the board. It would otherwise pass to Mute, which the next space would press.
            QCoreApplication.sendEvent(self, QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Escape, Qt.KeyboardModifier(0)))
        self.entry.setEnabled(can_write)
        self.entry.setPlaceholderText(self.tr("The chat is muted") if is_muted else self.tr("Write to your friend"))
