"""The moves and the chat, which share one card."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QTabBar, QVBoxLayout, QWidget

from dama_qt.features.online.chat import Chat
from dama_qt.ui.widgets import Card, ElidedLabel

_MOVES, _CHAT = range(2)


class RecordTabs(Card):
    """The tabs show only with a chat. While the moves are in front, the newest unread line stands beside the tabs."""

    def __init__(self, moves: QWidget, chat: Chat) -> None:
        super().__init__()
        self._chat, self._unread = chat, 0
        self.tabs = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.setStyleSheet("QTabBar::tab { padding: 4px 10px; }")
        self.tabs.addTab(self.tr("Moves"))
        self.tabs.addTab("")
        self.newest = ElidedLabel(heading=1)
        self._head, self._moves = QWidget(), QWidget()
        head = QHBoxLayout(self._head)
        head.setContentsMargins(0, 0, 4, 2)
        head.addWidget(self.tabs)
        head.addWidget(self.newest, 1)
        self._with_moves = QVBoxLayout(self._moves)
        self._with_moves.setContentsMargins(0, 0, 0, 0)
        self._with_moves.setSpacing(2)
        self._with_moves.addWidget(moves, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(6, 6, 6, 4)
        layout.setSpacing(2)
        for part in self._head, self._moves, chat:
            layout.addWidget(part, int(part is not self._head))
        self.tabs.currentChanged.connect(self._turn)
        chat.heard.connect(self._note)
        chat.changed.connect(self._refresh)
        self._refresh()

    def add_under_moves(self, row: QWidget) -> None:
        self._with_moves.addWidget(row)

    def _turn(self) -> None:
        self._refresh()
        if self._chat.isVisible() and not self.tabs.hasFocus():
            self._chat.entry.setFocus()

    def _note(self, line: str) -> None:
        self._unread += 1
        self.newest.setText(line)
        self._refresh()

    def _refresh(self) -> None:
        if not self._chat.is_wanted:
            self.tabs.setCurrentIndex(_MOVES)
        is_chatting = self.tabs.currentIndex() == _CHAT
        if is_chatting or self._chat.log.document().isEmpty():
            self._unread = 0
            self.newest.clear()
        title = self.tr("Chat ({count})").format(count=self._unread) if self._unread else self.tr("Chat")
        self.tabs.setTabText(_CHAT, title)
        self._head.setVisible(self._chat.is_wanted)
        self._moves.setVisible(not is_chatting)
        self._chat.setVisible(is_chatting)
