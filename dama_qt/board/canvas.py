"""The widget under every board that takes input: it paints a scene at its own size, and has the keyboard's cursor."""

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from dama_engine import Piece
from dama_qt.board.cursor import Cursor
from dama_qt.board.geometry import fit_board, square_at
from dama_qt.board.scene import BoardScene
from dama_qt.ui.theme import Theme


class BoardCanvas(QWidget):
    """A subclass takes the mouse, and answers the cursor: `takes_input`, `describe`, `put_back` and `choose_square`."""

    position_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._scene = BoardScene(self)
        self._scene.changed.connect(self._update_area)
        self.setAccessibleName(self.tr("Board"))
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setMinimumSize(240, 240)
        self.key_cursor = Cursor(self)

    @property
    def takes_input(self) -> bool:
        return True

    def describe(self, square: int) -> str:
        raise NotImplementedError

    def put_back(self) -> bool:
        """Give up whatever is half done, and say whether anything was."""
        raise NotImplementedError

    def choose_square(self, square: int, keys: Qt.KeyboardModifier) -> None:
        """Enter or Space was pressed with the cursor there."""
        raise NotImplementedError

    def set_theme(self, theme: Theme) -> None:
        """Take the colours and the speed of animation from `theme`."""
        self._scene.theme = theme
        self.update()

    @property
    def is_flipped(self) -> bool:
        """Whether Black is at the bottom."""
        return self._scene.flipped

    def scene(self) -> BoardScene:
        return self._scene

    def square_center(self, square: int) -> QPoint:
        """Return the middle of `square` in the widget."""
        return self._to_widget().map(self._scene.centre(square)).toPoint()

    def shown_pieces(self) -> dict[int, Piece]:
        return self._scene.shown_pieces()

    def sizeHint(self) -> QSize:
        return QSize(640, 640)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setTransform(to_widget := self._to_widget())
            self._scene.paint(painter, to_widget.inverted()[0].mapRect(QRectF(event.rect())))
            self.key_cursor.paint(painter)

    def _update_area(self, area: QRectF) -> None:
        self.update(self._to_widget().mapRect(area).toAlignedRect().adjusted(-2, -2, 2, 2))  # images are rounded up

    def _to_widget(self) -> QTransform:
        return fit_board(QRectF(self.rect()), self.devicePixelRatioF())

    def _scene_point(self, event: QMouseEvent) -> QPointF:
        return self._to_widget().inverted()[0].map(event.position())

    def _square_under(self, event: QMouseEvent) -> int | None:
        return square_at(self._scene_point(event), self.is_flipped)
