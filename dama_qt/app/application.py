"""The application object, and the life of its window."""

import os
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import (
    QEvent,
    QMessageLogContext,
    QSocketNotifier,
    QStandardPaths,
    Qt,
    QTimer,
    QtMsgType,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from dama_engine import __version__
from dama_qt.app.dama import Dama
from dama_qt.app.error_log import ErrorLog
from dama_qt.app.faults import Faults
from dama_qt.app.instance import TOKEN_VARIABLE, Instance, StartRequest
from dama_qt.app.services import Services
from dama_qt.ui.language import NAMES, install_language, known_language, stored_language

_LISTEN_AFTER_MS = 100


class Application(QApplication):
    file_asked = Signal(object)  # Path: how macOS hands over a double-clicked file

    def complete(self) -> None:
        """What the first frame can do without."""
        from dama_qt.app.keyboard_layout import LatinKeys
        from dama_qt.board.app_icon import app_icon

        self.setWindowIcon(app_icon())
        LatinKeys(self)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_asked.emit(Path(event.file()))
            return True
        return super().event(event)


def create() -> Application:
    app = Application([*sys.argv[:1], "-style", "Fusion"])  # `setStyle` would load QStyle's enums, which is slow
    sys.setswitchinterval(0.0005)  # a frame asks for the GIL many times, and must not wait 5 ms for a job each time
    app.setApplicationName("Dama")
    app.setDesktopFileName("Dama")  # Wayland takes the window's icon from that menu entry
    app.setApplicationVersion(__version__)
    return app


def language_for(code: str | None) -> str:
    """Empty if none is asked for."""
    if code and not known_language(code):
        print(f"dama: there is no translation for “{code}”; the languages are {', '.join(NAMES)}", file=sys.stderr)
    return known_language(code or "") or ""


def run(app: Application, profile: Path | None, file: Path | None, language: str) -> int:
    profile = profile or Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation))
    install_language(language or stored_language(profile))
    log = ErrorLog(profile)
    faults = Faults(log)
    with closing(Instance(profile)) as instance, closing(log), faults.catching():
        instance.failed.connect(faults.note)
        if instance.hand_over(StartRequest(file, language, os.environ.get(TOKEN_VARIABLE, ""))):
            return 0
        has_crashed = instance.is_first and log.watch_for_crash()
        app.aboutToQuit.connect(log.close)  # at a Windows logoff, `exec` never returns
        try:
            with closing(Dama(Services(profile))) as dama, _closing_on_signals(app):
                faults.watch(dama)
                app.file_asked.connect(dama.open_file)
                instance.asked.connect(dama.handle_second_start, Qt.ConnectionType.QueuedConnection)
                dama.begun.connect(lambda: QTimer.singleShot(_LISTEN_AFTER_MS, instance, instance.listen))
                dama.begun.connect(app.complete)
                if has_crashed:
                    dama.begun.connect(faults.tell_of_crash)
                if file:
                    dama.begun.connect(partial(dama.open_file, file))
                dama.start()
                status = app.exec()
            if not faults.is_fatal:
                return status
        except Exception as error:
            faults.note(error)
        log.close()
        instance.close()  # so that a new start need not wait for the box
        faults.tell_fatal()
        return 1


@contextmanager
def explaining_abort(tell: Callable[[str], object]) -> Iterator[None]:
    """Qt aborts when it finds no screen, and its message handler is the last chance to say why."""
    messages: list[str] = []

    def handle(kind: QtMsgType, _context: QMessageLogContext, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            from dama_qt.app.system_libraries import explain_platform_failure

            tell(explain_platform_failure(messages, os.environ))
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
        notifier.activated.connect(lambda: reader.recv(64))  # or a quit that is refused would be asked for ever
        notifier.activated.connect(app.quit)
        yield
        notifier.setEnabled(False)
        signal.set_wakeup_fd(-1)
