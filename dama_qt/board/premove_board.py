"""A board on which the player may enter a move while the opponent thinks."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent

from dama_engine import Move, Position
from dama_qt.board.marks import Marks
from dama_qt.board.mouse_input import Held
from dama_qt.board.view import BoardView


class PremoveBoard(BoardView):
    """It only holds and shows the premove. Any press on the board, or Escape, cancels it."""

    premove_entered = Signal(object)  # Move

    def __init__(self) -> None:
        self.premove: Move | None = None
        self._premoves: tuple[Move, ...] = ()
        self._held: Held | None = None
        super().__init__()

    def offer_premoves(self, moves: Iterable[Move]) -> None:
        """They take the place of whatever `set_moves` is given next."""
        self._premoves = tuple(moves)

    def set_moves(self, moves: Iterable[Move]) -> None:
        held, self._held = self._held, None
        super().set_moves(self._premoves or moves)
        if held:
            self._input.resume(held)
            self._update_marks()

    def play(self, move: Move, after: Position) -> None:
        """A piece that the player holds when the opponent's move comes stays in their hand."""
        self._held = self._input.held
        super().play(move, after)

    def take_premove(self) -> Move | None:
        """Remove it from the board. If it is played now, that is shown after the opponent's move."""
        move, self.premove = self.premove, None
        if move:
            self._keeps_animation = True
            self._update_marks()
        return move

    @property
    def takes_input(self) -> bool:
        return super().takes_input and not self._premoves

    def put_back(self) -> bool:
        had_premove = self.take_premove() is not None
        return super().put_back() or had_premove

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            self.take_premove()
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if (held := self._input.held) and held.press:
            self.finish_animation()  # the piece lands in the position that the opponent's move has made
        super().mouseReleaseEvent(event)

    def _press(self, square: int | None, pixel: QPointF) -> None:
        self.take_premove()
        super()._press(square, pixel)

    def _choose(self, move: Move) -> None:
        if self._premoves:
            self.premove = move
            self.premove_entered.emit(move)
        else:
            super()._choose(move)

    def _refuse(self, start: int, target: int) -> None:
        if self._premoves:
            self.idle_pressed.emit()
        else:
            super()._refuse(start, target)

    def _marks(self) -> Marks:
        return super()._marks()._replace(premove=self.premove)
