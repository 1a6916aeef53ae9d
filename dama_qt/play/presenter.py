"""Keeps a board in step with a session."""

from PySide6.QtCore import QObject, Signal

from dama_engine._record import Node
from dama_qt.board import BoardView
from dama_qt.game.hints import Hints
from dama_qt.game.session import GameSession
from dama_qt.play import refusals
from dama_qt.sound import Sound, Sounds


class BoardPresenter(QObject):
    """A step forward is animated and any other change is shown at once. The session never waits for the picture."""

    explained = Signal(str)  # why a press on the board did nothing

    def __init__(self, board: BoardView, session: GameSession, hints: Hints, sounds: Sounds) -> None:
        super().__init__(board)
        self._board = board
        self._session = session
        self._hints = hints
        self._sounds = sounds
        self._drawn: Node | None = None
        self._owes_end_sound = False
        board.move_chosen.connect(session.play)
        board.animation_finished.connect(self._sound_end)
        board.refused.connect(self._explain_refusal)
        board.ambiguous.connect(self._explain_ambiguity)
        board.idle_pressed.connect(self._explain_idle)
        board.stepped.connect(lambda: sounds.play(Sound.STEP))
        board.captured.connect(lambda: sounds.play(Sound.CAPTURE))
        board.crowned.connect(lambda: sounds.play(Sound.CROWN))
        session.ended.connect(self._note_end)
        session.changed.connect(self._catch_up)
        hints.changed.connect(self._draw_hint)
        self._catch_up()

    def _note_end(self) -> None:
        self._owes_end_sound = True

    def _catch_up(self) -> None:
        board, session, node = self._board, self._session, self._session.current
        if node is not self._drawn:
            follows, self._drawn = node.parent is self._drawn, node
            if follows and node.move:
                board.play(node.move, node.game.position)
            else:
                board.show_position(node.game.position, node.move)
        board.set_moves(node.game.position.legal_moves() if session.awaits_board else ())
        self._draw_hint()
        self._sound_end()

    def _sound_end(self) -> None:
        if self._owes_end_sound and not self._board.is_animating:
            self._owes_end_sound = False
            if self._session.ending:
                self._sounds.play(Sound.END)

    def _draw_hint(self) -> None:
        self._board.show_hint(self._hints.move)

    def _explain_refusal(self, start: int, target: int) -> None:
        position = self._session.current.game.position
        self.explained.emit(refusals.explain(position, start, target if target >= 0 else None))

    def _explain_ambiguity(self) -> None:
        self.explained.emit(self.tr("More than one capture ends there. Tap each landing square in turn."))

    def _explain_idle(self) -> None:
        if self._session.ending:
            return  # the end panel says it
        if self._session.is_browsing:
            self.explained.emit(self.tr("This is an earlier position. Go to the latest move (End) to play."))
        else:
            self.explained.emit(self.tr("It is not your turn yet."))
