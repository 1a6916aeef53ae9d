"""The app under remote control, for online_check.py: driven_app.py PROFILE [BUNDLE].

Each JSON line on standard input is a mouse or key event, and is answered by a line that says what the window shows.
The app quits when its input closes.
"""

import json
import sys
import threading
import time
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer, Signal
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLabel, QLineEdit, QPushButton, QWidget

from dama_qt.app import application
from dama_qt.app.dama import Dama
from dama_qt.app.services import Services
from dama_qt.base import subprocesses
from dama_qt.features.online.feature import Online
from dama_qt.game.online_settings import LOOPBACK_ONLY
from dama_qt.ui.language import install_language


class Driver(QObject):
    _ordered = Signal(object)

    def __init__(self, dama: Dama, services: Services) -> None:
        super().__init__(dama)
        self._window, self._session, self._board = dama.window, services.session, services.screen.page.board
        self._connection = next(each for each in dama.features if isinstance(each, Online)).connection
        self._painted: tuple[int, bool] | None = None
        self._painted_at = 0.0
        self._ordered.connect(self._carry_out, Qt.ConnectionType.QueuedConnection)
        self._board.installEventFilter(self)
        self._connection.met.connect(self._board.update)
        threading.Thread(target=self._read, daemon=True).start()

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            state = self._session.current.game.plies, self._connection.is_up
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

    def _front(self) -> QWidget:
        dialogs = [dialog for dialog in self._window.findChildren(QDialog) if dialog.isVisible()]
        return dialogs[-1] if dialogs else self._window

    def _carry_out(self, order: list[object]) -> None:
        front, began = self._front(), time.time()
        match order:
            case ["click", str(text)]:
                button = self._buttons(front)[text]
                _click(button, button.rect().center())
            case ["tap", int(square)]:
                _click(self._board, self._board.square_center(square))
            case ["type", str(name), str(text)] if field := front.findChild(QLineEdit, name):
                field.selectAll()
                QTest.keyClicks(field, text)
            case ["quit"]:
                QApplication.exit()  # `quit` would ask about leaving the game
                return
        print(json.dumps({"began": began, **self._report(self._front())}), flush=True)  # a click may close a dialog

    def _buttons(self, front: QWidget) -> dict[str, QAbstractButton]:
        buttons = [each for each in front.findChildren(QAbstractButton) if each.isVisible() and each.isEnabled()]
        buttons.sort(key=lambda each: isinstance(each, QPushButton))  # an answer outranks the command of its name
        return {button.text().replace("&", ""): button for button in buttons}

    def _report(self, front: QWidget) -> dict[str, object]:
        session, labels = self._session, [each for each in front.findChildren(QLabel) if each.isVisible()]
        is_still = not self._board.is_animating
        return {
            "buttons": list(self._buttons(front)),
            "texts": [label.text() for label in labels],
            "named": {label.objectName(): label.text() for label in labels if label.objectName()},
            "is_relayed": self._connection.is_relayed,
            "painted": self._painted if self._painted_at else None,
            "painted_at": self._painted_at,
            "fen": session.current.game.position.fen,
            "shows_it": is_still and self._board.shown_pieces() == session.current.game.position.pieces(),
        }


def _click(widget: QWidget, point: QPoint) -> None:
    """Through the window system's queue, so that a covered or blocked widget gets nothing."""
    top = widget.window()
    QTest.mouseClick(top.windowHandle(), Qt.MouseButton.LeftButton, pos=widget.mapTo(top, point))


def main(profile: str, bundle: str = "") -> int:
    if bundle:
        subprocesses.command = lambda argument: [bundle, argument]
    app = application.create()
    install_language("en")
    services = Services(Path(profile))
    with closing(Dama(services)) as dama:
        if not services.settings.get(LOOPBACK_ONLY):
            raise SystemExit(f"the profile must have {LOOPBACK_ONLY.key} set")
        dama.begun.connect(lambda: Driver(dama, services))
        dama.start()
        return app.exec()


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
