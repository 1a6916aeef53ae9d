"""The editor's board, on which any piece may stand anywhere."""

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from dama_engine import Piece, Side
from dama_qt.appearance import Appearance
from dama_qt.board.geometry import fit_board, square_at, square_centre, square_rect
from dama_qt.board.pieces import paint_piece
from dama_qt.board.surface import paint_surface
from dama_qt.editor.draft import Draft


class EditorBoard(QWidget):
    """A tap puts down the chosen piece or takes the same one off; a drag moves a piece; the right button removes."""

    def __init__(self, draft: Draft, appearance: Appearance) -> None:
        super().__init__()
        self.is_flipped = False
        self._draft = draft
        self._appearance = appearance
        self._chosen: Piece | None = Piece(Side.WHITE)
        self._pressed: int | None = None
        self._carried_to: QPointF | None = None
        self.setAccessibleName(self.tr("Board"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        draft.changed.connect(self._let_go)

    def choose(self, piece: Piece | None) -> None:
        self._chosen = piece

    def flip(self) -> None:
        self.is_flipped = not self.is_flipped
        self._let_go()

    def square_center(self, square: int) -> QPoint:
        return self._transform().map(square_centre(square, self.is_flipped)).toPoint()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._let_go()
        square = square_at(self._point(event), self.is_flipped)
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed = square
        elif event.button() == Qt.MouseButton.RightButton and square is not None:
            self._draft.put(square, None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = self._point(event)
        has_left = self._carried_to is not None or square_at(point, self.is_flipped) != self._pressed
        if self._pressed in self._draft.pieces and has_left:
            self._carried_to = point
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        start, was_carried = self._pressed, self._carried_to is not None
        self._let_go()
        if start is None:
            return
        end, piece = square_at(self._point(event), self.is_flipped), self._draft.pieces.get(start)
        if end == start and not was_carried:
            self._draft.put(start, None if piece == self._chosen else self._chosen)
        elif piece and end is None:
            self._draft.put(start, None)
        elif piece and end is not None:
            self._draft.move(start, end)

    def paintEvent(self, _event: QPaintEvent) -> None:
        theme = self._appearance.theme
        with QPainter(self) as painter:
            painter.setTransform(self._transform())
            paint_surface(painter, theme.board, self.is_flipped)
            for square, piece in sorted(self._draft.pieces.items(), key=lambda item: item[0] == self._pressed):
                rect = square_rect(square, self.is_flipped)
                if square == self._pressed and self._carried_to is not None:
                    rect.moveCenter(self._carried_to)
                paint_piece(painter, rect, piece, theme)

    def _let_go(self) -> None:
        self._pressed = self._carried_to = None
        self.update()

    def _transform(self) -> QTransform:
        return fit_board(QRectF(self.rect()), self.devicePixelRatioF())

    def _point(self, event: QMouseEvent) -> QPointF:
        return self._transform().inverted()[0].map(event.position())
