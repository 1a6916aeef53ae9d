"""The application object, and the life of its window."""

import os
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from PySide6.QtCore import (
    QEvent,
    QMessageLogContext,
    QSocketNotifier,
    QStandardPaths,
    QtMsgType,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from dama_engine import __version__
from dama_qt.icons import app_icon
from dama_qt.startup.language import install_language
from dama_qt.startup.system_libraries import explain_platform_failure
from dama_qt.window import MainWindow
from dama_qt.workspace import Workspace


class Application(QApplication):
    file_asked = Signal(object)  # Path: how macOS hands over a double-clicked file

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_asked.emit(Path(event.file()))
            return True
        return super().event(event)


def create(language: str | None) -> Application:
    with _explaining_failure():
        app = Application(sys.argv[:1])
    sys.setswitchinterval(0.0005)  # a frame asks for the GIL many times, and must not wait 5 ms for a job each time
    app.setApplicationName("Dama")
    app.setApplicationVersion(__version__)
    app.setWindowIcon(app_icon())
    install_language(app, language)
    return app


def run(app: Application, profile: Path | None, file: Path | None, *, is_driven: bool = False) -> int:
    profile = profile or Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation))
    with closing(Workspace(profile)) as workspace, _closing_on_signals(app):
        window = MainWindow(workspace)
        app.file_asked.connect(window.files.open)
        window.show()
        if is_driven:
            from dama_qt.startup.driver import Driver

            Driver(window, workspace)
        else:
            workspace.tables.begin()
        if file:
            window.files.open(file)
        return app.exec()


@contextmanager
def _explaining_failure() -> Iterator[None]:
    """Qt aborts when it finds no screen, and its message handler is the last chance to say why."""
    messages: list[str] = []

    def handle(kind: QtMsgType, _context: QMessageLogContext, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            print(f"dama: {explain_platform_failure(messages, os.environ)}", file=sys.stderr, flush=True)
            os._exit(1)
        messages.append(message)

    qInstallMessageHandler(handle)
    yield
    qInstallMessageHandler(None)
    for message in messages:
        print(message, file=sys.stderr)


@contextmanager
def _closing_on_signals(app: QApplication) -> Iterator[None]:
    """Ctrl+C and a polite kill quit as the menu does. Python sees a signal only when the socket wakes Qt's loop."""
    reader, writer = socket.socketpair()
    with reader, writer:
        writer.setblocking(False)
        signal.set_wakeup_fd(writer.fileno())
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: None)
        notifier = QSocketNotifier(reader.fileno(), QSocketNotifier.Type.Read)
        notifier.activated.connect(app.quit)
        yield
        notifier.setEnabled(False)
        signal.set_wakeup_fd(-1)
