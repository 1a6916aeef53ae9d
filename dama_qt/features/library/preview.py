"""A look at a game, move by move, that leaves the game in play alone."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QSlider, QVBoxLayout, QWidget

from dama_engine import Game, Position
from dama_qt.board.diagram import paint_diagram
from dama_qt.ui.appearance import Appearance
from dama_qt.ui.bidi import isolated
from dama_qt.ui.widgets import ElidedLabel

_SLIDER = """
QSlider { min-height: 22px; }
QSlider::groove { height: 4px; border-radius: 2px; background: rgba(128, 128, 128, 110); }
QSlider::handle { width: 18px; margin: -7px 0; border-radius: 9px; background: palette(link); }
QSlider::handle:focus { background: palette(text); }
QSlider::handle:disabled { background: gray; }
"""


class _Diagram(QWidget):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.game, self.is_flipped = Game(), False
        self._appearance = appearance
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(280, 280)

    def paintEvent(self, _event: QPaintEvent) -> None:
        game, theme = self.game, self._appearance.theme
        with QPainter(self) as painter:
            paint_diagram(painter, self.rect(), game.position, theme, flipped=self.is_flipped, last_move=game.last_move)


class Preview(QWidget):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._line, self._first_number = [Game()], 1
        self.diagram = _Diagram(appearance)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setStyleSheet(_SLIDER)
        self.slider.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # as the arrow keys and the step buttons go
        self.slider.setAccessibleName(self.tr("Move"))
        self.slider.valueChanged.connect(self._show)
        self._move = ElidedLabel(muted=True)
        self.controls = QHBoxLayout()
        self.controls.setSpacing(8)
        self.controls.addWidget(self.slider, 2)
        self.controls.addWidget(self._move, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.diagram, 1)
        layout.addLayout(self.controls)
        self.show_game(None)

    def show_game(
        self, game: Game | None, *, flipped: bool = False, at: Position | None = None, first_number: int = 1
    ) -> None:
        """At its end, or where it first reaches a position."""
        line = [game or Game()]
        while previous := line[-1].previous:
            line.append(previous)
        self._line, self._first_number = line[::-1], first_number
        self.diagram.is_flipped = flipped
        self.slider.setEnabled(len(line) > 1)
        self.slider.setMaximum(len(line) - 1)
        self.slider.setValue(next((each.plies for each in self._line if each.position == at), len(line) - 1))
        self._show()

    def step(self, plies: int) -> None:
        self.slider.setValue(self.slider.value() + plies)

    def _show(self) -> None:
        self.diagram.game = game = self._line[self.slider.value()]
        self.diagram.update()
        number, is_black = divmod(game.plies - 1 + self._line[0].position.turn, 2)
        text = f"{number + self._first_number}{'…' if is_black else '.'} {game.last_move}" if game.last_move else ""
        self._move.setText(isolated(text) if text else "")
