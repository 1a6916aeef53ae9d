"""A diagram of the guide, with buttons to step through its line."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QToolButton, QVBoxLayout, QWidget

from dama_engine import Move, Position
from dama_qt.board.diagram import paint_diagram
from dama_qt.features.guide.model import Example
from dama_qt.ui.icons import icon
from dama_qt.ui.theme import Theme

_DIAGRAM_SIZE = 304


class Diagram(QWidget):
    """A still board with arrows."""

    def __init__(self, position: Position, theme: Theme) -> None:
        super().__init__()
        self.position = position
        self.routes: list[Move] = []
        self._theme = theme
        self.setFixedSize(_DIAGRAM_SIZE, _DIAGRAM_SIZE)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_diagram(painter, self.rect(), self.position, self._theme, routes=self.routes)


class ExampleView(QWidget):
    """Shows an example one position at a time, with an arrow for the move that comes next."""

    def __init__(self, example: Example, theme: Theme) -> None:
        super().__init__()
        self._positions, self._moves = example.play_out()
        self._ply = 0
        self.diagram = Diagram(self._positions[0], theme)
        self.diagram.setAccessibleName(example.caption)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(self.diagram)
        if example.shows_choices:
            self.diagram.routes = _farthest(self._positions[0].legal_moves())
        if self._moves:
            layout.addLayout(self._make_controls())
            self._step(0)

    def _make_controls(self) -> QHBoxLayout:
        self.back_button = _button("previous", self.tr("Take the move back"))
        self.forward_button = _button("next", self.tr("Play the move"))
        self.back_button.clicked.connect(self._back)
        self.forward_button.clicked.connect(self._forward)
        self._label = QLabel()
        self._label.setTextFormat(Qt.TextFormat.PlainText)
        self._label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._label.setProperty("muted", True)
        controls = QHBoxLayout()
        controls.addWidget(self.back_button)
        controls.addWidget(self._label, 1)
        controls.addWidget(self.forward_button)
        return controls

    def _back(self) -> None:
        self._step(-1)

    def _forward(self) -> None:
        self._step(1)

    def _step(self, plies: int) -> None:
        self._ply += plies
        coming = self._moves[self._ply : self._ply + 1]
        self.diagram.position = self._positions[self._ply]
        self.diagram.routes = coming
        self.diagram.update()
        self._label.setText(str(coming[0]) if coming else self.tr("End of the example"))
        at_an_end = not coming or self._ply == 0
        if plies and at_an_end:
            # A disabled button would pass its focus down the page, and the page would scroll after it.
            other = self.back_button if plies > 0 else self.forward_button
            other.setEnabled(True)
            other.setFocus()
        self.back_button.setEnabled(self._ply > 0)
        self.forward_button.setEnabled(bool(coming))


def _button(icon_name: str, description: str) -> QToolButton:
    button = QToolButton()
    button.setIcon(icon(icon_name))
    button.setToolTip(description)
    button.setAccessibleName(description)
    return button


def _farthest(moves: list[Move]) -> list[Move]:
    """Keep a piece's longest move in each direction, since its arrow covers the shorter ones."""
    by_direction = {}
    for move in sorted(moves, key=lambda move: abs(move.end - move.start)):
        along_row = move.start // 8 == move.end // 8
        by_direction[move.start, along_row, move.end > move.start] = move
    return list(by_direction.values())
