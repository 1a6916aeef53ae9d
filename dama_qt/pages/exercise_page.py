"""The board of an exercise, beside a panel that words it."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QWidget

from dama_engine import Move, Position, Rules
from dama_qt.board.badges import VERDICT_BADGES
from dama_qt.board.drawing_board import DrawingBoard
from dama_qt.board.drawings import Drawing
from dama_qt.document.document import Document
from dama_qt.document.tree import drawings_of
from dama_qt.pages.board_page import BoardPage
from dama_qt.pages.exercise import Attempt, Phase
from dama_qt.pages.line_stepper import LineStepper
from dama_qt.pages.play_from_here import PlayFromHere
from dama_qt.pages.presenter import BoardPresenter, toggle_on_node
from dama_qt.pages.refusals import capture_advice
from dama_qt.pages.requests import Analyse, Send, SetUpPosition
from dama_qt.ui.commands import CommandGroup, Menu, Shortcut, command
from dama_qt.ui.presentation import Presentation
from dama_qt.ui.widgets import Notice

_CTRL = Qt.KeyboardModifier.ControlModifier


class ExercisePage(BoardPage):
    """A subclass supplies `attempt` and `refresh_panel`."""

    def __init__(
        self, panel: QWidget, notice: Notice, stepper: LineStepper, presentation: Presentation, send: Send
    ) -> None:
        """The notice is where the panel says why a move was refused."""
        self.board = DrawingBoard()
        super().__init__(self.board, panel, stepper)
        self.stepper, self._notice, self._send = stepper, notice, send
        self.analyse = self.make_command(self.tr("Analyse"), self._analyse, Qt.Key.Key_A, _CTRL | Qt.Key.Key_T)
        self._play_from = PlayFromHere(self, send, self._shown)
        self._set_up = command(
            self, self.tr("Ed&it This Position"), lambda: send(SetUpPosition(*self._shown())), _CTRL | Qt.Key.Key_E
        )
        self._presenter = BoardPresenter(self.board, presentation)
        self._presenter.explained.connect(self._warn)
        self.board.move_chosen.connect(self._play)
        self.board.drawn.connect(self._toggle_drawing)
        self.board.entry_changed.connect(self._follow_entry)
        self.board.idle_pressed.connect(self._take_back)
        stepper.changed.connect(self.refresh)

    @property
    def attempt(self) -> Attempt | None:
        raise NotImplementedError

    def refresh_panel(self) -> None:
        raise NotImplementedError

    def make_command(
        self, text: str, run: Callable[[], object], *keys: Shortcut, icon_name: str = "", short: str = ""
    ) -> QAction:
        action = command(self, text, run, *keys, icon_name=icon_name, short=short)
        action.setAutoRepeat(False)  # a key held too long must not give the answer away
        action.triggered.connect(self._focus_board)
        return action

    def offer_position(self, is_offered: bool) -> None:
        """Whether it may be taken to a page where the engine would look at it."""
        self.analyse.setEnabled(is_offered)
        self._set_up.setEnabled(is_offered)
        self._play_from.offer(is_offered)

    def commands(self) -> list[CommandGroup]:
        return [*super().commands(), CommandGroup(Menu.GAME, [self.analyse, self._play_from.action, self._set_up])]

    def document(self) -> Document | None:
        return self.attempt.copy_of_shown() if self.attempt else None

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def refresh(self) -> None:
        if not self.isVisible():
            return
        attempt, node = self.attempt, self.stepper.current
        self._presenter.present(node, takes_moves=attempt is not None and attempt.takes_moves)
        rings = attempt.rings if attempt and not attempt.is_over else ()
        self.board.set_drawings([*(Drawing(square, square, "G") for square in rings), *drawings_of(node)])
        if attempt:
            self._mark(attempt)
        self.refresh_panel()

    def _mark(self, attempt: Attempt) -> None:
        node, hinted = self.stepper.current, attempt.hinted if attempt.takes_moves else None
        if node.move and node in attempt.verdicts:
            self.board.show_badge(node.move.end, *VERDICT_BADGES[attempt.verdicts[node]])
        if attempt.warning and node is attempt.start:
            self.board.show_routes([attempt.warning], is_threat=True)
        self.board.show_piece_hint(hinted.start if hinted else None)
        self.board.show_hint(hinted if attempt.hints == 2 else None)

    def _play(self, move: Move) -> None:
        if self.attempt:
            self.attempt.play(move)

    def _take_back(self) -> None:
        if self.attempt and self.attempt.phase == Phase.WRONG and self.stepper.is_at_end:
            self.attempt.take_back()

    def _toggle_drawing(self, drawing: Drawing) -> None:
        toggle_on_node(self.stepper.current, drawing)
        self.refresh()

    def _follow_entry(self) -> None:
        if self.board.is_mid_capture:
            self._notice.show_text(capture_advice())
        elif self.isVisible():
            self.refresh_panel()

    def _warn(self, text: str) -> None:
        self._notice.show_text(text, danger=True)

    def _focus_board(self) -> None:
        if self.isVisible():
            self.board.setFocus()

    def _shown(self) -> tuple[Position, Rules]:
        game = self.stepper.current.game
        return game.position, game.rules

    def _analyse(self) -> None:
        if document := self.document():
            self._send(Analyse(document, with_engine=self.attempt is not None and self.attempt.is_over))
