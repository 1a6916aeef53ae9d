"""First, previous, next and last move, as commands and as a row of buttons."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget

from dama_qt.pages.line_stepper import LineStepper
from dama_qt.ui.commands import command
from dama_qt.ui.widgets import tool_row


class StepCommands(QObject):
    def __init__(self, stepper: LineStepper, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._stepper = stepper
        self.first = command(self, self.tr("&Start of the Game"), stepper.first, Qt.Key.Key_Home, icon_name="first")
        self.previous = command(
            self, self.tr("&Previous Move"), stepper.previous, Qt.Key.Key_Left, icon_name="previous"
        )
        self.next = command(self, self.tr("&Next Move"), stepper.next, Qt.Key.Key_Right, icon_name="next")
        self.last = command(self, self.tr("&Latest Move"), stepper.last, Qt.Key.Key_End, icon_name="last")
        self.actions = [self.first, self.previous, self.next, self.last]
        stepper.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        stepper, is_free = self._stepper, not self._stepper.is_locked
        self.first.setEnabled(is_free and not stepper.is_at_start)
        self.previous.setEnabled(is_free and not stepper.is_at_start)
        self.next.setEnabled(is_free and not stepper.is_at_end)
        self.last.setEnabled(is_free and stepper.current is not stepper.end)


def step_buttons(stepper: LineStepper) -> QWidget:
    commands = StepCommands(stepper)
    for action in commands.actions:
        action.setShortcuts([])  # the page's own commands have the keys, and a key bound twice does nothing
    row = tool_row(commands.actions)
    commands.setParent(row)
    return row
