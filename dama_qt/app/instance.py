"""One app to a profile: a second start hands its request to the first, over a local socket of this user's.

A lock says who is first, so a socket left by a crash misleads nobody. QtNetwork is loaded after the first frame.
"""

import hashlib
import json
import os
import sys
import time
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Self

from filelock import FileLock, Timeout
from PySide6.QtCore import QEventLoop, QObject, QTimer, Signal

from dama_qt.ui.language import NAMES

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalServer

VERSION = 1
MAX_BYTES = 1 << 15
PATIENCE_MS = 5000
TOKEN_VARIABLE = "XDG_ACTIVATION_TOKEN"
_TAKEN = b"ok\n"
_LONGEST_ADDRESS = 100  # bytes; macOS allows 103 and Linux 107


class StartRequest(NamedTuple):
    file: Path | None = None
    language: str = ""
    token: str = ""  # Wayland lets a window come forward only with the launcher's

    def encode(self) -> bytes:
        file = str(self.file.absolute()) if self.file else ""
        return json.dumps([VERSION, file, self.language, self.token]).encode() + b"\n"

    @classmethod
    def decode(cls, line: bytes) -> Self | None:
        with suppress(ValueError, RecursionError):
            match json.loads(line):
                case [version, str(file), str(language), str(token)] if version == VERSION:
                    if b"\0" not in os.fsencode(file + token) and language in ("", *NAMES):
                        return cls(Path(file) if file else None, language, token)
        return None


def address(profile: Path) -> str:
    """Not by TMPDIR, on which a terminal and a file manager may disagree."""
    name = "dama-" + hashlib.sha256(os.fsencode(os.path.normcase(os.path.realpath(profile)))).hexdigest()[:20]
    if sys.platform == "win32":
        return name
    for folder in Path(os.environ.get("XDG_RUNTIME_DIR", "")), Path(f"/run/user/{os.getuid()}"):
        with suppress(OSError):
            is_ours = folder.is_absolute() and folder.is_dir() and folder.stat().st_uid == os.getuid()
            if is_ours and len(os.fsencode(folder / name)) <= _LONGEST_ADDRESS:
                return str(folder / name)
    return f"/tmp/{name}"


class Instance(QObject):
    asked = Signal(object)  # StartRequest
    failed = Signal(object)  # the error: no request can come, so a second start will run apart

    def __init__(self, profile: Path) -> None:
        super().__init__()
        self._profile = profile
        self._lock = FileLock(profile / "running.lock", blocking=False)
        self._server: QLocalServer | None = None

    @cached_property
    def _address(self) -> str:
        return address(self._profile)

    @property
    def is_first(self) -> bool:
        return self._lock.is_locked

    def hand_over(self, request: StartRequest) -> bool:
        """False if this copy must run: it is the first, or the first does not answer. Two copies are safe."""
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while time.monotonic() < deadline:  # the first may be starting, or quitting
            try:
                self._lock.acquire()
            except Timeout:
                if (is_taken := self._send(request)) is not None:
                    return is_taken
            except (OSError, NotImplementedError) as error:  # no lock can be made there
                self.failed.emit(error)
                return False
            else:
                return False
            time.sleep(0.05)
        return False

    def listen(self) -> None:
        if self.is_first:
            from PySide6.QtNetwork import QLocalServer

            self._server = QLocalServer(self)
            self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
            self._server.newConnection.connect(self._accept)
            QLocalServer.removeServer(self._address)
            if not self._server.listen(self._address):
                self.failed.emit(OSError(f"cannot listen at {self._address}: {self._server.errorString()}"))

    def close(self) -> None:
        if self._server:
            self._server.close()
        self._lock.release()
        self._server = None

    def _send(self, request: StartRequest) -> bool | None:
        """None if nobody listens just now."""
        from PySide6.QtNetwork import QLocalSocket

        if sys.platform == "win32":
            import ctypes

            ctypes.windll.user32.AllowSetForegroundWindow(-1)
        else:
            with suppress(OSError):
                if Path(self._address).lstat().st_uid != os.getuid():
                    return False
        socket = QLocalSocket()
        socket.connectToServer(self._address)
        if not socket.waitForConnected(PATIENCE_MS):
            return None
        answer = QEventLoop()
        socket.disconnected.connect(answer.quit)
        QTimer.singleShot(PATIENCE_MS, answer, answer.quit)
        socket.write(request.encode())
        answer.exec()
        if socket.bytesAvailable():
            return socket.readAll().data() == _TAKEN
        return False if socket.state() == QLocalSocket.LocalSocketState.ConnectedState else None

    def _accept(self) -> None:
        while self._server and (socket := self._server.nextPendingConnection()):
            socket.setReadBufferSize(MAX_BYTES)
            socket.readyRead.connect(self._read)
            socket.disconnected.connect(socket.deleteLater)
            QTimer.singleShot(PATIENCE_MS, socket, socket.abort)

    def _read(self) -> None:
        from PySide6.QtNetwork import QLocalSocket

        socket = self.sender()
        if isinstance(socket, QLocalSocket) and (socket.canReadLine() or socket.bytesAvailable() >= MAX_BYTES):
            request = StartRequest.decode(bytes(socket.readAll().data()))
            socket.write(_TAKEN if request else b"no\n")
            socket.disconnectFromServer()
            if request:
                self.asked.emit(request)
