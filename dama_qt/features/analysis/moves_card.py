"""The moves with their variations, and the buttons that step through them."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from dama_qt.pages.line_stepper import LineStepper
from dama_qt.pages.move_list import MoveList
from dama_qt.pages.step_buttons import step_buttons
from dama_qt.ui.layouts import column, row
from dama_qt.ui.presentation import Presentation
from dama_qt.ui.widgets import Card, tool_button


class MovesCard(Card):
    def __init__(self, stepper: LineStepper, flip: QAction, presentation: Presentation, *more: QWidget) -> None:
        super().__init__()
        self.moves = MoveList(stepper, presentation, with_notes=True)
        steps = row((tool_button(flip), 1), (step_buttons(stepper), 4), *more)
        column((self.moves, 1), steps, on=self, margins=(6, 6, 6, 4), spacing=2)
