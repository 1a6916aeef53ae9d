"""Keeps a board in step with a game."""

from PySide6.QtCore import QObject, Signal

from dama_engine import Move, Side
from dama_engine.pdn import Node
from dama_qt.app.workspace import Workspace
from dama_qt.board import BoardView
from dama_qt.pages import refusals
from dama_qt.ui.sound import Sound


class BoardPresenter(QObject):
    """Shows the nodes of a record, with theme, sounds and refusals. The record never waits for the picture."""

    explained = Signal(str)  # why a press on the board did nothing

    def __init__(self, board: BoardView, workspace: Workspace) -> None:
        super().__init__(board)
        self._board = board
        self._sounds = sounds = workspace.sounds
        self._drawn: Node | None = None
        board.set_theme(workspace.appearance.theme)
        workspace.appearance.changed.connect(board.set_theme)
        board.refused.connect(self._explain_refusal)
        board.ambiguous.connect(self._explain_ambiguity)
        board.stepped.connect(lambda: sounds.play(Sound.STEP))
        board.captured.connect(lambda: sounds.play(Sound.CAPTURE))
        board.crowned.connect(lambda: sounds.play(Sound.CROWN))

    def present(self, node: Node, *, takes_moves: bool) -> None:
        """A step forward is animated, if anyone can see it, and any other change is shown at once."""
        board = self._board
        if node is not self._drawn:
            follows, self._drawn = node.parent is self._drawn, node
            if follows and node.move and board.isVisible():
                board.play(node.move, node.game.position)
            else:
                board.show_position(node.game.position, node.move)
        board.set_moves(node.game.position.legal_moves() if takes_moves else ())

    def _explain_refusal(self, start: int, target: int) -> None:
        if self._drawn:
            self.explained.emit(refusals.explain(self._drawn.game.position, start, target if target >= 0 else None))

    def _explain_ambiguity(self) -> None:
        self.explained.emit(self.tr("More than one capture ends there. Tap each landing square in turn."))


class GamePresenter(BoardPresenter):
    """Follows the session, the hint and the coach."""

    def __init__(self, board: BoardView, workspace: Workspace) -> None:
        super().__init__(board, workspace)
        self._session = session = workspace.session
        self._hints = workspace.hints
        self._owes_end_sound = False
        self._threat: Move | None = None
        board.move_chosen.connect(session.play)
        board.animation_finished.connect(self._sound_end)
        board.idle_pressed.connect(self._explain_idle)
        session.ended.connect(self._note_end)
        session.clock.ran_low.connect(self._sound_low_time)
        session.changed.connect(self._catch_up)
        self._hints.changed.connect(self._draw_hint)
        self._catch_up()

    def show_threat(self, reply: Move | None) -> None:
        """Drawn whenever the latest position is on show."""
        self._threat = reply
        self._draw_hint()

    def _note_end(self) -> None:
        self._owes_end_sound = True

    def _catch_up(self) -> None:
        self.present(self._session.current, takes_moves=self._session.awaits_board)
        self._draw_hint()
        self._sound_end()

    def _sound_end(self) -> None:
        if self._owes_end_sound and not self._board.is_animating:
            self._owes_end_sound = False
            if self._session.ending:
                self._sounds.play(Sound.END)

    def _sound_low_time(self, side: Side) -> None:
        if self._session.players[side].uses_board:
            self._sounds.play(Sound.LOW_TIME)

    def _draw_hint(self) -> None:
        move, gives_route = self._hints.move, self._hints.gives_route
        self._board.show_hint(move if gives_route else None)
        self._board.show_piece_hint(move.start if move and not gives_route else None)
        self._board.show_routes(
            [self._threat] if self._threat and not self._session.is_browsing else [], is_threat=True
        )

    def _explain_idle(self) -> None:
        if self._session.ending:
            return  # the end panel says it
        if self._session.is_browsing:
            self.explained.emit(self.tr("This is an earlier position. Go to the latest move (End) to play."))
        elif self._session.is_paused:
            self.explained.emit(self.tr("The game is paused. Press Resume (P) to go on."))
        else:
            self.explained.emit(self.tr("It is not your turn yet."))
