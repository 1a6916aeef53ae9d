"""A board that can be drawn on: with the right button, a finger held still, or Shift+Enter."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QMouseEvent

from dama_qt.board.drawings import Drawing, colour_for
from dama_qt.board.view import BoardView, is_finger
from dama_qt.ui.announcements import announce

_LEFT, _RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


class DrawingBoard(BoardView):
    """As with moves, it only asks: a drawing stays if it comes back through `set_drawings`."""

    drawn = Signal(object)  # Drawing

    def __init__(self) -> None:
        super().__init__()
        self._drawings: tuple[Drawing, ...] = ()
        self._stroke: Drawing | None = None
        self._button = Qt.MouseButton.NoButton  # the button that draws the stroke; none for the keyboard
        self._touched: tuple[int, QPointF] | None = None
        self._hold = QTimer(self, singleShot=True)
        self._hold.timeout.connect(self._begin_by_finger)
        self.key_cursor.changed.connect(self._follow_cursor)

    def set_drawings(self, drawings: Iterable[Drawing]) -> None:
        self._drawings = tuple(drawings)
        self._set_stroke(self._stroke)

    def put_back(self) -> bool:
        was_drawing = self._stroke is not None
        self._set_stroke(None)
        return super().put_back() or was_drawing

    def mousePressEvent(self, event: QMouseEvent) -> None:
        square, has_piece = self._square_under(event), self._input.entry is not None
        self._set_stroke(None)
        super().mousePressEvent(event)
        if square is None or has_piece:
            return  # with a selected piece, the right button only puts it back
        if event.button() == _RIGHT:
            self._begin(square, _RIGHT, event.modifiers())
        elif is_finger(event):
            self._touched = square, event.position()
            self._hold.start(QGuiApplication.styleHints().mousePressAndHoldInterval())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        slack = QGuiApplication.styleHints().startDragDistance()
        if self._touched and (event.position() - self._touched[1]).manhattanLength() > slack:
            self._hold.stop()
        if self._stroke and self._button != Qt.MouseButton.NoButton:
            if not event.buttons() & self._button:
                self._set_stroke(None)
            elif (square := self._square_under(event)) is not None:
                self._set_stroke(Drawing(self._stroke.start, square, colour_for(event.modifiers())))
        super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._hold.stop()
        self._end(self._square_under(event) if event.button() == self._button else None, event.modifiers())
        super().mouseReleaseEvent(event)

    def choose_square(self, square: int, keys: Qt.KeyboardModifier) -> None:
        if self._stroke:
            self._end(square, keys)
        elif keys & Qt.KeyboardModifier.ShiftModifier and self._input.entry is None:
            self._begin(square, Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
            announce(self, self.tr("Drawing. Enter ends the arrow, or rings this square."), interrupts=True)
        else:
            super().choose_square(square, keys)

    def _follow_cursor(self) -> None:
        if self._stroke and self._button == Qt.MouseButton.NoButton:
            square = self.key_cursor.square
            self._set_stroke(None if square is None else self._stroke._replace(end=square))

    def _begin_by_finger(self) -> None:
        if self._touched:
            self._input.cancel()
            self._begin(self._touched[0], _LEFT, Qt.KeyboardModifier.NoModifier)

    def _begin(self, square: int, button: Qt.MouseButton, keys: Qt.KeyboardModifier) -> None:
        self._button = button
        self._set_stroke(Drawing(square, square, colour_for(keys)))

    def _end(self, square: int | None, keys: Qt.KeyboardModifier) -> None:
        stroke = self._stroke
        self._set_stroke(None)
        if stroke and square is not None:
            self.drawn.emit(Drawing(stroke.start, square, colour_for(keys)))

    def _set_stroke(self, stroke: Drawing | None) -> None:
        self._stroke = stroke
        self._scene.set_drawings((*self._drawings, stroke) if stroke else self._drawings)
