"""The graph of winning chances: White's share rises from the bottom, and Black's hangs from the top."""

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QAbstractSlider, QSizePolicy

from dama_engine.coach import Fault
from dama_qt.features.analysis.review.marks import paint_shape
from dama_qt.pages.review.report import Report
from dama_qt.ui.appearance import Appearance
from dama_qt.ui.zoom import text_scale

_WHITE, _BLACK, _BETWEEN = "#f3e9d2", "#4a3c34", "#978a7a"
_LINES_HIGH = 5.5


class Graph(QAbstractSlider):
    """A slider over the plies, so that the keys, the wheel and screen readers know it already."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(orientation=Qt.Orientation.Horizontal, pageStep=10)
        self._appearance = appearance
        self._report = Report()
        self.setAccessibleName(self.tr("Winning chances, move by move"))
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_report(self, report: Report, plies: int, ply: int) -> None:
        self._report = report
        with QSignalBlocker(self):
            self.setMaximum(plies)
            self.setValue(ply)
        self.update()

    def point_of(self, ply: int) -> QPointF:
        """On the curve, or at half height for a move not yet judged."""
        plot, chances = self._plot(), self._report.chances
        share = chances[ply] / 100 if ply < len(chances) else 0.5
        return QPointF(plot.left() + plot.width() * ply / max(1, self.maximum()), plot.bottom() - plot.height() * share)

    def minimumSizeHint(self) -> QSize:
        return QSize(100, 2 * self.fontMetrics().height())

    def sizeHint(self) -> QSize:
        return QSize(100, round(_LINES_HIGH * self.fontMetrics().height() / text_scale()))  # large text needs the room

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A press near a mark means that mark, since in a long game a pixel may hold several moves."""
        if event.button() == Qt.MouseButton.LeftButton:
            near = [((self.point_of(ply) - event.position()).manhattanLength(), ply) for ply in self._visible_marks()]
            distance, ply = min(near, default=(self.width(), 0))
            self._go_to(ply if distance <= 2 * self._radius else self._ply_at(event.position().x()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._go_to(self._ply_at(event.position().x()))

    def paintEvent(self, _event: QPaintEvent) -> None:
        theme, frame = self._appearance.theme, QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        outline = QPainterPath()
        outline.addRoundedRect(frame, 6, 6)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(outline, QColor(theme.field))
            self._paint_shares(painter, outline)
            painter.setPen(QPen(QColor(_BETWEEN), 1, Qt.PenStyle.DotLine))
            painter.drawLine(QPointF(0, frame.center().y()), QPointF(frame.right(), frame.center().y()))
            painter.strokePath(
                outline, QPen(QColor(theme.link if self.hasFocus() else theme.border), 1 + self.hasFocus())
            )
            x = self.point_of(self.value()).x()
            painter.setPen(QPen(QColor("#2fae8c"), 2))
            painter.drawLine(QPointF(x, frame.top()), QPointF(x, frame.bottom()))
            for ply, fault in sorted(self._visible_marks().items(), key=lambda mark: mark[1]):
                paint_shape(painter, self.point_of(ply), self._radius, fault)
            if current := self._report.faults.get(self.value()):
                paint_shape(painter, self.point_of(self.value()), 1.35 * self._radius, current)

    @property
    def _radius(self) -> float:
        return self.fontMetrics().height() / 4.5

    def _plot(self) -> QRectF:
        inset = 1.8 * self._radius
        return QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)

    def _ply_at(self, x: float) -> int:
        plot = self._plot()
        return max(0, min(self.maximum(), round((x - plot.left()) / plot.width() * self.maximum())))

    def _go_to(self, ply: int) -> None:
        if ply == self.value():
            self.valueChanged.emit(ply)  # the board may be showing a variation, or one of the engine's lines
        self.setValue(ply)

    def _visible_marks(self) -> dict[int, Fault]:
        """Where marks would cover each other, the worst."""
        room = self._plot().width() / self._radius / max(1, self.maximum())
        by_badness = sorted(self._report.faults.items(), key=lambda mark: mark[1])
        return dict({int(ply * room): (ply, fault) for ply, fault in by_badness}.values())

    def _paint_shares(self, painter: QPainter, outline: QPainterPath) -> None:
        if not (known := len(self._report.chances)):
            return
        stride = max(1, self.maximum() // self.width())
        curve = [self.point_of(ply) for ply in (*range(0, known - 1, stride), known - 1)]
        right = self.width() if known > self.maximum() else curve[-1].x()
        curve = [QPointF(0, curve[0].y()), *curve, QPointF(right, curve[-1].y())]
        painter.save()
        painter.setClipPath(outline)
        painter.fillRect(QRectF(0, 0, right, self.height()), QColor(_BLACK))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(_WHITE))
        painter.drawPolygon(QPolygonF([*curve, QPointF(right, self.height()), QPointF(0, self.height())]))
        painter.restore()
