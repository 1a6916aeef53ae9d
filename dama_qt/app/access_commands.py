"""Playing by keyboard, by ear and by touch, on whichever board is on show."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu

from dama_engine.pdn import Node
from dama_qt.app.controller import Controller
from dama_qt.app.key_list import KeyList
from dama_qt.app.page_bar import Pages
from dama_qt.app.stage import Stage
from dama_qt.app.workspace import Workspace
from dama_qt.board import BoardView
from dama_qt.board.speech import move_text, position_text
from dama_qt.features.analysis.set_up.board import EditorBoard
from dama_qt.pages.move_box import MoveBox
from dama_qt.ui.announcements import announce
from dama_qt.ui.toast import Toast
from dama_qt.ui.touch import let_fingers_scroll
from dama_qt.ui.widgets import open_dialog
from dama_qt.ui.wording import reason_text, result_text

_READING_MS = 60_000


class Access(Controller):
    def __init__(self, workspace: Workspace, stage: Stage, window: QMainWindow) -> None:
        super().__init__(window)
        self._session = session = workspace.session
        self._stage = stage
        self._board_seen: BoardView | EditorBoard | None = None
        self.move_box = MoveBox(window)
        self.reading = Toast(window)
        self.use_cursor = self.action(self.tr("Move with the &Cursor"), self._show_cursor, "F6")
        self.type_move = self.action(self.tr("T&ype a Move"), self._open_box, "Ctrl+K", "/", "F4")
        self.read_out = self.action(self.tr("&Read Out the Position"), self._read_out, "F2")
        self.keys = self.action(self.tr("List of &Keys"), self._list_keys, "F3", "Ctrl+/", "?")
        self._settling = QTimer(self, singleShot=True, interval=0)  # a page builds its lists as it is first shown
        self._settling.timeout.connect(self._follow_lists)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._note_focus)
        stage.occupied.connect(self._follow_page)
        session.played.connect(self._tell_unseen_move)
        session.ended.connect(self._note_end)

    def fill(self, menu: QMenu) -> None:
        menu.addSeparator()
        if pages := self.window.findChild(Pages):
            menu.addMenu(self.tr("&Go To")).addActions(pages.tabs)
        menu.addActions([self.use_cursor, self.type_move, self.read_out])

    def _board(self) -> BoardView | EditorBoard | None:
        if (page := self._stage.page) is None:
            return None
        boards: list[BoardView | EditorBoard] = [*page.findChildren(BoardView), *page.findChildren(EditorBoard)]
        return next((board for board in boards if board.isVisible()), None)

    def _follow_page(self, has_page: bool) -> None:
        board = self._board()
        self.type_move.setEnabled(has_page and not isinstance(board, EditorBoard))
        self.use_cursor.setEnabled(has_page)
        self.read_out.setEnabled(has_page)
        if board is not self._board_seen:
            self._board_seen = board
            self.move_box.dismiss()
            self.reading.hide()
            if board:
                board.setFocus()

    def _note_focus(self) -> None:
        self._settling.start()

    def _follow_lists(self) -> None:
        let_fingers_scroll(QApplication.activeWindow() or self.window)

    def _show_cursor(self) -> None:
        if board := self._board():
            board.setFocus()
            board.key_cursor.show()

    def _open_box(self) -> None:
        if isinstance(board := self._board(), BoardView):
            self.move_box.open_on(board)

    def _read_out(self) -> None:
        if board := self._board():
            if isinstance(board, BoardView):
                text = position_text(board.position.pieces(), board.position.turn)
            else:
                text = position_text(board.draft.pieces, board.draft.turn)
            self.reading.tell(text, _READING_MS)
            board.position_changed.connect(self.reading.hide, Qt.ConnectionType.UniqueConnection)

    def _list_keys(self) -> None:
        open_dialog(KeyList(self.window))

    def _tell_unseen_move(self, node: Node) -> None:
        """A board tells of the moves that it shows, but not of one made while the player looks back."""
        page, move = self._stage.page, node.move
        if self._session.is_browsing and page and page.shows_the_game and move and node.parent:
            before = node.parent.game.position
            crowns = before.piece_at(move.start) != node.game.position.piece_at(move.end)
            announce(page, move_text(move, before.turn, crowns=crowns))

    def _note_end(self) -> None:
        QTimer.singleShot(0, self, self._tell_result)  # after the board has told of the last move

    def _tell_result(self) -> None:
        session = self._session
        if ending := session.ending:
            result = result_text(ending, session.setup.seats, session.own_side)
            reason = reason_text(ending, session.end.game, session.setup.seats, session.own_side)
            announce(self.window, self.tr("{result}. {reason}").format(result=result, reason=reason))
