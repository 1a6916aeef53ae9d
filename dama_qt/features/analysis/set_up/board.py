"""The editor's board, on which any piece may stand anywhere."""

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from dama_engine import Piece, Side
from dama_qt.board.cursor import Cursor
from dama_qt.board.geometry import fit_board, square_at, square_centre, square_rect
from dama_qt.board.pieces import paint_piece
from dama_qt.board.speech import square_text
from dama_qt.board.surface import paint_surface
from dama_qt.features.analysis.set_up.draft import Draft
from dama_qt.ui.announcements import announce
from dama_qt.ui.appearance import Appearance

_LIFT = QPointF(8, -14)  # of a piece that the cursor carries


class EditorBoard(QWidget):
    """A tap puts down the chosen piece or takes the same one off; a drag moves a piece; the right button removes."""

    position_changed = Signal()
    number_pressed = Signal(int)

    takes_input = True
    draft: Draft

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.is_flipped = False
        self._appearance = appearance
        self._chosen: Piece | None = Piece(Side.WHITE)
        self._pressed: int | None = None
        self._carried_to: QPointF | None = None
        self.setAccessibleName(self.tr("Board"))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.key_cursor = Cursor(self, self.tr("Arrows move · Enter places · 1 to 5 choose a piece · Del removes"))
        self.key_cursor.changed.connect(self._follow_key_cursor)
        self.key_cursor.chosen.connect(self._use_square)
        appearance.changed.connect(self._cancel_drag)

    def choose(self, piece: Piece | None) -> None:
        self._chosen = piece

    def show_draft(self, draft: Draft) -> None:
        self.draft, self.is_flipped = draft, draft.document.is_flipped
        self._cancel_drag()
        self.position_changed.emit()

    def square_center(self, square: int) -> QPoint:
        return self._transform().map(square_centre(square, self.is_flipped)).toPoint()

    def describe(self, square: int) -> str:
        return square_text(square, self.draft.pieces.get(square))

    def put_back(self) -> bool:
        was_carried = self._carried_to is not None
        self._cancel_drag()
        return was_carried

    def keyPressEvent(self, event: QKeyEvent) -> None:
        square = self.key_cursor.square
        if square is not None and event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._put(square, None)
        elif event.text().isdecimal():
            self.number_pressed.emit(int(event.text()))
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.key_cursor.hide()
        self._cancel_drag()
        square = square_at(self._point(event), self.is_flipped)
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed = square
        elif event.button() == Qt.MouseButton.RightButton and square is not None:
            self.draft.put(square, None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = self._point(event)
        has_left = self._carried_to is not None or square_at(point, self.is_flipped) != self._pressed
        if self._pressed in self.draft.pieces and has_left:
            self._carried_to = point
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        start, was_carried = self._pressed, self._carried_to is not None
        self._cancel_drag()
        if start is None:
            return
        end, piece = square_at(self._point(event), self.is_flipped), self.draft.pieces.get(start)
        if end == start and not was_carried:
            self._tap(start)
        elif piece and end is None:
            self.draft.put(start, None)
        elif piece and end is not None:
            self.draft.move(start, end)

    def paintEvent(self, _event: QPaintEvent) -> None:
        theme = self._appearance.theme
        with QPainter(self) as painter:
            painter.setTransform(self._transform())
            paint_surface(painter, theme.board, self.is_flipped)
            for square, piece in sorted(self.draft.pieces.items(), key=lambda item: item[0] == self._pressed):
                rect = square_rect(square, self.is_flipped)
                if square == self._pressed and self._carried_to is not None:
                    rect.moveCenter(self._carried_to)
                paint_piece(painter, rect, piece, theme)
            self.key_cursor.paint(painter)

    def _use_square(self, square: int, keys: Qt.KeyboardModifier) -> None:
        if self._pressed in self.draft.pieces and self._pressed is not None:
            self.draft.move(self._pressed, square)
            announce(self, self.describe(square), interrupts=True)
        elif not keys & Qt.KeyboardModifier.ShiftModifier:
            self._tap(square)
        elif square in self.draft.pieces:
            self._pressed = square
            self._follow_key_cursor()
            announce(self, self.tr("Picked up. Enter puts it down."), interrupts=True)

    def _follow_key_cursor(self) -> None:
        if (square := self.key_cursor.square) is None:
            self._cancel_drag()
        elif self._pressed is not None:
            self._carried_to = square_centre(square, self.is_flipped) + _LIFT
        self.update()

    def _tap(self, square: int) -> None:
        self._put(square, None if self.draft.pieces.get(square) == self._chosen else self._chosen)

    def _put(self, square: int, piece: Piece | None) -> None:
        self.draft.put(square, piece)
        announce(self, self.describe(square), interrupts=True)

    def _cancel_drag(self) -> None:
        self._pressed = self._carried_to = None
        self.update()

    def _transform(self) -> QTransform:
        return fit_board(QRectF(self.rect()), self.devicePixelRatioF())

    def _point(self, event: QMouseEvent) -> QPointF:
        return self._transform().inverted()[0].map(event.position())
