"""The keyboard's cursor on a board. While it is shown it has the arrow keys, which otherwise step through moves."""

from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QEvent, QObject, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import QLabel, QWidget

from dama_qt.board.geometry import BOARD_RECT, FRAME, SQUARE, fit_board, grown, square_rect
from dama_qt.ui.announcements import announce

if TYPE_CHECKING:
    from dama_qt.board.canvas import BoardCanvas

_Key, _Modifier = Qt.Key, Qt.KeyboardModifier
_ARROWS: dict[int, tuple[int, int]] = {
    _Key.Key_Left: (-1, 0),
    _Key.Key_Right: (1, 0),
    _Key.Key_Up: (0, 1),
    _Key.Key_Down: (0, -1),
}
_CHOOSERS = (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Space)
_REMINDER_MS = 4000
_NEAR_CENTRE = 20  # e3, as White sees it


class Cursor(QObject):
    changed = Signal()

    def __init__(self, board: "BoardCanvas") -> None:
        super().__init__(board)
        self.square: int | None = None  # None while hidden
        self._last_square: int | None = None
        self.advice = ""  # shown on the frame along with the cursor
        self._caption = QLabel(board)
        self._caption.setProperty("caption", True)
        self._caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._caption.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._caption.hide()
        self._reminder = QTimer(self, singleShot=True, interval=_REMINDER_MS)
        self._reminder.timeout.connect(self._caption.hide)
        board.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        board.setAccessibleDescription(self.tr("Press Space for a cursor that the arrow keys move."))
        board.installEventFilter(self)

    @property
    def _board(self) -> "BoardCanvas":
        return cast("BoardCanvas", self.parent())  # not kept, which would make a cycle

    def show(self) -> None:
        home = 63 - _NEAR_CENTRE if self._board.is_flipped else _NEAR_CENTRE
        self._go_to(home if self._last_square is None else self._last_square)
        self._reminder.stop()
        self._show_caption(self.advice)

    def hide(self) -> None:
        self._caption.hide()
        if self.square is not None:
            self.square = None
            self._board.update()
            self.changed.emit()

    def paint(self, painter: QPainter) -> None:
        """Paint in board space, in black and white so that it shows on any square."""
        if self.square is not None:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for pen in QPen(QColor("black"), 11), QPen(QColor("white"), 5):
                painter.setPen(pen)
                painter.drawRoundedRect(grown(square_rect(self.square, self._board.is_flipped), 1), 10, 10)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QKeyEvent):
            if kind == QEvent.Type.ShortcutOverride and self._takes_key(event):
                event.accept()
                return True
            if kind == QEvent.Type.KeyRelease and event.key() in (_Key.Key_Tab, _Key.Key_Backtab):
                self._arrive_by_tab(event)
            return kind == QEvent.Type.KeyPress and self._press(event)
        if kind == QEvent.Type.FocusOut and isinstance(event, QFocusEvent):
            if event.reason() != Qt.FocusReason.ActiveWindowFocusReason:
                self.hide()
        elif kind == QEvent.Type.Resize and self._caption.isVisible():
            self._place_caption()
        return False

    def _takes_key(self, event: QKeyEvent) -> bool:
        """Whether the key is the cursor's, whatever command has it too."""
        if self.square is None:
            return False
        if event.key() in _CHOOSERS:
            return self._board.takes_input
        return event.key() == _Key.Key_Escape or _is_arrow(event)

    def _arrive_by_tab(self, event: QKeyEvent) -> None:
        # Not by the focus event's reason, which also says Tab when a page turns or a button goes.
        if self.square is None and self._board.hasFocus() and not event.modifiers() & ~_Modifier.ShiftModifier:
            self.show()

    def _press(self, event: QKeyEvent) -> bool:
        key = event.key()
        if key == _Key.Key_Escape:
            if self._board.put_back():
                announce(self._board, self.tr("Cancelled."), interrupts=True)
                return True
            if self.square is None:
                return False
            self.hide()
            announce(self._board, self.tr("The cursor is put away."), interrupts=True)
        elif self.square is None:
            if key in _CHOOSERS:
                self.show()
            elif key in (_Key.Key_Up, _Key.Key_Down) and self._board.takes_input:
                # Only a reminder: an arrow also gets here when stepping has run into an end.
                self._show_caption(self._board.accessibleDescription())
                self._reminder.start()
            else:
                return False
        elif _is_arrow(event):
            sign = -1 if self._board.is_flipped else 1
            file, rank = self.square % 8 + sign * _ARROWS[key][0], self.square // 8 + sign * _ARROWS[key][1]
            self._go_to(8 * rank + file if 0 <= file < 8 and 0 <= rank < 8 else self.square)
        elif key not in _CHOOSERS:
            return False
        elif not event.isAutoRepeat():
            self._board.choose_square(self.square, event.modifiers())
        return True

    def _go_to(self, square: int) -> None:
        self.square = self._last_square = square
        self._board.update()
        self.changed.emit()
        announce(self._board, self._board.describe(square), interrupts=True)

    def _show_caption(self, text: str) -> None:
        self._caption.setText(text)
        self._place_caption()
        self._caption.show()

    def _place_caption(self) -> None:
        rail, font = bottom_rail(self._board), self._caption.font()
        for pixels in range(max(9, rail.height() * 9 // 20), 8, -1):
            font.setPixelSize(pixels)
            self._caption.setFont(font)
            if self._caption.sizeHint().width() <= rail.width():
                break
        rect = QRect(rail.topLeft(), self._caption.sizeHint().boundedTo(rail.size()))
        rect.moveCenter(rail.center())
        self._caption.setGeometry(rect)


def bottom_rail(board: QWidget) -> QRect:
    """Where the frame's near side is in a board's widget: room that covers no square."""
    rail = QRectF(-FRAME, 8 * SQUARE + 4, 8 * SQUARE + 2 * FRAME, 0)
    rail.setBottom(BOARD_RECT.bottom())
    return fit_board(QRectF(board.rect()), board.devicePixelRatioF()).mapRect(rail).toRect()


def _is_arrow(event: QKeyEvent) -> bool:
    return event.key() in _ARROWS and not event.modifiers() & ~(_Modifier.KeypadModifier | _Modifier.ShiftModifier)
