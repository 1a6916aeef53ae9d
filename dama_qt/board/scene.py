"""The scene: what stands where, and the small changes of which an animation is made."""

import math
from collections.abc import Iterable, Mapping

from PySide6.QtCore import QObject, QPointF
from PySide6.QtWidgets import QGraphicsScene

from dama_engine import Piece
from dama_qt.board.advice import Advice
from dama_qt.board.drawings import Drawing
from dama_qt.board.geometry import square_at, square_centre
from dama_qt.board.items import ArrowsItem, Look, PieceItem, SurfaceItem
from dama_qt.board.marks import Marks

_GHOST_Z, _RESTING_Z, _ARROWS_Z, _MOVING_Z = 1, 2, 3, 4
_GHOST_OPACITY = 0.3
_CROWN_DROP = 42.0


class BoardScene(QGraphicsScene):
    """Holds the items. Methods that take a `progress` draw one frame, from 0 to 1."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.look = Look()
        self._surface = SurfaceItem(self.look)
        self._arrows = ArrowsItem(self.look)
        self._arrows.setZValue(_ARROWS_Z)
        self._pieces: dict[int, PieceItem] = {}
        self._spare: list[PieceItem] = []
        self._ghost: PieceItem | None = None
        self.addItem(self._surface)
        self.addItem(self._arrows)

    @property
    def marks(self) -> Marks:
        """The marks now shown."""
        return self._surface.marks

    @property
    def arrows(self) -> tuple[tuple[int, ...], ...]:
        """The routes now drawn as arrows."""
        return self._arrows.routes

    @property
    def drawings(self) -> tuple[Drawing, ...]:
        """The player's arrows and rings now shown."""
        return self._arrows.drawings

    @property
    def advice(self) -> Advice:
        """The engine's routes and the coach's marks now shown."""
        return self._arrows.advice

    def set_advice(self, advice: Advice) -> None:
        """Replace the engine's routes and the coach's marks."""
        if advice != self._arrows.advice:
            self._arrows.advice = advice
            self._arrows.update()

    def set_drawings(self, drawings: tuple[Drawing, ...]) -> None:
        """Replace the player's arrows and rings."""
        if drawings != self._arrows.drawings:
            self._arrows.drawings = drawings
            self._arrows.update()

    def set_marks(self, marks: Marks) -> None:
        """Replace the marks under the pieces."""
        if marks != self._surface.marks:
            self._surface.marks = marks
            self._surface.update()

    def set_arrows(self, routes: Iterable[tuple[int, ...]]) -> None:
        """Replace the arrows."""
        self._arrows.routes = tuple(routes)
        self._arrows.update()

    def set_pieces(self, pieces: Mapping[int, Piece]) -> None:
        """Stand exactly `pieces` on their squares."""
        self._drop_ghost()
        for square in list(self._pieces):
            self.remove(square)
        for square, piece in pieces.items():
            self._pieces[square] = self._new_item(piece, square)

    def shown_pieces(self) -> dict[int, Piece]:
        """Return the pieces by where their items stand, which a test compares with the position."""
        shown = {}
        for item in self.items():
            if isinstance(item, PieceItem) and item.isVisible() and item is not self._ghost:
                square = square_at(item.pos(), self.look.flipped)
                if square is not None:
                    shown[square] = item.piece
        return shown

    def centre(self, square: int) -> QPointF:
        """Return the middle of `square` in the scene."""
        return square_centre(square, self.look.flipped)

    def carry(self, square: int, point: QPointF) -> None:
        """Hold the piece of `square` at `point`, leaving its ghost behind."""
        item = self._pieces[square]
        if self._ghost is None:
            self._ghost = self._new_item(item.piece, square)
            self._ghost.setOpacity(_GHOST_OPACITY)
            self._ghost.setZValue(_GHOST_Z)
        item.setZValue(_MOVING_Z)
        item.set_lift(1)
        item.setPos(point)

    def glide(self, start: int, end: int, progress: float, *, jumps: bool) -> None:
        """Show the piece of `start` on its way to `end`."""
        item = self._pieces[start]
        item.setZValue(_MOVING_Z)
        item.setPos(self.centre(start) + (self.centre(end) - self.centre(start)) * progress)
        item.set_lift(math.sin(math.pi * progress) if jumps else 0)

    def put_down(self, start: int, end: int) -> None:
        """Stand the piece of `start` on `end`, which is empty or is `start` itself."""
        self._drop_ghost()
        self._pieces[end] = self._pieces.pop(start)
        self._rest(self._pieces[end], end)

    def fade(self, square: int, progress: float) -> None:
        """Show the piece of `square` leaving the board."""
        self._pieces[square].setOpacity(1 - progress)

    def remove(self, square: int) -> None:
        """Take the piece of `square` off the board."""
        self._put_away(self._pieces.pop(square))

    def crown(self, square: int, king: Piece, progress: float) -> None:
        """Show `king` coming down on the man of `square`."""
        if self._ghost is None:
            self._ghost = self._new_item(king, square)
            self._ghost.setZValue(_MOVING_Z)
        height = 1 - progress**3
        self._ghost.setOpacity(min(1.0, 2.5 * progress))
        self._ghost.set_lift(height)
        self._ghost.setPos(self.centre(square) - QPointF(0, _CROWN_DROP * height))

    def _new_item(self, piece: Piece, square: int) -> PieceItem:
        # Items are hidden and reused, never removed, so none can die under an event or a paint.
        if self._spare:
            item = self._spare.pop()
            item.piece = piece
        else:
            item = PieceItem(self.look, piece)
            self.addItem(item)
        self._rest(item, square)
        item.show()
        return item

    def _rest(self, item: PieceItem, square: int) -> None:
        item.setPos(self.centre(square))
        item.setZValue(_RESTING_Z)
        item.setOpacity(1)
        item.set_lift(0)

    def _put_away(self, item: PieceItem) -> None:
        item.hide()
        self._spare.append(item)

    def _drop_ghost(self) -> None:
        if self._ghost is not None:
            self._put_away(self._ghost)
            self._ghost = None
