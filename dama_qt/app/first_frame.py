"""Putting the board on the screen before the rest of the window is built."""

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer

from dama_qt.app.window import MainWindow

_PATIENCE_MS = 250  # a window that opens minimised or on another desktop is never painted
_Flag = QEventLoop.ProcessEventsFlag


class _UntilPainted(QEventLoop):
    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, self, self.quit)
        return False


def show_first_frame(window: MainWindow) -> None:
    """Clicks and keys wait in their queue until the window is whole."""
    loop, viewport = _UntilPainted(), window.play.board.viewport()
    viewport.installEventFilter(loop)
    window.show()
    QTimer.singleShot(_PATIENCE_MS, loop, loop.quit)
    loop.exec(_Flag.ExcludeUserInputEvents | _Flag.ExcludeSocketNotifiers)
    viewport.removeEventFilter(loop)
