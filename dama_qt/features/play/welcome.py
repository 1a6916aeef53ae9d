"""The offer of the rules lesson. It covers the empty move list, and never takes the keyboard."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedLayout, QVBoxLayout, QWidget

from dama_qt.ui.widgets import Card, Label, push_button


class Welcome(Card):
    def __init__(self, host: QWidget, accept: Callable[[], None], dismiss: Callable[[], None]) -> None:
        super().__init__()
        self.setStyleSheet("Welcome { border: none; }")
        layout = QVBoxLayout(self)
        layout.setContentsMargins(20, 8, 20, 8)
        layout.setSpacing(8)
        layout.addStretch(1)
        for label in (
            Label(self.tr("New to dama?"), wrap=True, heading=1.3),
            Label(self.tr("Learn it move by move, or just start playing."), wrap=True),
        ):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            layout.addWidget(label)
        for text, run in (self.tr("Learn the rules"), accept), (self.tr("Not now"), dismiss):
            layout.addWidget(button := push_button(text, primary=run is accept))
            button.clicked.connect(run)
        layout.addStretch(1)
        QStackedLayout(host).addWidget(self)
