"""The scene: what stands where, and the small changes of which an animation is made."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from dama_engine import Piece
from dama_qt.board.advice import Advice, paint_advice
from dama_qt.board.drawings import Drawing, paint_drawings
from dama_qt.board.geometry import BOARD_RECT, SQUARE, grown, square_at, square_centre
from dama_qt.board.marks import Marks, paint_marks
from dama_qt.board.pieces import PIECE_EXTENT, paint_piece
from dama_qt.board.surface import paint_surface
from dama_qt.ui.theme import LIGHT

_GHOST_OPACITY = 0.3
_CROWN_DROP = 42.0
_LIFT_STEPS = 4  # Each size of a lifted piece is an image of its own, so there are only a few.
_LIFT_GROWTH = 0.12


class _Sprite(NamedTuple):
    piece: Piece
    centre: QPointF
    is_moving: bool = False  # so it is above the arrows
    lift: float = 0  # toward the eye: 0 is on the board and 1 is dragged
    opacity: float = 1

    @property
    def rect(self) -> QRectF:
        """The square that the piece would fill."""
        scale = 1 + _LIFT_GROWTH * round(self.lift * _LIFT_STEPS) / _LIFT_STEPS
        return grown(QRectF(self.centre, self.centre), scale * SQUARE / 2)

    @property
    def bounds(self) -> QRectF:
        """With its shadow, at any lift."""
        return grown(QRectF(self.centre, self.centre), (1 + _LIFT_GROWTH) * PIECE_EXTENT / 2)


class BoardScene(QObject):
    """Lies in board space. Methods that take a `progress` draw one frame, from 0 to 1."""

    changed = Signal(QRectF)  # the part to paint again

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.theme = LIGHT
        self.flipped = False
        self.marks = Marks()  # under the pieces
        self.drawings: tuple[Drawing, ...] = ()  # the player's, over the pieces
        self.advice = Advice()  # over the drawings
        self._pieces: dict[int, _Sprite] = {}
        self._ghost: _Sprite | None = None  # what a dragged piece leaves behind, or a king that is coming down

    def set_marks(self, marks: Marks) -> None:
        if marks != self.marks:
            self.marks = marks
            self.changed.emit(BOARD_RECT)

    def set_drawings(self, drawings: tuple[Drawing, ...]) -> None:
        if drawings != self.drawings:
            self.drawings = drawings
            self.changed.emit(BOARD_RECT)

    def set_advice(self, advice: Advice) -> None:
        if advice != self.advice:
            self.advice = advice
            self.changed.emit(BOARD_RECT)

    def set_pieces(self, pieces: Mapping[int, Piece]) -> None:
        """Stand exactly `pieces` on their squares."""
        self._set_ghost(None)
        self._note_change(*(sprite for sprite in self._pieces.values() if sprite.is_moving))  # it may be off the board
        self._pieces = {square: _Sprite(piece, self.centre(square)) for square, piece in pieces.items()}
        self.changed.emit(BOARD_RECT)

    def shown_pieces(self) -> dict[int, Piece]:
        """Return the pieces by where they are painted, which a test compares with the position."""
        places = ((square_at(sprite.centre, self.flipped), sprite.piece) for sprite in self._pieces.values())
        return {square: piece for square, piece in places if square is not None}

    def centre(self, square: int) -> QPointF:
        """Return the middle of `square` in the scene."""
        return square_centre(square, self.flipped)

    def carry(self, square: int, point: QPointF) -> None:
        """Hold the piece of `square` at `point`, leaving its ghost behind."""
        piece = self._pieces[square].piece
        if self._ghost is None:
            self._set_ghost(_Sprite(piece, self.centre(square), opacity=_GHOST_OPACITY))
        self._show(square, _Sprite(piece, point, is_moving=True, lift=1))

    def glide(self, start: int, end: int, progress: float, *, jumps: bool) -> None:
        """Show the piece of `start` on its way to `end`."""
        point = self.centre(start) + (self.centre(end) - self.centre(start)) * progress
        lift = math.sin(math.pi * progress) if jumps else 0
        self._show(start, _Sprite(self._pieces[start].piece, point, is_moving=True, lift=lift))

    def put_down(self, start: int, end: int) -> None:
        """Stand the piece of `start` on `end`, which is empty or is `start` itself."""
        self._set_ghost(None)
        self._pieces[end] = self._pieces.pop(start)
        self._show(end, _Sprite(self._pieces[end].piece, self.centre(end)))

    def fade(self, square: int, progress: float) -> None:
        """Show the piece of `square` leaving the board."""
        self._show(square, self._pieces[square]._replace(opacity=1 - progress))

    def remove(self, square: int) -> None:
        """Take the piece of `square` off the board."""
        self._note_change(self._pieces.pop(square))

    def crown(self, square: int, king: Piece, progress: float) -> None:
        """Show `king` coming down on the man of `square`."""
        height = 1 - progress**3
        point = self.centre(square) - QPointF(0, _CROWN_DROP * height)
        self._set_ghost(_Sprite(king, point, is_moving=True, lift=height, opacity=min(1.0, 2.5 * progress)))

    def paint(self, painter: QPainter, area: QRectF) -> None:
        """Pieces outside `area` are left out."""
        sprites = [each for each in (self._ghost, *self._pieces.values()) if each and each.bounds.intersects(area)]
        paint_surface(painter, self.theme.board, self.flipped)
        paint_marks(painter, self.marks, self.theme.board, self.flipped)
        self._paint_sprites(painter, (each for each in sprites if not each.is_moving))
        paint_drawings(painter, self.drawings, self.flipped)
        paint_advice(painter, self.advice, self.theme.board, self.flipped)
        self._paint_sprites(painter, (each for each in sprites if each.is_moving))

    def _paint_sprites(self, painter: QPainter, sprites: Iterable[_Sprite]) -> None:
        for sprite in sprites:
            painter.setOpacity(sprite.opacity)
            paint_piece(painter, sprite.rect, sprite.piece, self.theme)
        painter.setOpacity(1)

    def _show(self, square: int, sprite: _Sprite) -> None:
        self._note_change(self._pieces[square], sprite)
        self._pieces[square] = sprite

    def _set_ghost(self, ghost: _Sprite | None) -> None:
        self._note_change(self._ghost, ghost)
        self._ghost = ghost

    def _note_change(self, *sprites: _Sprite | None) -> None:
        for sprite in filter(None, sprites):
            self.changed.emit(sprite.bounds)
