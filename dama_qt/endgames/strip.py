"""A strip under the pages. It stays for minutes, so unlike a notice it covers no part of the board."""

from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QStatusBar, QWidget

from dama_qt.widgets import Label, push_button


class Strip(QStatusBar):
    def __init__(self) -> None:
        super().__init__(sizeGripEnabled=False)
        self.setStyleSheet("QStatusBar { border-top: 1px solid palette(mid); } QStatusBar::item { border: none; }")
        self.text = Label(wrap=True)
        self.bar = QProgressBar(maximum=1000, textVisible=False)
        self.bar.setFixedSize(200, 6)
        self.accept = push_button(self.tr("Build"), primary=True)
        self.dismiss = push_button("")
        self.dismiss.clicked.connect(self.hide)
        row = QWidget()
        layout = QHBoxLayout(row)
        layout.setContentsMargins(12, 2, 8, 2)
        layout.setSpacing(10)
        for part in self.text, self.bar, self.accept, self.dismiss:
            layout.addWidget(part, int(part is self.text))
        self.addPermanentWidget(row, 1)
        self.hide()

    def say(self, text: str, dismissal: str, *, share: float | None = None, offers: bool = False) -> None:
        self.text.setText(text)
        self.dismiss.setText(dismissal)
        self.bar.setVisible(share is not None)
        self.bar.setValue(round((share or 0) * self.bar.maximum()))
        self.accept.setVisible(offers)
        self.show()
