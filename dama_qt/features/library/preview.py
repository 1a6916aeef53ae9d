"""A look at a game, move by move, that leaves the game in play alone."""

from collections.abc import Sequence
from itertools import islice

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QSlider, QWidget

from dama_engine import Side
from dama_engine.pdn import Node, Record
from dama_qt.board.diagram import paint_diagram
from dama_qt.document.document import Document
from dama_qt.pages.line_stepper import LineStepper
from dama_qt.pages.notation import FEDERATION, move_label
from dama_qt.ui.appearance import Appearance
from dama_qt.ui.bidi import isolated
from dama_qt.ui.layouts import column, row
from dama_qt.ui.presentation import Presentation
from dama_qt.ui.widgets import ElidedLabel

_SLIDER = """
QSlider { min-height: 22px; }
QSlider::groove { height: 4px; border-radius: 2px; background: rgba(128, 128, 128, 110); }
QSlider::handle { width: 18px; margin: -7px 0; border-radius: 9px; background: palette(link); }
QSlider::handle:focus { background: palette(text); }
QSlider::handle:disabled { background: gray; }
"""


def node_at_ply(record: Record, ply: int | None) -> Node:
    return record.end if ply is None else next(islice((record.root, *record.root.line()), ply, None), record.end)


class _Diagram(QWidget):
    def __init__(self, stepper: LineStepper, appearance: Appearance) -> None:
        super().__init__()
        self._stepper, self._appearance = stepper, appearance
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(240, 240)

    def paintEvent(self, _event: QPaintEvent) -> None:
        game, flipped, theme = self._stepper.current.game, self._stepper.document.is_flipped, self._appearance.theme
        with QPainter(self) as painter:
            paint_diagram(painter, self.rect(), game.position, theme, flipped=flipped, last_move=game.last_move)


class Preview(QWidget):
    def __init__(self, presentation: Presentation, tools: Sequence[QWidget], buttons: Sequence[QWidget]) -> None:
        """The tools stand beside the slider, and the buttons under it."""
        super().__init__()
        self.stepper = LineStepper(parent=self)
        self.stepper.changed.connect(self._show)
        self._diagram = _Diagram(self.stepper, presentation.appearance)
        self._settings = presentation.settings
        self._settings.changed.connect(self._show)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setStyleSheet(_SLIDER)
        self.slider.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # as the arrow keys and the step buttons go
        self.slider.setAccessibleName(self.tr("Move"))
        self.slider.valueChanged.connect(self._go_to)
        self._move = ElidedLabel(muted=True)
        self._steps, self._buttons = row((self.slider, 1), (self._move, 1), *tools), row(*buttons)
        column((self._diagram, 1), self._steps, self._buttons, on=self)
        self._show()

    def controls_height(self) -> int:
        return self._steps.sizeHint().height() + self._buttons.sizeHint().height()

    def show_game(self, record: Record | None, *, flipped: bool, ply: int | None) -> None:
        """After so many plies, or at its end."""
        record = record or Record()
        self.stepper.set_document(Document(record, node_at_ply(record, ply), is_flipped=flipped))

    def _go_to(self, plies: int) -> None:
        self.stepper.show(self.stepper.nodes[plies])

    def _show(self) -> None:
        node, plies = self.stepper.current, self.stepper.end.game.plies
        with QSignalBlocker(self.slider):
            self.slider.setEnabled(plies > 0)
            self.slider.setMaximum(plies)
            self.slider.setValue(node.game.plies)
        dots = "…" if node.game.position.turn == Side.WHITE else "."
        move = node.move and move_label(node, federation=self._settings.get(FEDERATION), with_glyphs=False)
        self._move.setText(isolated(f"{node.move_number}{dots} {move}") if move else "")
        self._diagram.update()
