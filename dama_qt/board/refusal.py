"""Why a move was refused, shown at the piece, where the player is looking."""

from PySide6.QtCore import QEvent, QObject, QRect, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from dama_qt.board.canvas import BoardCanvas
from dama_qt.ui.widgets import Label
from dama_qt.ui.zoom import text_scale

_SHOWN_MS = 3500
_GAP = 4
_WIDEST = 4.5  # squares
_DISMISSALS = (QEvent.Type.MouseButtonPress, QEvent.Type.KeyPress, QEvent.Type.Resize, QEvent.Type.Hide)


class Refusal(QWidget):
    """A ring round the piece and a note beside it. Presses go through both to the board, and dismiss them."""

    def __init__(self, board: BoardCanvas) -> None:
        super().__init__(board)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.note = Label(wrap=True, centred=True)
        self.note.setParent(self)
        self.note.setProperty("objection", True)
        self.ring = QRect()
        self._timer = QTimer(self, singleShot=True, interval=_SHOWN_MS)
        self._timer.timeout.connect(self.hide)
        board.position_changed.connect(self.hide)
        board.installEventFilter(self)
        self.hide()

    def show_at(self, square: int, text: str) -> None:
        board = self.parentWidget()
        assert isinstance(board, BoardCanvas)
        side = abs(board.square_center(1).x() - board.square_center(0).x())
        self.setGeometry(board.rect())
        self.ring = QRect(0, 0, side, side)
        self.ring.moveCenter(board.square_center(square))
        font = self.note.font()
        font.setPixelSize(max(round(14 * text_scale()), side // 5))
        self.note.setFont(font)
        self.note.setText(text)
        self.note.ensurePolished()
        one_line = self.note.fontMetrics().horizontalAdvance(text) + 3 * font.pixelSize()
        width = min(one_line, round(_WIDEST * side * text_scale()), self.width())
        place = QRect(0, self.ring.bottom() + _GAP, width, self.note.heightForWidth(width))
        if place.bottom() > self.height():  # below if it fits, which leaves the squares ahead of the piece in view
            place.moveBottom(self.ring.top() - _GAP)
        place.moveLeft(max(0, min(self.ring.center().x() - width // 2, self.width() - width)))
        self.note.setGeometry(place)
        self.show()
        self.update()
        self._timer.start()

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() in _DISMISSALS:
            self.hide()
        return False

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, width in (self.palette().base(), 8), (self.palette().brightText(), 4):
                painter.setPen(QPen(colour, width))
                painter.drawEllipse(self.ring.adjusted(3, 3, -3, -3))
