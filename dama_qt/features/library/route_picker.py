"""Choosing among the captures that a written move may mean."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QListWidget, QWidget

from dama_engine import Move, Position, square_name
from dama_qt.board.diagram import paint_diagram
from dama_qt.board.geometry import device_scale, fit_board, square_rect
from dama_qt.board.marks import paint_route
from dama_qt.ui.bidi import isolated
from dama_qt.ui.layouts import column, row
from dama_qt.ui.theme import Theme
from dama_qt.ui.widgets import Label

_OTHER_ROUTES_OPACITY = 0.35


class _RoutesDiagram(QWidget):
    """The chosen route in full, with a ring on each piece that it takes, over the others."""

    def __init__(self, position: Position, moves: Sequence[Move], theme: Theme) -> None:
        super().__init__()
        self._position, self._moves, self._theme = position, moves, theme
        self._chosen = moves[0]
        self.setMinimumSize(340, 340)

    def choose(self, index: int) -> None:
        self._chosen = self._moves[index]
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        style = self._theme.board
        with QPainter(self) as painter:
            paint_diagram(painter, self.rect(), self._position, self._theme)
            painter.setTransform(fit_board(QRectF(self.rect()), device_scale(painter)), combine=True)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(_OTHER_ROUTES_OPACITY)
            for move in self._moves:
                paint_route(painter, move.route, style, False, width=0.6)
            painter.setOpacity(1)
            painter.setPen(QPen(QColor(style.must_capture), 8))
            for square in self._chosen.captured:
                painter.drawEllipse(square_rect(square, False).adjusted(6, 6, -6, -6))
            paint_route(painter, self._chosen.route, style, False)


class RoutePicker(QDialog):
    picked = Signal(object)  # Move

    def __init__(self, position: Position, moves: Sequence[Move], number: int, theme: Theme, parent: QWidget) -> None:
        """`number` is the move's own in its game."""
        super().__init__(parent)
        self._moves = moves
        self.setWindowTitle(self.tr("Choose a Capture"))
        text = self.tr("Move {number} is written so that it fits more than one capture. Which was played?")
        self.question = Label(text.format(number=number), wrap=True)
        diagram = _RoutesDiagram(position, moves, theme)
        self.routes = QListWidget()
        self.routes.setWordWrap(True)
        self.routes.setSpacing(2)
        self.routes.setStyleSheet("QListView::item { padding: 6px; }")
        self.routes.setAccessibleName(self.windowTitle())
        self.routes.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.routes.addItems([self._route_text(move) for move in moves])
        self.routes.setCurrentRow(0)
        self.routes.currentRowChanged.connect(diagram.choose)
        self.routes.doubleClicked.connect(self.accept)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        choose = buttons.addButton(self.tr("This One"), QDialogButtonBox.ButtonRole.AcceptRole)
        choose.setProperty("primary", True)
        choose.setDefault(True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        middle = row((diagram, 5), (self.routes, 3), spacing=12)
        column(self.question, (middle, 1), buttons, on=self, margins=(20, 20, 20, 16), spacing=12)
        self.routes.setFocus()
        self.resize(720, 500)

    def accept(self) -> None:
        super().accept()
        self.picked.emit(self._moves[self.routes.currentRow()])

    def _route_text(self, move: Move) -> str:
        victims = isolated(", ".join(map(square_name, move.captured)))
        return f"{isolated(str(move))}\n" + self.tr("Takes {squares}").format(squares=victims)
