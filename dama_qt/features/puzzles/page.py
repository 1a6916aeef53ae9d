"""The Puzzles page."""

from PySide6.QtGui import QShowEvent

from dama_engine import Game, Move, Side
from dama_engine.pdn import Node
from dama_qt.app.workspace import Workspace
from dama_qt.board.badges import VERDICT_BADGES
from dama_qt.board.drawing_board import DrawingBoard
from dama_qt.board.drawings import Drawing
from dama_qt.board.picture import Picture
from dama_qt.features.puzzles.attempt import Attempt, Phase
from dama_qt.features.puzzles.mistake_attempt import MistakeAttempt
from dama_qt.features.puzzles.panel import PuzzlePanel
from dama_qt.features.puzzles.trainer import Trainer
from dama_qt.pages.board_page import BoardPage
from dama_qt.pages.presenter import BoardPresenter
from dama_qt.pages.refusals import capture_advice
from dama_qt.ui.sound import Sound


class PuzzlePage(BoardPage):
    shows_the_game = False

    def __init__(self, workspace: Workspace, trainer: Trainer) -> None:
        self.board = DrawingBoard()
        self.panel = PuzzlePanel(trainer, workspace)
        super().__init__(self.board, self.panel)
        self._trainer = trainer
        self._sounds = workspace.sounds
        self._faced: Attempt | None = None
        self._node = self._blank = Node(Game())
        self._drawings: tuple[Drawing, ...] = ()
        self._presenter = BoardPresenter(self.board, workspace)
        self._presenter.explained.connect(self.panel.warn)
        self.board.move_chosen.connect(self._play)
        self.board.drawn.connect(self._toggle_drawing)
        self.board.entry_changed.connect(self._follow_hand)
        self.board.animation_finished.connect(self._go_on)
        self.board.idle_pressed.connect(self._try_again)
        workspace.appearance.changed.connect(self._refresh_panel)
        workspace.settings.changed.connect(self._refresh_panel)
        trainer.solved.connect(self._cheer)

    def flip(self) -> None:
        self.board.set_flipped(not self.board.is_flipped)

    def picture(self) -> Picture:
        return Picture(self._node.game.position, self._node.move, self._drawings, self.board.is_flipped)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._trainer.wake()
        self.board.setFocus()

    def catch_up(self) -> None:
        trainer, attempt = self._trainer, self._trainer.attempt
        if attempt and attempt is not self._faced:
            self.board.set_flipped(attempt.side == Side.BLACK)
        self._faced = attempt
        is_summing_up = bool(trainer.round.results) and not trainer.is_barred
        node = attempt.line.current if attempt else self._node if is_summing_up else self._blank
        if node is not self._node:
            self._node, self._drawings = node, ()
            self.board.set_drawings(())
        self._presenter.present(node, takes_moves=attempt is not None and attempt.takes_moves)
        if attempt:
            self._mark(attempt)
        self.panel.refresh()
        self._go_on()

    def _mark(self, attempt: Attempt) -> None:
        node, hints = self._node, attempt.hints if attempt.takes_moves else 0
        if node.move and node in attempt.verdicts:
            self.board.show_badge(node.move.end, *VERDICT_BADGES[attempt.verdicts[node]])
        if isinstance(attempt, MistakeAttempt) and node is attempt.start:
            self.board.show_routes([attempt.mistake.played], is_threat=True)
        self.board.show_piece_hint(attempt.rest[0].start if hints == 1 else None)
        self.board.show_hint(attempt.rest[0] if hints == 2 else None)

    def _play(self, move: Move) -> None:
        if attempt := self._trainer.attempt:
            attempt.play(move)

    def _go_on(self) -> None:
        if (attempt := self._trainer.attempt) and not self.board.is_animating:
            attempt.line.go_on()

    def _try_again(self) -> None:
        attempt = self._trainer.attempt
        if attempt and attempt.phase in (Phase.WRONG, Phase.PUNISHED) and attempt.line.is_at_end:
            attempt.take_back()

    def _toggle_drawing(self, drawing: Drawing) -> None:
        others = tuple(each for each in self._drawings if (each.start, each.end) != (drawing.start, drawing.end))
        self._drawings = others if drawing in self._drawings else (*others, drawing)
        self.board.set_drawings(self._drawings)

    def _follow_hand(self) -> None:
        if self.board.is_mid_capture:
            self.panel.status.show_text(capture_advice())
        else:
            self._refresh_panel()

    def _refresh_panel(self) -> None:
        if self.isVisible():
            self.panel.refresh()

    def _cheer(self) -> None:
        self._sounds.play(Sound.END)
