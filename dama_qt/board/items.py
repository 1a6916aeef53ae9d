"""The things in the scene. None refers back to it, so Python frees them without its collector."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from dama_engine import Piece
from dama_qt.board.advice import Advice, paint_advice
from dama_qt.board.drawings import Drawing, paint_drawings
from dama_qt.board.geometry import BOARD_RECT, SQUARE, grown
from dama_qt.board.marks import Marks, paint_marks, paint_route
from dama_qt.board.pieces import PIECE_EXTENT, paint_piece
from dama_qt.board.surface import paint_surface
from dama_qt.ui.theme import LIGHT, Theme

_PIECE_SQUARE = QRectF(-SQUARE / 2, -SQUARE / 2, SQUARE, SQUARE)
_PIECE_BOUNDS = grown(_PIECE_SQUARE, (PIECE_EXTENT - SQUARE) / 2 + 2)
_LIFT_STEPS = 4  # Each size of a lifted piece is a sprite of its own, so there are only a few.
_LIFT_GROWTH = 0.12


@dataclass
class Look:
    """How the board is shown now; one is shared by all the items of a scene."""

    theme: Theme = LIGHT
    flipped: bool = False


class SurfaceItem(QGraphicsItem):
    """The board and the marks on it."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self.marks = Marks()

    def boundingRect(self) -> QRectF:
        return BOARD_RECT

    def paint(self, painter: QPainter, _option: QStyleOptionGraphicsItem, _widget: QWidget | None = None) -> None:
        paint_surface(painter, self._look.theme.board, self._look.flipped)
        paint_marks(painter, self.marks, self._look.theme.board, self._look.flipped)


class ArrowsItem(QGraphicsItem):
    """What lies over the pieces: the player's drawings, and the engine's routes above them."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self.routes: tuple[tuple[int, ...], ...] = ()
        self.drawings: tuple[Drawing, ...] = ()
        self.advice = Advice()

    def boundingRect(self) -> QRectF:
        return BOARD_RECT

    def paint(self, painter: QPainter, _option: QStyleOptionGraphicsItem, _widget: QWidget | None = None) -> None:
        paint_drawings(painter, self.drawings, self._look.flipped)
        paint_advice(painter, self.advice, self._look.theme.board, self._look.flipped)
        for route in self.routes:
            paint_route(painter, route, self._look.theme.board, self._look.flipped)


class PieceItem(QGraphicsItem):
    """A piece, centred on its position."""

    def __init__(self, look: Look, piece: Piece) -> None:
        super().__init__()
        self._look = look
        self.piece = piece

    def set_lift(self, height: float) -> None:
        """Raise the piece toward the eye: 0 is on the board and 1 is dragged."""
        self.setScale(1 + _LIFT_GROWTH * round(height * _LIFT_STEPS) / _LIFT_STEPS)

    def boundingRect(self) -> QRectF:
        return _PIECE_BOUNDS

    def paint(self, painter: QPainter, _option: QStyleOptionGraphicsItem, _widget: QWidget | None = None) -> None:
        paint_piece(painter, _PIECE_SQUARE, self.piece, self._look.theme)
