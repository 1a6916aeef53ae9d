"""The moves with their variations, and the buttons that step through them."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from dama_qt.pages.line_stepper import LineStepper
from dama_qt.pages.move_list import MoveList
from dama_qt.pages.step_buttons import step_buttons
from dama_qt.ui.presentation import Presentation
from dama_qt.ui.widgets import Card, tool_button


class MovesCard(Card):
    def __init__(self, stepper: LineStepper, flip: QAction, presentation: Presentation) -> None:
        super().__init__()
        self.moves = MoveList(stepper, presentation, with_notes=True)
        column, row = QVBoxLayout(self), QHBoxLayout()
        column.setContentsMargins(6, 6, 6, 4)
        column.setSpacing(2)
        column.addWidget(self.moves, 1)
        column.addLayout(row)
        row.addWidget(tool_button(flip), 1)
        row.addWidget(step_buttons(stepper), 4)
