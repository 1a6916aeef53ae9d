"""A large number over its name."""

from PySide6.QtWidgets import QWidget

from dama_qt.ui.bidi import isolated
from dama_qt.ui.layouts import STRETCH, column, row
from dama_qt.ui.widgets import Label


class Figure(QWidget):
    def __init__(self, *beside: QWidget) -> None:
        super().__init__()
        self.number = Label(heading=1.6)
        self.caption = Label(muted=True, wrap=True, centred=True)
        column(row(STRETCH, self.number, *beside, STRETCH), self.caption, STRETCH, on=self, spacing=0)

    def show_figure(self, number: str, caption: str) -> None:
        self.number.setText(isolated(number))
        self.number.setAccessibleDescription(caption)
        self.caption.setText(caption)
