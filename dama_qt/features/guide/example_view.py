"""A diagram of the guide, with buttons to step through its line."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QToolButton, QWidget

from dama_engine import Game, Move, Position
from dama_qt.board.diagram import paint_diagram
from dama_qt.features.guide.chapters import Example, guide_text
from dama_qt.pages.line_stepper import LineStepper
from dama_qt.ui.icons import icon
from dama_qt.ui.layouts import column, row
from dama_qt.ui.theme import Theme
from dama_qt.ui.widgets import Label

_DIAGRAM_SIZE = 304
_REPEAT_MS = 350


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
        game = example.played()
        self._stepper = LineStepper(parent=self)
        self._stepper.set_line(Game(game.start), game.moves)
        self.diagram = Diagram(game.start, theme)
        self.diagram.setAccessibleName(guide_text(example.caption))
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        layout = column(self.diagram, on=self, spacing=2)
        if example.shows_choices:
            self.diagram.routes = _farthest(game.start.legal_moves())
        if game.moves:
            layout.addLayout(self._make_controls())
            self._stepper.changed.connect(self._refresh)
            self._refresh()

    def _make_controls(self) -> QLayout:
        self.back_button = _button("previous", self.tr("Take the move back"))
        self.forward_button = _button("next", self.tr("Play the move"))
        self.back_button.clicked.connect(self._stepper.previous)
        self.forward_button.clicked.connect(self._stepper.next)
        self._label = Label(muted=True, centred=True)
        return row(self.back_button, (self._label, 1), self.forward_button, spacing=2)

    def _refresh(self) -> None:
        node = self._stepper.current
        coming = [child.move for child in node.children if child.move]
        self.diagram.position, self.diagram.routes = node.game.position, coming
        self.diagram.update()
        self._label.setText(str(coming[0]) if coming else self.tr("End of the example"))
        back, forward = self.back_button, self.forward_button
        for button, other, is_at_end in (back, forward, self._stepper.is_at_start), (forward, back, not coming):
            if is_at_end and button.hasFocus():
                # A disabled button would pass its focus down the page, and the page would scroll after it.
                other.setEnabled(True)
                other.setFocus()
            button.setEnabled(not is_at_end)


def _button(icon_name: str, description: str) -> QToolButton:
    button = QToolButton()
    button.setAutoRepeat(True)  # some lines have a hundred moves
    button.setAutoRepeatInterval(_REPEAT_MS)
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
