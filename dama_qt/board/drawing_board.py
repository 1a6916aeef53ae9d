"""A board that can be drawn on with the right button."""

from collections.abc import Iterable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent

from dama_qt.board.drawings import Drawing, colour_for
from dama_qt.board.view import BoardView

_RIGHT = Qt.MouseButton.RightButton


class DrawingBoard(BoardView):
    """As with moves, it only signals the wish: a drawing stays if it comes back through `set_drawings`."""

    drawn = Signal(object)  # Drawing

    _drawings: tuple[Drawing, ...] = ()
    _pen_down: int | None = None

    def set_drawings(self, drawings: Iterable[Drawing]) -> None:
        self._drawings = tuple(drawings)
        self._scene.set_drawings(self._drawings)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # With a piece in hand, the right button only puts it back.
        begins = event.button() == _RIGHT and self._hand.entry is None
        self._pen_down = self._square_under(event) if begins else None
        self._show_stroke(event)
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not event.buttons() & _RIGHT:
            self._pen_down = None
        self._show_stroke(event)
        super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        stroke, self._pen_down = self._stroke(event), None
        self._show_stroke(event)
        if stroke and event.button() == _RIGHT:
            self.drawn.emit(stroke)
        super().mouseReleaseEvent(event)

    def _stroke(self, event: QMouseEvent) -> Drawing | None:
        start, end = self._pen_down, self._square_under(event)
        return None if start is None or end is None else Drawing(start, end, colour_for(event.modifiers()))

    def _show_stroke(self, event: QMouseEvent) -> None:
        stroke = self._stroke(event)
        self._scene.set_drawings((*self._drawings, stroke) if stroke else self._drawings)
