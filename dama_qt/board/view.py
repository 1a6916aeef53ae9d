"""The board as a widget: it shows what it is told, and signals the route the player enters."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QInputDevice, QMouseEvent

from dama_engine import Move, Position
from dama_qt.board import speech
from dama_qt.board.advice import Advice, Badge
from dama_qt.board.animation import Animator
from dama_qt.board.canvas import BoardCanvas
from dama_qt.board.marks import Marks
from dama_qt.board.mouse_input import MouseInput
from dama_qt.ui.announcements import announce
from dama_qt.ui.sound import Sound


def is_finger(event: QMouseEvent) -> bool:
    """Whether Qt made this event out of a touch."""
    return event.deviceType() == QInputDevice.DeviceType.TouchScreen


class BoardView(BoardCanvas):
    """A board that knows no rules.

    Answer `move_chosen` by calling `play` from the slot; otherwise the piece goes back.
    """

    move_chosen = Signal(object)
    refused = Signal(int, int)  # The piece's square; the square tried, or -1 if the piece has no route.
    ambiguous = Signal(int, int)  # The piece's square; a square on which several moves end.
    entry_changed = Signal()  # A piece was picked up, taken a hop further, or let go.
    idle_pressed = Signal()
    animation_finished = Signal()
    sounded = Signal(Sound)  # A piece was seen to step, capture or be crowned.

    def __init__(self) -> None:
        super().__init__()
        self._animator = Animator(self._scene, self)
        self._position = Position.start()
        self._last_move: Move | None = None
        self._marked: Move | None = None  # The last move that the animation has reached.
        self._keeps_animation = False  # when the next move comes
        self._announced_route: tuple[int, ...] = ()
        self._input = MouseInput(self._scene, self._animator, self)
        self.key_cursor.advice = self.tr("Arrows move · Enter picks up and lands · Esc leaves")
        self.setMouseTracking(True)

        self._input.move_chosen.connect(self._choose)
        self._input.refused.connect(self._refuse)
        self._input.ambiguous.connect(self.ambiguous)
        self._input.put_back.connect(self._reset)
        self._animator.sounded.connect(self.sounded)
        self._animator.finished.connect(self._end_animation)

        self._scene.set_pieces(self._position.pieces())

    def set_flipped(self, flipped: bool) -> None:
        """Turn the board, ending any entry or animation."""
        if flipped != self.is_flipped:
            self._scene.flipped = flipped
            self._reset()

    def show_position(self, position: Position, last_move: Move | None = None) -> None:
        """Show `position` at once, ending any entry or animation."""
        if position != self._position:
            announce(self, speech.arrival_text(last_move, position.turn), interrupts=True)
        self._set_position(position, last_move)
        self._reset()

    def play(self, move: Move, after: Position) -> None:
        """Take `after` as the position now, and animate `move`, which led to it."""
        mover = self._position.piece_at(move.start)
        arrived = after.piece_at(move.end)
        if mover is None or arrived is None or not all(map(self._position.piece_at, move.captured)):
            self.show_position(after, move)
            return
        announce(self, speech.move_text(move, mover.side, crowns=arrived != mover))
        if move != self._input.chosen:
            # An instant reply is shown after the player's own move. Any other animation is cut short.
            if self._input.entry or self._input.chosen or not self._keeps_animation:
                self._animator.skip()
                self._scene.set_pieces(self._position.pieces())
            self._animator.add_call(partial(self._mark, move))
            self._animator.add_hops(move, 0, len(move.route) - 1)
        else:
            self._marked = move
        self._keeps_animation = move == self._input.chosen
        if arrived != mover:
            self._animator.add_crowning(move.end, arrived)
        self._animator.add_call(partial(self._scene.set_pieces, after.pieces()))
        self._set_position(after, move)
        self._input.deselect()
        self._update_marks()
        self._animator.run()

    def set_moves(self, moves: Iterable[Move]) -> None:
        """Offer the routes that the player may enter; none turns input off."""
        self._input.offer(tuple(moves))
        self._update_marks()

    def show_hint(self, move: Move | None) -> None:
        """Draw the route of `move` as an arrow, until the position changes."""
        self._scene.set_advice(self.advice._replace(hint=move.route if move else ()))

    def show_routes(self, moves: Iterable[Move], *, is_threat: bool = False) -> None:
        """Replace the engine's arrows, or its threats, until the position changes. The first is the boldest."""
        routes = tuple(move.route for move in moves)
        self._scene.set_advice(self.advice._replace(routes=routes, is_threat=is_threat and bool(routes)))

    def show_piece_hint(self, square: int | None) -> None:
        """Ring the piece to move, until the position changes."""
        self._scene.set_advice(self.advice._replace(piece=square))

    def show_badge(self, square: int | None, text: str = "", colour: str = "") -> None:
        """Pin a sign such as "?!", "✓" or "✗" to a corner of `square`, until the position changes."""
        badge = Badge(square, text, colour) if square is not None and text else None
        self._scene.set_advice(self.advice._replace(badge=badge))

    @property
    def advice(self) -> Advice:
        """The routes, the ringed piece and the badge now shown."""
        return self._scene.advice

    @property
    def position(self) -> Position:
        """The position that the board was last given."""
        return self._position

    @property
    def takes_input(self) -> bool:
        """Whether any route is on offer."""
        return bool(self._input.moves)

    def enter(self, move: Move) -> bool:
        """Make a whole move as if it had been clicked, or return False if it is not on offer."""
        self.finish_animation()
        return self._input.enter(move)

    def describe(self, square: int) -> str:
        """Say what stands on `square`, with the hops entered so far taken as made."""
        entry, pieces = self._input.entry, self._position.pieces()
        if entry:
            gone = {entry.route[0], *entry.candidates[0].captured[: entry.hops]}
            pieces = {at: pieces[at] for at in pieces.keys() - gone} | {entry.square: pieces[entry.route[0]]}
        return speech.square_text(square, pieces.get(square))

    @property
    def is_mid_capture(self) -> bool:
        """Whether the selected piece has begun a capture, or is about to."""
        return self._input.entry is not None and bool(self._input.entry.candidates[0].captured)

    def put_back(self) -> bool:
        """Put back the selected piece and whatever it has jumped, and say whether there was one."""
        had_piece = self._input.entry is not None
        self._input.cancel()
        return had_piece

    @property
    def is_animating(self) -> bool:
        """Whether a move is still being shown."""
        return self._animator.is_running

    def finish_animation(self) -> None:
        """Jump to the end of the animation, without its sounds."""
        if self.is_animating:
            self._animator.skip()
            self._end_animation()

    def set_animation_ms(self, ms: int) -> None:
        """Set the time of a step to the next square; 0 turns animation off."""
        self._animator.beat_ms = ms

    def _set_position(self, position: Position, last_move: Move | None) -> None:
        is_new, self._position = position != self._position, position
        self._last_move = last_move
        self._scene.set_advice(Advice())
        if is_new:
            self.position_changed.emit()

    def _mark(self, move: Move) -> None:
        self._marked = move
        self._update_marks()

    def _reset(self) -> None:
        was_animating = self.is_animating
        self._animator.skip()
        self._input.deselect()
        self._marked = self._last_move
        self._scene.set_pieces(self._position.pieces())
        self._update_marks()
        if was_animating:
            self.animation_finished.emit()

    def _end_animation(self) -> None:
        self._update_marks()
        self.animation_finished.emit()

    def _choose(self, move: Move) -> None:
        self.move_chosen.emit(move)

    def _refuse(self, start: int, target: int) -> None:
        self.refused.emit(start, target)

    def _marks(self) -> Marks:
        if entry := self._input.entry:
            return Marks(
                self._marked, entry.route, entry.next_hops, entry.shortcuts, hovered=self._input.hovered_target
            )
        if self._input.moves and self._input.moves[0].captured and not self.is_animating:
            return Marks(self._marked, must_capture=self._input.starts)
        return Marks(self._marked)

    def _update_marks(self) -> None:
        entry = self._input.entry
        self._scene.set_marks(self._marks())
        self.setCursor(self._input.cursor)
        if (route := entry.route if entry else ()) != self._announced_route:
            self._announced_route = route
            if entry:
                announce(self, speech.entry_text(entry.square, entry.next_hops), interrupts=True)
            self.entry_changed.emit()

    def choose_square(self, square: int, keys: Qt.KeyboardModifier) -> None:
        self._press(square, QPointF())
        self._input.release(square)
        self._update_marks()

    def _press(self, square: int | None, pixel: QPointF) -> None:
        self.finish_animation()
        if self.is_animating:
            return  # The end of that move began another, so the press was aimed at a position now gone.
        if self._input.moves:
            self._input.press(square, pixel, self._position)
            self._update_marks()
        else:
            self.idle_pressed.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.key_cursor.hide()
        if event.button() == Qt.MouseButton.RightButton:
            self._input.cancel()
        elif event.button() == Qt.MouseButton.LeftButton:
            self._press(self._square_under(event), event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._input.drag(self._square_under(event), event.position(), self._scene_point(event))
        else:
            self._input.hover(self._square_under(event))
        self._update_marks()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._input.release(self._square_under(event))
            if is_finger(event):
                self._input.leave()
            self._update_marks()

    def leaveEvent(self, _event: QEvent) -> None:
        self._input.leave()
        self._update_marks()
