"""The offer of the rules lesson. It lies on the empty move list, and never takes the keyboard."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from dama_qt.ui.widgets import Card, Label, push_button


class Welcome(Card):
    def __init__(self, host: QWidget) -> None:
        super().__init__()
        self.setParent(host)
        self.setStyleSheet("Welcome { border: none; }")
        self._host = host
        self.accept = push_button(self.tr("Learn the rules"), primary=True)
        self.dismiss = push_button(self.tr("Not now"))
        self.dismiss.clicked.connect(self.hide)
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
        layout.addWidget(self.accept)
        layout.addWidget(self.dismiss)
        layout.addStretch(1)
        host.installEventFilter(self)
        self.setGeometry(host.rect())

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self._host.rect())
        return False
