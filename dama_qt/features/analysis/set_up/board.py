"""The editor's board, on which any piece may stand anywhere."""

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from dama_engine import Piece, Side
from dama_qt.board.canvas import BoardCanvas
from dama_qt.board.speech import square_text
from dama_qt.features.analysis.set_up.draft import Draft
from dama_qt.ui.announcements import announce
from dama_qt.ui.appearance import Appearance

_LIFT = QPointF(8, -14)  # of a piece that the cursor carries


class EditorBoard(BoardCanvas):
    """A tap puts down the chosen piece or takes the same one off; a drag moves a piece; the right button removes."""

    number_pressed = Signal(int)

    draft: Draft

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._chosen: Piece | None = Piece(Side.WHITE)
        self._pressed: int | None = None
        self._is_carried = False
        self.key_cursor.advice = self.tr("Arrows move · Enter places · 1 to 5 choose a piece · Del removes")
        self.key_cursor.changed.connect(self._follow_cursor)
        self.set_theme(appearance.theme)
        appearance.changed.connect(self.set_theme)

    def choose(self, piece: Piece | None) -> None:
        self._chosen = piece

    def show_draft(self, draft: Draft) -> None:
        self.draft, self._scene.flipped = draft, draft.document.is_flipped
        self.put_back()
        self.position_changed.emit()

    def describe(self, square: int) -> str:
        return square_text(square, self.draft.pieces.get(square))

    def put_back(self) -> bool:
        was_carried, self._is_carried, self._pressed = self._is_carried, False, None
        self._scene.set_pieces(self.draft.pieces)
        return was_carried

    def choose_square(self, square: int, keys: Qt.KeyboardModifier) -> None:
        if self._pressed is not None and self._is_carried:
            self.draft.move(self._pressed, square)
            announce(self, self.describe(square), interrupts=True)
        elif not keys & Qt.KeyboardModifier.ShiftModifier:
            self._tap(square)
        elif square in self.draft.pieces:
            self._pressed = square
            self._follow_cursor()
            announce(self, self.tr("Picked up. Enter puts it down."), interrupts=True)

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
        self.put_back()
        square = self._square_under(event)
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed = square
        elif event.button() == Qt.MouseButton.RightButton and square is not None:
            self.draft.put(square, None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._is_carried or self._square_under(event) != self._pressed:
            self._carry(self._scene_point(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        start, end = self._pressed, self._square_under(event)
        was_carried = self.put_back()
        if start is None:
            return
        if end == start and not was_carried:
            self._tap(start)
        elif start in self.draft.pieces:
            self.draft.move(start, end)

    def _follow_cursor(self) -> None:
        if (square := self.key_cursor.square) is None:
            self.put_back()
        else:
            self._carry(self._scene.centre(square) + _LIFT)

    def _carry(self, point: QPointF) -> None:
        if self._pressed is not None and self._pressed in self.draft.pieces:
            self._is_carried = True
            self._scene.carry(self._pressed, point)

    def _tap(self, square: int) -> None:
        self._put(square, None if self.draft.pieces.get(square) == self._chosen else self._chosen)

    def _put(self, square: int, piece: Piece | None) -> None:
        self.draft.put(square, piece)
        announce(self, self.describe(square), interrupts=True)
