"""A match's chat, which outlasts drops, rematches and the window that shows it."""

from collections import deque

from PySide6.QtCore import QObject, Signal

from dama_qt.base.settings import Setting
from dama_qt.ui.bidi import isolated_name

MUTED = Setting("online.chat_muted", False)
KEPT_LINES = 200


class ChatLog(QObject):
    added = Signal(str)
    received = Signal(str)  # the same, for a line that is not the player's own

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.lines: deque[str] = deque(maxlen=KEPT_LINES)
        self.draft = ""  # typed, and not yet sent
        self._match = ""

    def keep_for(self, match: str) -> None:
        if match != self._match:
            self._match, self.draft = match, ""
            self.lines.clear()

    def set_draft(self, text: str) -> None:
        self.draft = text

    def add_own(self, text: str) -> None:
        self._add(self.tr("You: {message}").format(message=isolated_name(text)))

    def add_said(self, name: str, text: str) -> None:
        self.received.emit(self._add(self.tr("{name}: {message}").format(name=name, message=isolated_name(text))))

    def add_notice(self, text: str) -> None:
        self.received.emit(self._add(self.tr("The server says: {notice}").format(notice=isolated_name(text))))

    def _add(self, line: str) -> str:
        self.lines.append(line)
        self.added.emit(line)
        return line
