"""The offer of the rules lesson. It covers the empty move list, and never takes the keyboard."""

from collections.abc import Callable

from PySide6.QtWidgets import QStackedLayout, QWidget

from dama_qt.ui.layouts import column
from dama_qt.ui.widgets import Card, Label, push_button


class Welcome(Card):
    def __init__(self, host: QWidget, accept: Callable[[], None], dismiss: Callable[[], None]) -> None:
        super().__init__()
        self.setStyleSheet("Welcome { border: none; }")
        heading = Label(self.tr("New to dama?"), wrap=True, heading=1.3, centred=True)
        advice = Label(self.tr("Learn it move by move, or just start playing."), wrap=True, centred=True)
        yes, no = push_button(self.tr("Learn the rules"), primary=True), push_button(self.tr("Not now"))
        yes.clicked.connect(accept)
        no.clicked.connect(dismiss)
        column((None, 1), heading, advice, yes, no, (None, 1), on=self, margins=(20, 8, 20, 8), spacing=8)
        QStackedLayout(host).addWidget(self)
