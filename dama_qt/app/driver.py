"""`dama --driven`, for `make online-check`: mouse and key events on order, and a report of what the window shows.

Orders and reports are JSON lines on the standard streams. The app quits when its input closes.
"""

import json
import sys
import threading
import time

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer, Signal
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLabel, QLineEdit, QPushButton, QWidget

from dama_qt.app.window import MainWindow
from dama_qt.app.workspace import Workspace
from dama_qt.base.subprocess_entry import restore_streams
from dama_qt.game.online_settings import LOOPBACK_ONLY


class Driver(QObject):
    _ordered = Signal(object)

    def __init__(self, window: MainWindow, workspace: Workspace) -> None:
        super().__init__(window)
        if not workspace.settings.get(LOOPBACK_ONLY):
            raise SystemExit(f"dama: --driven needs a profile with {LOOPBACK_ONLY.key} set")
        restore_streams()
        self._window, self._workspace, self._board = window, workspace, window.play.board
        self._painted: tuple[int, bool] | None = None
        self._painted_at = 0.0
        self._ordered.connect(self._obey, Qt.ConnectionType.QueuedConnection)
        self._board.viewport().installEventFilter(self)
        workspace.online.met.connect(self._board.viewport().update)
        threading.Thread(target=self._read, daemon=True).start()

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            state = self._workspace.session.current.game.plies, self._workspace.online.is_up
            if state != self._painted:
                self._painted, self._painted_at = state, 0
                QTimer.singleShot(0, self, self._note_paint)  # once the paint is done
        return False

    def _note_paint(self) -> None:
        self._painted_at = time.time()

    def _read(self) -> None:
        for line in sys.stdin:
            self._ordered.emit(json.loads(line))
        self._ordered.emit(["quit"])

    def _obey(self, order: list[object]) -> None:
        dialogs = [dialog for dialog in self._window.findChildren(QDialog) if dialog.isVisible()]
        front: QWidget = dialogs[-1] if dialogs else self._window
        began = time.time()
        match order:
            case ["click", str(text)]:
                button = self._buttons(front)[text]
                _click(button, button.rect().center())
            case ["tap", int(square)]:
                _click(self._board.viewport(), self._board.square_center(square))
            case ["type", str(name), str(text)] if field := front.findChild(QLineEdit, name):
                field.selectAll()
                QTest.keyClicks(field, text)
            case ["quit"]:
                QApplication.quit()
                return
        print(json.dumps({"began": began, **self._report(front)}), flush=True)

    def _buttons(self, front: QWidget) -> dict[str, QAbstractButton]:
        buttons = [each for each in front.findChildren(QAbstractButton) if each.isVisible() and each.isEnabled()]
        buttons.sort(key=lambda each: isinstance(each, QPushButton))  # an answer outranks the command of its name
        return {button.text().replace("&", ""): button for button in buttons}

    def _report(self, front: QWidget) -> dict[str, object]:
        session, labels = self._workspace.session, [each for each in front.findChildren(QLabel) if each.isVisible()]
        is_still = not self._board.is_animating
        return {
            "buttons": list(self._buttons(front)),
            "texts": [label.text() for label in labels],
            "named": {label.objectName(): label.text() for label in labels if label.objectName()},
            "is_relayed": self._workspace.online.is_relayed,
            "painted": self._painted if self._painted_at else None,
            "painted_at": self._painted_at,
            "fen": session.current.game.position.fen,
            "shows_it": is_still and self._board.shown_pieces() == session.current.game.position.pieces(),
        }


def _click(widget: QWidget, point: QPoint) -> None:
    """Through the window system's queue, so that a covered or blocked widget gets nothing."""
    top = widget.window()
    QTest.mouseClick(top.windowHandle(), Qt.MouseButton.LeftButton, pos=widget.mapTo(top, point))
