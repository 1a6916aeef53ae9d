"""Plays a capture for the player who has no other move, if they have asked for that."""

from PySide6.QtCore import QObject, QTimer

from dama_engine.pdn import Node
from dama_qt.base.settings import Settings
from dama_qt.board import BoardView
from dama_qt.game.preferences import AUTO_CAPTURE
from dama_qt.game.session import Session

_PAUSE_MS = 200  # so that the two moves are seen apart


class AutoCapture(QObject):
    """Only in answer to a move just made, or Undo could never go back past a capture."""

    def __init__(self, board: BoardView, session: Session, settings: Settings) -> None:
        super().__init__(board)
        self._board, self._session, self._settings = board, session, settings
        self._due_at: Node | None = None
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._timer.timeout.connect(self._capture)
        session.played.connect(self._note_move)
        board.animation_finished.connect(self._wait)

    def _note_move(self, node: Node) -> None:
        self._due_at = node if self._settings.get(AUTO_CAPTURE) else None
        self._wait()

    def _wait(self) -> None:
        if self._due_at:
            self._timer.start()

    def _capture(self) -> None:
        if self._board.is_animating:
            return
        session, node, self._due_at = self._session, self._due_at, None
        if node is not session.end or not session.awaits_board or session.is_paused:
            return
        position = session.end.game.position
        moves = position.legal_moves()
        has_offer = session.offer_by(position.turn.opponent) is not None  # a move would decline it
        if moves[0].captured and len({move.key for move in moves}) == 1 and not has_offer:
            self._board.enter(moves[0])
