"""The chat beside the board. All of it is plain text."""

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent, QTextCursor
from PySide6.QtWidgets import QGridLayout, QLineEdit, QPlainTextEdit, QStyle, QWidget

from dama_engine.online.messages import MAX_CHAT
from dama_qt.app.workspace import Workspace
from dama_qt.base.settings import Setting
from dama_qt.features.online.connection import KEPT_LINES
from dama_qt.ui.bidi import isolated_name
from dama_qt.ui.widgets import push_button
from dama_qt.ui.wording import person_name

MUTED = Setting("online.chat_muted", False)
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
    """Keeps its lines while the match is on the board, through drops and rematches."""

    heard = Signal(str)  # a line that is not the player's own
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._transcript = workspace.online.transcript
        self._notices: list[str] = []  # they come before the match that they belong to
        self._connection, self._session, self._settings = workspace.online, workspace.session, workspace.settings
        self.log = _Log(readOnly=True, maximumBlockCount=KEPT_LINES)
        option = self.log.document().defaultTextOption()  # plain text is not mirrored by itself
        option.setAlignment(QStyle.visualAlignment(self.layoutDirection(), Qt.AlignmentFlag.AlignLeading))
        self.log.document().setDefaultTextOption(option)
        self.log.setPlainText("\n".join(self._transcript.lines))
        self.log.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.log.setStyleSheet("QPlainTextEdit { border: none; background: transparent; padding: 0; }")
        self.log.setAccessibleName(self.tr("Chat"))
        self.entry = _Entry(maxLength=MAX_CHAT)
        self.entry.setAccessibleName(self.tr("Message"))
        self.entry.returnPressed.connect(self._send)
        self.mute = push_button(self.tr("Mute chat"))
        self.mute.setToolTip(self.tr("Show no messages from your friend"))
        self.mute.setCheckable(True)
        self.mute.setChecked(self._settings.get(MUTED))
        self.mute.toggled.connect(self._set_muted)
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 2)
        layout.setSpacing(4)
        layout.addWidget(self.log, 0, 0, 1, 2)
        layout.addWidget(self.entry, 1, 0)
        layout.addWidget(self.mute, 1, 1)
        self._connection.said.connect(self._show_said)
        self._connection.noticed.connect(self._show_notice)
        self._connection.changed.connect(self._refresh)
        self._session.started.connect(self._refresh)
        self._refresh()

    @property
    def is_wanted(self) -> bool:
        return self._transcript.match is not None and (self._connection.is_open or bool(self._transcript.lines))

    def _send(self) -> None:
        if line := self._connection.say(self.entry.text()):  # otherwise it stays in the box, for another try
            self._append(self.tr("You: {message}").format(message=isolated_name(line)))
            self.entry.clear()

    def _show_said(self, text: str) -> None:
        if (friend := self._session.remote) and not self.mute.isChecked():
            name = person_name(self._session.setup.seats, friend.side)
            self._hear(self.tr("{name}: {message}").format(name=name, message=isolated_name(text)))

    def _show_notice(self, text: str) -> None:
        self._hear(line := self.tr("The server says: {notice}").format(notice=isolated_name(text)))
        self._notices = [line]

    def _hear(self, line: str) -> None:
        self._append(line)
        self.heard.emit(line)

    def _append(self, line: str) -> None:
        self._transcript.lines.append(line)
        self.log.appendPlainText(line)
        self.log.show_newest()

    def _set_muted(self, is_muted: bool) -> None:
        self._settings.set(MUTED, is_muted)
        self._refresh()

    def _refresh(self) -> None:
        is_muted = self.mute.isChecked()
        match = self._session.remote.snapshot.match if self._session.remote else None
        if match != self._transcript.match:
            self._transcript.match = match
            self._transcript.lines.clear()
            self.log.clear()
            self.changed.emit()  # nothing is unread now
            for line in self._notices if match else ():
                self._hear(line)
        if self._connection.is_open:
            self._notices.clear()
        can_write = self._connection.is_open and not is_muted
        if self.entry.hasFocus() and not can_write:
            self.entry.left.emit()  # or the focus would pass to Mute, and the next space would press it
        self.entry.setEnabled(can_write)
        self.entry.setPlaceholderText(self.tr("The chat is muted") if is_muted else self.tr("Write to your friend"))
        self.changed.emit()
