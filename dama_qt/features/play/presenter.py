"""Keeps the board in step with the session, the hint and the coach."""

from PySide6.QtCore import Qt, QTimer

from dama_engine import DamaError, Side
from dama_engine.pdn import Node
from dama_qt.board.premove_board import PremoveBoard
from dama_qt.board.speech import move_text
from dama_qt.features.play.auto_capture import AutoCapture
from dama_qt.features.play.coach import Coach
from dama_qt.features.play.hints import Hints
from dama_qt.features.play.premoves import Premoves
from dama_qt.game.session import Session
from dama_qt.game.wording import reason_text, result_text
from dama_qt.pages.presenter import BoardPresenter
from dama_qt.ui.announcements import announce
from dama_qt.ui.presentation import Presentation
from dama_qt.ui.sound import Sound
from dama_qt.ui.wording import error_text


class GamePresenter(BoardPresenter):
    _board: PremoveBoard

    def __init__(
        self, board: PremoveBoard, session: Session, hints: Hints, coach: Coach, presentation: Presentation
    ) -> None:
        super().__init__(board, presentation)
        self._session, self._hints, self._coach = session, hints, coach
        self._is_end_sound_due = False
        self._premoves = Premoves(board, session)
        self._premoves.dropped.connect(self._refuse)
        AutoCapture(board, session, presentation.settings)
        board.move_chosen.connect(session.play)
        board.animation_finished.connect(self._sound_end)
        board.idle_pressed.connect(self._explain_idle)
        session.played.connect(self._announce_unseen_move)
        session.refused.connect(self._explain_limit, Qt.ConnectionType.QueuedConnection)  # once the tap is over
        session.ended.connect(self._note_end)
        session.clock.ran_low.connect(self._sound_low_time)
        session.changed.connect(self._refresh)
        hints.changed.connect(self._draw_advice)
        coach.changed.connect(self._draw_advice)
        self._refresh()

    def _refresh(self) -> None:
        self._board.offer_premoves(self._premoves.choices())
        self.present(self._session.current, takes_moves=self._session.awaits_board)
        self._draw_advice()
        self._sound_end()

    def _draw_advice(self) -> None:
        move, gives_route, blunder = self._hints.move, self._hints.gives_route, self._coach.blunder
        self._board.show_hint(move if gives_route else None)
        self._board.show_piece_hint(move.start if move and not gives_route else None)
        threats = blunder.replies[:1] if blunder and not self._session.is_browsing else ()
        self._board.show_routes(threats, is_threat=True)

    def _note_end(self) -> None:
        self._is_end_sound_due = True
        QTimer.singleShot(0, self, self._announce_result)  # after the board has told of the last move

    def _sound_end(self) -> None:
        if self._is_end_sound_due and not self._board.is_animating:
            self._is_end_sound_due = False
            if self._session.ending:
                self._sounds.play(Sound.END)

    def _sound_low_time(self, side: Side) -> None:
        if self._session.players[side].uses_board:
            self._sounds.play(Sound.LOW_TIME)

    def _announce_unseen_move(self, node: Node) -> None:
        """The board tells of the moves that it shows, but not of one made while the player looks back."""
        if self._session.is_browsing and self._board.isVisible() and (move := node.move) and node.parent:
            before = node.parent.game.position
            crowns = before.piece_at(move.start) != node.game.position.piece_at(move.end)
            announce(self._board, move_text(move, before.turn, crowns=crowns))

    def _announce_result(self) -> None:
        session = self._session
        if ending := session.ending:
            result = result_text(ending, session.setup.seats, session.own_side)
            reason = reason_text(ending, session.end.game, session.setup.seats, session.own_side)
            announce(self._board.window(), self.tr("{result}. {reason}").format(result=result, reason=reason))

    def _explain_limit(self, error: DamaError) -> None:
        self.explained.emit(self.tr("The move was not made: {cause}.").format(cause=error_text(error)))

    def _explain_idle(self) -> None:
        if self._session.ending:
            return  # the end panel says it
        if self._session.is_browsing:
            self.explained.emit(self.tr("This is an earlier position. Go to the latest move (End) to play."))
        elif self._session.is_paused:
            self.explained.emit(self.tr("The game is paused. Press Resume (P) to go on."))
        else:
            self.explained.emit(self.tr("It is not your turn yet."))
