"""The chat beside the board. All of it is plain text."""

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QPlainTextEdit, QWidget

from dama_engine._online.messages import MAX_CHAT
from dama_qt.storage.settings import Setting
from dama_qt.widgets import push_button
from dama_qt.wording import person_name
from dama_qt.workspace import Workspace

MUTED = Setting("online.chat_muted", False)
_KEPT_LINES = 200
_CLAIMED = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape)


class _Entry(QLineEdit):
    """Claims Enter and Escape, which would otherwise answer an open question."""

    left = Signal()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() in _CLAIMED and event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        else:
            super().keyPressEvent(event)


class _Log(QPlainTextEdit):
    def sizeHint(self) -> QSize:
        return QSize(0, 4 * self.fontMetrics().lineSpacing())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 2 * self.fontMetrics().lineSpacing())


class Chat(QWidget):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self._connection, self._session, self._settings = workspace.online, workspace.session, workspace.settings
        self.log = _Log(readOnly=True, maximumBlockCount=_KEPT_LINES)
        self.log.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.log.setAccessibleName(self.tr("Chat"))
        self.entry = _Entry(maxLength=MAX_CHAT)
        self.entry.setAccessibleName(self.tr("Message"))
        self.entry.returnPressed.connect(self._send)
        self.mute = push_button(self.tr("Mute"))
        self.mute.setToolTip(self.tr("Show no messages from your friend"))
        self.mute.setCheckable(True)
        self.mute.setChecked(self._settings.get(MUTED))
        self.mute.toggled.connect(self._set_muted)
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addWidget(self.log, 0, 0, 1, 2)
        layout.addWidget(self.entry, 1, 0)
        layout.addWidget(self.mute, 1, 1)
        self._connection.said.connect(self._show_said)
        self._connection.noticed.connect(self._show_notice)
        self._connection.changed.connect(self._refresh)
        self._refresh()

    def _send(self) -> None:
        if line := self._connection.say(self.entry.text()):  # otherwise it stays in the box, for another try
            self._append(self.tr("You: {message}").format(message=line))
            self.entry.clear()

    def _show_said(self, text: str) -> None:
        if (friend := self._session.remote) and not self.mute.isChecked():
            name = person_name(self._session.setup.seats, friend.side)
            self._append(self.tr("{name}: {message}").format(name=name, message=text))

    def _show_notice(self, text: str) -> None:
        self._append(self.tr("The server says: {notice}").format(notice=text))

    def _append(self, line: str) -> None:
        self.log.appendPlainText(line)
        self.log.verticalScrollBar().setValue(self.log.verticalScrollBar().maximum())

    def _set_muted(self, is_muted: bool) -> None:
        self._settings.set(MUTED, is_muted)
        self._refresh()

    def _refresh(self) -> None:
        is_muted = self.mute.isChecked()
        self.setVisible(self._connection.is_open)
        self.log.setVisible(not is_muted)
        self.entry.setEnabled(not is_muted)
        self.entry.setPlaceholderText(self.tr("The chat is muted") if is_muted else self.tr("Write to your friend"))
        if not self._connection.is_open:
            self.log.clear()
