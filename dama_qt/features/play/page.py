"""The play page."""

from dama_engine import Side
from dama_qt.app.workspace import Workspace
from dama_qt.board import BoardView
from dama_qt.board.picture import Picture
from dama_qt.features.play.side_panel import SidePanel
from dama_qt.pages.board_page import BoardPage
from dama_qt.pages.presenter import GamePresenter


class PlayPage(BoardPage):
    def __init__(self, workspace: Workspace) -> None:
        self.panel = SidePanel(workspace)
        self.board = BoardView()
        super().__init__(self.board, self.panel)
        self._session = workspace.session
        self.presenter = GamePresenter(self.board, workspace)
        self.presenter.explained.connect(self.panel.status.say)
        self.board.entry_changed.connect(self._follow_hand)
        self.panel.chat.entry.left.connect(self.board.setFocus)
        self.turned.connect(self._pause_if_left)
        self._session.started.connect(self._face_player)
        self._face_player()

    def flip(self) -> None:
        self._set_flipped(not self.board.is_flipped)

    def picture(self) -> Picture:
        node = self._session.current
        return Picture(node.game.position, node.move, flipped=self.board.is_flipped)

    def _pause_if_left(self) -> None:
        if not self.isVisible():
            self._session.pause()

    def _follow_hand(self) -> None:
        self.panel.status.follow_hand(self.board.is_mid_capture)

    def _face_player(self) -> None:
        self._set_flipped(self._session.own_side == Side.BLACK)

    def _set_flipped(self, flipped: bool) -> None:
        self.board.set_flipped(flipped)
        self.panel.set_near_side(Side.BLACK if flipped else Side.WHITE)
