"""The board as a widget: it shows what it is told, and signals the route the player enters."""

from collections.abc import Iterable
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from dama_engine import Move, Piece, Position
from dama_qt.board.animation import Animator
from dama_qt.board.entry import Entry
from dama_qt.board.geometry import fit_board, square_at
from dama_qt.board.marks import Marks
from dama_qt.board.scene import BoardScene
from dama_qt.theme import Theme

NO_SQUARE = -1
_DRAG_PIXELS = 3


@dataclass
class _Grip:
    """The button is down on the piece in hand."""

    pressed_at: QPointF
    deselects: bool
    is_drag: bool = False


class BoardView(QGraphicsView):
    """A board that knows no rules.

    Answer `move_chosen` by calling `play` from the slot; otherwise the piece goes back.
    """

    move_chosen = Signal(object)
    refused = Signal(int, int)  # The piece's square; the square tried, or NO_SQUARE.
    ambiguous = Signal(int, int)  # The piece's square; a square on which several moves end.
    idle_pressed = Signal()
    animation_finished = Signal()
    stepped = Signal()
    captured = Signal()
    crowned = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._scene = BoardScene(self)
        self._animator = Animator(self._scene, self)
        self._position = Position.start()
        self._last_move: Move | None = None
        self._moves: tuple[Move, ...] = ()
        self._starts: frozenset[int] = frozenset()
        self._entry: Entry | None = None
        self._chosen: Move | None = None
        self._grip: _Grip | None = None
        self._hovered: int | None = None

        self._animator.stepped.connect(self.stepped)
        self._animator.captured.connect(self.captured)
        self._animator.crowned.connect(self.crowned)
        self._animator.finished.connect(self._caught_up)

        self.setScene(self._scene)
        self.setAccessibleName(self.tr("Board"))
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.BoundingRectViewportUpdate)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setInteractive(False)
        self.setAcceptDrops(False)
        self.setMinimumSize(240, 240)
        self.viewport().setAcceptDrops(False)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setMouseTracking(True)
        self._scene.set_pieces(self._position.pieces())

    # What is shown

    def set_theme(self, theme: Theme) -> None:
        """Repaint in the woods of `theme`."""
        self._scene.look.theme = theme
        self._scene.update()

    @property
    def is_flipped(self) -> bool:
        """Whether Black is at the bottom."""
        return self._scene.look.flipped

    def set_flipped(self, flipped: bool) -> None:
        """Turn the board, ending any entry or animation."""
        if flipped != self.is_flipped:
            self._scene.look.flipped = flipped
            self._scene.update()
            self._reset()

    def show_position(self, position: Position, last_move: Move | None = None) -> None:
        """Show `position` at once, ending any entry or animation."""
        self._set_position(position, last_move)
        self._reset()

    def play(self, move: Move, after: Position) -> None:
        """Take `after` as the position now, and animate `move`, which led to it."""
        mover = self._position.piece_at(move.start)
        arrived = after.piece_at(move.end)
        if mover is None or arrived is None or not all(map(self._position.piece_at, move.captured)):
            self.show_position(after, move)
            return
        if move != self._chosen:
            # Stepping through a game faster than it animates must not build up a backlog.
            self._animator.skip()
            self._scene.set_pieces(self._position.pieces())
            self._animator.add_hops(move, 0, len(move.route) - 1)
        if arrived != mover:
            self._animator.add_crowning(move.end, arrived)
        self._animator.add_position(after.pieces())
        self._set_position(after, move)
        self._entry = self._chosen = self._grip = None
        self._update_marks()
        self._animator.run()

    def set_moves(self, moves: Iterable[Move]) -> None:
        """Offer the routes that the player may enter; none turns input off."""
        moves = tuple(moves)
        if moves != self._moves:
            self._moves = moves
            self._starts = frozenset(move.start for move in moves)
            self.cancel_entry()
            self._update_marks()

    def show_hint(self, move: Move | None) -> None:
        """Draw the route of `move` as an arrow, until the position changes."""
        self._scene.set_arrows([move.route] if move else [])

    def cancel_entry(self) -> None:
        """Put back the piece in hand, and whatever it has jumped."""
        if self._entry is not None:
            self._reset()

    @property
    def is_animating(self) -> bool:
        """Whether the picture has yet to catch up with the state."""
        return self._animator.is_running

    def finish_animation(self) -> None:
        """Jump to the end of the animation, without its sounds."""
        if self.is_animating:
            self._animator.skip()
            self._caught_up()

    def set_animation_ms(self, ms: int) -> None:
        """Set the time of a step to the next square; 0 turns animation off."""
        self._animator.beat_ms = ms

    def square_center(self, square: int) -> QPoint:
        """Return the middle of `square` in the viewport."""
        return self.mapFromScene(self._scene.centre(square))

    def shown_pieces(self) -> dict[int, Piece]:
        """Return the pieces that the scene's items show."""
        return self._scene.shown_pieces()

    def _set_position(self, position: Position, last_move: Move | None) -> None:
        self._position = position
        self._last_move = last_move
        self._scene.set_arrows([])

    def _reset(self) -> None:
        was_animating = self.is_animating
        self._animator.skip()
        self._entry = self._chosen = self._grip = None
        self._scene.set_pieces(self._position.pieces())
        self._update_marks()
        if was_animating:
            self.animation_finished.emit()

    def _caught_up(self) -> None:
        self._update_marks()
        self.animation_finished.emit()

    def _update_marks(self) -> None:
        entry = self._entry
        targets = entry.next_hops | entry.shortcuts if entry else frozenset()
        if entry:
            marks = Marks(
                self._last_move,
                entered=entry.route,
                next_hops=entry.next_hops,
                shortcuts=entry.shortcuts,
                hovered=self._hovered if self._hovered in targets else None,
            )
        elif self._moves and self._moves[0].captured and not self.is_animating:
            marks = Marks(self._last_move, must_capture=self._starts)
        else:
            marks = Marks(self._last_move)
        self._scene.set_marks(marks)

        if self._grip and self._grip.is_drag:
            self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
        elif self._hovered in targets or self._hovered in self._starts:
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            self.viewport().unsetCursor()

    # Entering a route

    def _press(self, square: int | None, point: QPointF) -> None:
        entry = self._entry
        if square is None:
            self.cancel_entry()
        elif entry is None:
            self._pick(square, point)
        elif square == entry.square:
            self._grip = _Grip(point, deselects=entry.hops == 0)
        elif self._is_other_own_piece(square, entry):
            self.cancel_entry()
            self._pick(square, point)
        else:
            self._go_to(square, entry, carried=False)

    def _is_other_own_piece(self, square: int, entry: Entry) -> bool:
        piece = self._position.piece_at(square)
        return piece is not None and piece.side is self._position.turn and square != entry.route[0]

    def _pick(self, square: int, point: QPointF) -> None:
        if self._position.piece_at(square) is None:
            return
        self._entry = Entry.begin(self._moves, square)
        if self._entry is None:
            self.refused.emit(square, NO_SQUARE)
        else:
            self._grip = _Grip(point, deselects=False)
            self._update_marks()

    def _go_to(self, square: int, entry: Entry, *, carried: bool) -> None:
        further = entry.go_to(square)
        if further is not None:
            self._advance(entry, further, carried=carried)
        elif entry.is_ambiguous(square):
            self._scene.put_down(entry.square, entry.square)
            self.ambiguous.emit(entry.route[0], square)
        else:
            self.cancel_entry()
            if square != entry.route[0]:
                self.refused.emit(entry.route[0], square)

    def _advance(self, entry: Entry, further: Entry, *, carried: bool) -> None:
        show_hops = self._animator.drop if carried else self._animator.add_hops
        show_hops(further.candidates[0], entry.hops, further.hops)
        self._chosen = further.move
        if self._chosen is None:
            self._entry = further
            self._update_marks()
            self._animator.run()
            return
        self._entry = None
        self.move_chosen.emit(self._chosen)
        if self._chosen is not None:
            self._reset()

    # Qt's events

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            self.cancel_entry()
        elif event.button() == Qt.MouseButton.LeftButton:
            self.finish_animation()
            if self._moves:
                self._press(self._square_under(event), event.position())
            else:
                self.idle_pressed.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hovered = self._square_under(event)
        grip = self._grip
        if grip and self._entry:
            grip.is_drag |= (event.position() - grip.pressed_at).manhattanLength() >= _DRAG_PIXELS
            if grip.is_drag:
                self._scene.carry(self._entry.square, self._scene_point(event))
        self._update_marks()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        grip, entry = self._grip, self._entry
        if event.button() != Qt.MouseButton.LeftButton or grip is None or entry is None:
            return
        self._grip = None
        square = self._square_under(event)
        if square is None or (square == entry.square and grip.deselects):
            self.cancel_entry()
        elif square == entry.square:
            self._scene.put_down(square, square)
        else:
            self._go_to(square, entry, carried=True)
        self._update_marks()

    def leaveEvent(self, _event: QEvent) -> None:
        self._hovered = None
        self._update_marks()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._entry is not None:
            self.cancel_entry()
        else:
            event.ignore()  # The base class would scroll on the arrow keys.

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._fit()
        return super().event(event)

    def sizeHint(self) -> QSize:
        return QSize(640, 640)

    def _fit(self) -> None:
        area = QRectF(self.viewport().rect())
        to_view = fit_board(area, self.devicePixelRatioF())
        self.setTransform(to_view)
        self.setSceneRect(to_view.inverted()[0].mapRect(area))

    def _scene_point(self, event: QMouseEvent) -> QPointF:
        return self.viewportTransform().inverted()[0].map(event.position())

    def _square_under(self, event: QMouseEvent) -> int | None:
        return square_at(self._scene_point(event), self.is_flipped)
