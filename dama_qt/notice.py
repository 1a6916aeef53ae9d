"""A line that floats over the foot of the window, for progress and for news. It never takes the keyboard."""

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QWidget

from dama_qt.widgets import Card, Label, push_button

_NEWS_MS = 6000
_WIDTH = 560


class Notice(Card):
    cancelled = Signal()

    def __init__(self, window: QWidget, level: int = 0) -> None:
        """Notices at different levels do not cover each other."""
        super().__init__()
        self.setParent(window)
        self.setStyleSheet("Notice { border: 2px solid palette(highlight); }")
        self._level = level
        self.text = Label(wrap=True)
        self._bar = QProgressBar(maximum=1000, textVisible=False)
        self._bar.setFixedSize(150, 6)
        self._cancel = push_button(self.tr("Cancel"))
        self._cancel.clicked.connect(self.cancelled)
        self._timer = QTimer(self, interval=_NEWS_MS, singleShot=True)
        self._timer.timeout.connect(self.hide)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(16, 10, 10, 10)
        layout.setSpacing(12)
        layout.addWidget(self.text, 1)
        layout.addWidget(self._bar)
        layout.addWidget(self._cancel)
        window.installEventFilter(self)
        self.hide()

    def show_progress(self, text: str, share: float) -> None:
        self._timer.stop()
        self._bar.setValue(round(share * self._bar.maximum()))
        self._say(text, is_working=True)

    def tell(self, text: str) -> None:
        self._timer.start()
        self._say(text, is_working=False)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self.isVisible():
            self._place()
        return False

    def _say(self, text: str, *, is_working: bool) -> None:
        self.text.setText(text)
        self._bar.setVisible(is_working)
        self._cancel.setVisible(is_working)
        self._place()
        self.show()
        self.raise_()

    def _place(self) -> None:
        window = self.window()
        fitting = self.text.fontMetrics().horizontalAdvance(self.text.text()) + 40
        width = min(_WIDTH, window.width(), fitting if self._bar.isHidden() else _WIDTH)
        height = max(54, self.heightForWidth(width))
        self.setGeometry((window.width() - width) // 2, window.height() - height - 64 - 64 * self._level, width, height)
