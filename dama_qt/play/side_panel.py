"""The column beside the board."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dama_engine import Side
from dama_qt.online.banner import Banner
from dama_qt.online.chat import Chat
from dama_qt.play.end_panel import EndPanel
from dama_qt.play.move_list import MoveList
from dama_qt.play.player_card import PlayerCard
from dama_qt.play.question import Question
from dama_qt.play.status_line import StatusLine
from dama_qt.widgets import Card, action_button, tool_row
from dama_qt.workspace import Workspace


class SidePanel(QWidget):
    """Each part follows the session by itself. The controllers supply the buttons' actions."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        session = workspace.session
        self.far = PlayerCard(session, workspace.appearance, Side.BLACK)
        self.near = PlayerCard(session, workspace.appearance, Side.WHITE)
        self.moves = MoveList(session, workspace.settings)
        self.status = StatusLine(session, workspace.hints)
        self.question = Question()
        self.question.asked.connect(self.status.drop_notice)
        self.end = EndPanel(session)
        self.chat, self.banner = Chat(workspace, self), Banner(workspace)
        self._commands = QWidget()
        self._command_row = QHBoxLayout(self._commands)
        self._command_row.setContentsMargins(0, 0, 0, 0)

        record = Card()
        self._inside = inside = QVBoxLayout(record)
        inside.setContentsMargins(6, 6, 6, 4)
        inside.setSpacing(2)
        inside.addWidget(self.moves, 1)

        self._column = column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(8)
        for part in self.far, record, self.chat, self.end, self.question, self.banner, self.near, self.status:
            column.addWidget(part, int(part is record))
        column.addWidget(self._commands)
        self._session = session
        session.changed.connect(self._show_status_or_end)
        self._connection = workspace.online
        self._connection.changed.connect(self._show_status_or_end)
        self._show_status_or_end()

    def add_steps(self, actions: list[QAction]) -> None:
        self._inside.addWidget(tool_row(actions))

    def add_commands(self, actions: list[QAction], starters: list[QAction]) -> None:
        self._command_row.addWidget(tool_row(actions, with_text=True))
        row = QHBoxLayout()
        row.setSpacing(6)
        for action in starters:
            row.addWidget(action_button(action))
        self._column.addLayout(row)

    def set_near_side(self, side: Side) -> None:
        self.near.set_side(side)
        self.far.set_side(side.opponent)

    def _show_status_or_end(self) -> None:
        is_over = self._session.ending is not None
        is_online = self._session.remote is not None
        self.status.setVisible(not is_over and (self._connection.is_up or not is_online))
        self._commands.setVisible(not (is_over and is_online))  # none applies, and the chat needs the room
        self.end.setVisible(is_over)
