"""Presses, drags and releases, turned into the hops of a route."""

from msgspec import Struct
from PySide6.QtCore import QObject, QPointF, Qt, Signal

from dama_engine import Move, Position
from dama_qt.board.animation import Animator
from dama_qt.board.entry import Entry
from dama_qt.board.scene import BoardScene

NO_SQUARE = -1
_DRAG_PIXELS = 3


class _Press(Struct):
    """The button is down on the selected piece."""

    pressed_at: QPointF
    deselects: bool
    is_drag: bool = False


class Held(Struct):
    """A piece that has been picked up and has not left its square."""

    square: int
    press: _Press | None


class MouseInput(QObject):
    """Moves the piece in the scene as its route is entered. A square of None is off the board."""

    move_chosen = Signal(object)
    refused = Signal(int, int)
    ambiguous = Signal(int, int)
    put_back = Signal()  # The scene must show the position again.

    def __init__(self, scene: BoardScene, animator: Animator, parent: QObject) -> None:
        super().__init__(parent)
        self._scene = scene
        self._animator = animator
        self._press: _Press | None = None
        self._hovered: int | None = None
        self.moves: tuple[Move, ...] = ()
        self.starts: frozenset[int] = frozenset()
        self.entry: Entry | None = None
        self.chosen: Move | None = None  # Set only while `move_chosen` awaits its answer.

    @property
    def hovered_target(self) -> int | None:
        """The square under the pointer, if the selected piece may go there."""
        if self.entry and self._hovered in self.entry.next_hops | self.entry.shortcuts:
            return self._hovered
        return None

    @property
    def cursor(self) -> Qt.CursorShape:
        """The pointer that says what a press would do."""
        if self._press and self._press.is_drag:
            return Qt.CursorShape.ClosedHandCursor
        if self.hovered_target is not None or self._hovered in self.starts:
            return Qt.CursorShape.PointingHandCursor
        return Qt.CursorShape.ArrowCursor

    @property
    def held(self) -> Held | None:
        return Held(self.entry.square, self._press) if self.entry and not self.entry.hops else None

    def resume(self, held: Held) -> None:
        """Pick the piece up again, if it has a move among those now on offer."""
        self.entry = Entry.begin(self.moves, held.square)
        self._press = held.press if self.entry else None

    def offer(self, moves: tuple[Move, ...]) -> None:
        """Replace the routes that may be entered."""
        if moves != self.moves:
            self.moves = moves
            self.starts = frozenset(move.start for move in moves)
            self.cancel()

    def deselect(self) -> None:
        """Forget the selected piece, leaving the scene to the caller."""
        self.entry = self.chosen = self._press = None

    def cancel(self) -> None:
        """Put the selected piece back."""
        if self.entry is not None:
            self.deselect()
            self.put_back.emit()

    def hover(self, square: int | None) -> None:
        """Follow the pointer while no button is down."""
        self._hovered = square
        self._end_lost_press()

    def leave(self) -> None:
        """Note that the pointer has left the widget."""
        self._hovered = None

    def press(self, square: int | None, pixel: QPointF, position: Position) -> None:
        """Pick up a piece, begin to drag the selected one, or send it to `square`."""
        self._end_lost_press()
        if square is None:
            self.cancel()
            return
        entry, piece = self.entry, position.piece_at(square)
        held = position.piece_at(entry.route[0]) if entry else None
        if entry is None:
            if piece is not None:
                self._pick(square, pixel)
        elif square == entry.square:
            self._press = _Press(pixel, deselects=entry.hops == 0)
        elif piece and held and piece.side is held.side and square != entry.route[0]:
            self.cancel()
            self._pick(square, pixel)
        else:
            self._go_to(square, entry, carried=False)

    def drag(self, square: int | None, pixel: QPointF, scene_point: QPointF) -> None:
        """Follow the pointer while the button is down."""
        self._hovered = square
        if self._press and self.entry:
            self._press.is_drag |= (pixel - self._press.pressed_at).manhattanLength() >= _DRAG_PIXELS
            if self._press.is_drag:
                self._scene.carry(self.entry.square, scene_point)

    def release(self, square: int | None) -> None:
        """Set the piece down on `square`."""
        press, entry = self._press, self.entry
        if press is None or entry is None:
            return
        self._press = None
        if square is None or (square == entry.square and press.deselects):
            self.cancel()
        elif square == entry.square:
            self._scene.put_down(square, square)
        else:
            self._go_to(square, entry, carried=True)

    def enter(self, move: Move) -> bool:
        """Enter a whole move at once, by its own route or else by another that is on offer for it."""
        offered = move if move in self.moves else next((each for each in self.moves if each.key == move.key), None)
        if offered is None:
            return False
        self.cancel()
        self._animator.add_hops(offered, 0, len(offered.route) - 1)
        self._advance(Entry(offered.route, (offered,)))
        return True

    def _end_lost_press(self) -> None:
        # The release went elsewhere, as when a dialog opens in the middle of a drag.
        if self._press is not None:
            self.cancel()

    def _pick(self, square: int, pixel: QPointF) -> None:
        self.entry = Entry.begin(self.moves, square)
        if self.entry is None:
            self.refused.emit(square, NO_SQUARE)
        else:
            self._press = _Press(pixel, deselects=False)

    def _go_to(self, square: int, entry: Entry, *, carried: bool) -> None:
        further = entry.go_to(square)
        if further is not None:
            show_hops = self._animator.drop if carried else self._animator.add_hops
            show_hops(further.candidates[0], entry.hops, further.hops)
            self._advance(further)
        elif entry.is_ambiguous(square):
            self._scene.put_down(entry.square, entry.square)
            self.ambiguous.emit(entry.route[0], square)
        else:
            self.cancel()
            if square != entry.route[0]:
                self.refused.emit(entry.route[0], square)

    def _advance(self, entry: Entry) -> None:
        self.chosen = entry.move
        if self.chosen is None:
            self.entry = entry
            self._animator.run()
            return
        self.entry = None
        self.move_chosen.emit(self.chosen)
        if self.chosen is not None:
            self.deselect()
            self.put_back.emit()
