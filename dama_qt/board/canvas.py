"""The widget under a board: it fits the scene to its size, and shows advice on it."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from dama_engine import Move, Piece
from dama_qt.board.advice import Advice, Badge
from dama_qt.board.geometry import fit_board, square_at
from dama_qt.board.scene import BoardScene
from dama_qt.ui.theme import Theme


class BoardCanvas(QGraphicsView):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._scene = BoardScene(self)
        self.setScene(self._scene)
        self.setAccessibleName(self.tr("Board"))
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.BoundingRectViewportUpdate)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setInteractive(False)
        self.setAcceptDrops(False)
        self.setMinimumSize(240, 240)
        self.viewport().setAcceptDrops(False)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setMouseTracking(True)

    def set_theme(self, theme: Theme) -> None:
        """Take the colours and the speed of animation from `theme`."""
        self._scene.look.theme = theme
        self._scene.update()

    @property
    def is_flipped(self) -> bool:
        """Whether Black is at the bottom."""
        return self._scene.look.flipped

    def show_hint(self, move: Move | None) -> None:
        """Draw the route of `move` as an arrow, until the position changes."""
        self._scene.set_arrows([move.route] if move else [])

    def show_routes(self, moves: Iterable[Move], *, is_threat: bool = False) -> None:
        """Replace the engine's arrows, or its threats, until the position changes. The first is the boldest."""
        routes = tuple(move.route for move in moves)
        self._scene.set_advice(self.advice._replace(routes=routes, is_threat=is_threat and bool(routes)))

    def show_piece_hint(self, square: int | None) -> None:
        """Ring the piece to move, until the position changes."""
        self._scene.set_advice(self.advice._replace(piece=square))

    def show_badge(self, square: int | None, text: str = "", colour: str = "") -> None:
        """Pin a sign such as "?!", "✓" or "✗" to a corner of `square`, until the position changes."""
        badge = Badge(square, text, colour) if square is not None and text else None
        self._scene.set_advice(self.advice._replace(badge=badge))

    @property
    def advice(self) -> Advice:
        """The routes, the ringed piece and the badge now shown."""
        return self._scene.advice

    def square_center(self, square: int) -> QPoint:
        """Return the middle of `square` in the viewport."""
        return self.mapFromScene(self._scene.centre(square))

    def shown_pieces(self) -> dict[int, Piece]:
        """Return the pieces that the scene's items show."""
        return self._scene.shown_pieces()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # The base class would scroll on the arrow keys.

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._fit()
        return super().event(event)

    def sizeHint(self) -> QSize:
        return QSize(640, 640)

    def _fit(self) -> None:
        area = QRectF(self.viewport().rect())
        to_view = fit_board(area, self.devicePixelRatioF())
        self.setTransform(to_view)
        self.setSceneRect(to_view.inverted()[0].mapRect(area))

    def _scene_point(self, event: QMouseEvent) -> QPointF:
        return self.viewportTransform().inverted()[0].map(event.position())

    def _square_under(self, event: QMouseEvent) -> int | None:
        return square_at(self._scene_point(event), self.is_flipped)
