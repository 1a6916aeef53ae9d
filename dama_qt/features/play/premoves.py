"""In a game with a clock, a move entered during the opponent's turn is played as soon as theirs is."""

from PySide6.QtCore import QObject, Qt, Signal

from dama_engine import Move, Position
from dama_engine.pdn import Node
from dama_qt.board.premove_board import PremoveBoard
from dama_qt.game.session import Session
from dama_qt.ui.announcements import announce


class Premoves(QObject):
    dropped = Signal(int, str)  # the piece's square, and why its move was not played

    def __init__(self, board: PremoveBoard, session: Session) -> None:
        super().__init__(board)
        self._board, self._session = board, session
        self._entered_at: Node | None = None
        board.premove_entered.connect(self._note_entry)
        session.changed.connect(self._settle, Qt.ConnectionType.QueuedConnection)  # once the opponent's move is shown

    def choices(self) -> list[Move]:
        """The steps that the player would have with no enemy on the board, since any of those may move away."""
        session, side = self._session, self._session.own_side
        if not self._is_open() or session.awaits_board or side is None:
            return []
        pieces = session.end.game.position.pieces()
        return Position({square: piece for square, piece in pieces.items() if piece.side == side}, side).legal_moves()

    def _is_open(self) -> bool:
        session = self._session
        is_live = session.is_ready and not (session.ending or session.is_browsing or session.is_paused)
        return session.setup.time_control is not None and is_live

    def _note_entry(self) -> None:
        self._entered_at = self._session.end
        announce(self._board, self.tr("Your move will be played after your opponent's."))

    def _settle(self) -> None:
        session = self._session
        if self._is_open() and session.end is self._entered_at:
            return
        move = self._board.take_premove()
        if not (move and self._is_open() and session.end.parent is self._entered_at):
            return
        moves = session.end.game.position.legal_moves()
        if move in moves:
            session.play(move)
        elif moves[0].captured:
            self.dropped.emit(moves[0].start, self.tr("Your move was not played: you must capture."))
        else:
            self.dropped.emit(move.start, self.tr("Your move was not played: it is no longer possible."))
