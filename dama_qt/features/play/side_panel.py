"""The column beside the board."""

from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dama_engine import Side
from dama_qt.app.workspace import Workspace
from dama_qt.features.online.banner import Banner
from dama_qt.features.online.chat import Chat
from dama_qt.features.play.end_panel import EndPanel
from dama_qt.features.play.move_list import MoveList
from dama_qt.features.play.player_card import PlayerCard
from dama_qt.features.play.record_tabs import RecordTabs
from dama_qt.features.play.status_line import StatusLine
from dama_qt.pages.question import Question
from dama_qt.ui.widgets import action_button, tool_row

_SHORT, _SHORTEST = 490, 440  # heights, on a screen such as 1920x1080 at twice the scale


class SidePanel(QWidget):
    """Each part follows the session by itself. The controllers supply the buttons' actions."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        session = workspace.session
        self.far = PlayerCard(session, workspace.appearance, Side.BLACK)
        self.near = PlayerCard(session, workspace.appearance, Side.WHITE)
        self.moves = MoveList(session, workspace.settings)
        self.status = StatusLine(session, workspace.hints, workspace.settings)
        self.question = Question()
        self.question.asked.connect(self.status.drop_notice)
        self.warning = Question()  # the coach's, which stays under any other question until it is answered
        self._warning_place = QWidget()
        place = QVBoxLayout(self._warning_place)
        place.setContentsMargins(0, 0, 0, 0)
        place.addWidget(self.warning)
        self.end = EndPanel(session)
        self.chat, self.banner = Chat(workspace), Banner(workspace)
        self.record = RecordTabs(self.moves, self.chat)
        self._starters = QWidget()
        self._commands = QWidget()
        self._command_row = QHBoxLayout(self._commands)
        self._command_row.setContentsMargins(0, 0, 0, 0)

        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(8)
        questions = self._warning_place, self.question
        for part in self.far, self.record, self.end, *questions, self.banner, self.near, self.status:
            column.addWidget(part, int(part is self.record))
        column.addWidget(self._commands)
        column.addWidget(self._starters)
        self._session = session
        self._connection = workspace.online
        for signal in session.changed, self._connection.changed:
            signal.connect(self._share_room)
        for question in self.question, self.warning:
            question.asked.connect(self._share_room)
            question.withdrawn.connect(self._share_room)
        self._share_room()

    def add_steps(self, actions: list[QAction]) -> None:
        self.record.add_under_moves(tool_row(actions))

    def add_commands(self, actions: list[QAction], starters: list[QAction]) -> None:
        self._command_row.addWidget(tool_row(actions, with_text=True))
        row = QHBoxLayout(self._starters)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(6)
        for action in starters:
            row.addWidget(action_button(action))

    def set_near_side(self, side: Side) -> None:
        self.near.set_side(side)
        self.far.set_side(side.opponent)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        for card in self.far, self.near:
            card.set_compact(self.height() < _SHORT)
        self._share_room()

    def _share_room(self) -> None:
        """An online game or a warning has more to show, so each row that is of no use just now goes."""
        is_over = self._session.ending is not None
        is_online = self._session.remote is not None
        is_asked = is_online and not self.question.isHidden()
        is_warned = not self.warning.isHidden() and self.question.isHidden()
        self._warning_place.setVisible(is_warned)
        self.status.setVisible(not (is_over or is_asked or is_warned) and (self._connection.is_up or not is_online))
        is_crowded = self.height() < _SHORTEST and (is_over or is_warned or not self.question.isHidden())
        self._commands.setVisible(not ((is_over and is_online) or is_asked or is_crowded))
        self._starters.setVisible(not is_asked and (is_over or not self._connection.is_open))
        self.end.buttons.setVisible(not (is_asked or self._connection.can_continue))
        self.end.setVisible(is_over and not is_warned)
