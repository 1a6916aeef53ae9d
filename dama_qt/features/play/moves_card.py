"""The moves and the opponent's chat, which share one card."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QTabBar, QWidget

from dama_qt.ui.layouts import column, row, widget_of
from dama_qt.ui.widgets import Card, ElidedLabel, tool_row

_MOVES, _CHAT = range(2)


class MovesCard(Card):
    """The tabs show only with a chat. While the moves are in front, the newest unread line stands beside the tabs."""

    def __init__(self, moves: QWidget) -> None:
        super().__init__()
        self.chat: QWidget | None = None
        self._head: QWidget | None = None  # built with the first chat
        self._unread = 0
        self._column = column((moves, 1), on=self, margins=(6, 6, 6, 4), spacing=2)
        self._moves, self._steps, self._has_steps = moves, QWidget(), True
        self._column.addWidget(self._steps)

    def add_steps(self, actions: list[QAction]) -> None:
        row(tool_row(actions), on=self._steps)

    def show_steps(self, has_steps: bool) -> None:
        if has_steps != self._has_steps:
            self._has_steps = has_steps
            self._refresh()

    def set_chat(self, chat: QWidget | None) -> None:
        if self.chat:
            self.chat.hide()
            self.chat.deleteLater()
        self.chat, self._unread = chat, 0
        if chat:
            self._head = self._head or self._build_head()
            self._column.addWidget(chat, 1)
        elif self._head:
            self.tabs.setCurrentIndex(_MOVES)
        self._refresh()

    def note_line(self, line: str) -> None:
        self._unread += 1
        self.newest.setText(line)
        self._refresh()

    def _build_head(self) -> QWidget:
        self.tabs = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.setStyleSheet("QTabBar::tab { padding: 4px 10px; }")
        self.tabs.addTab(self.tr("Moves"))
        self.tabs.addTab("")
        self.tabs.currentChanged.connect(self._follow_tab)
        self.newest = ElidedLabel(heading=1)
        head = widget_of(row(self.tabs, (self.newest, 1), margins=(0, 0, 4, 2)))
        self._column.insertWidget(0, head)
        return head

    def _follow_tab(self) -> None:
        self._refresh()
        if self.chat and self.chat.isVisible() and not self.tabs.hasFocus():
            self.chat.setFocus()

    def _refresh(self) -> None:
        is_chatting = self._head is not None and self.tabs.currentIndex() == _CHAT
        self._moves.setVisible(not is_chatting)
        self._steps.setVisible(self._has_steps and not is_chatting)
        if not self._head:
            return
        if is_chatting or not self._unread:
            self._unread = 0
            self.newest.clear()
        title = self.tr("Chat ({count})").format(count=self._unread) if self._unread else self.tr("Chat")
        self.tabs.setTabText(_CHAT, title)
        self._head.setVisible(self.chat is not None)
        if self.chat:
            self.chat.setVisible(is_chatting)
