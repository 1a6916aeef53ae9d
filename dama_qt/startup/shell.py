"""The owner of the window, which outlasts it."""

import os
from collections.abc import Callable
from pathlib import Path

import shiboken6
from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QDialog

from dama_qt.background import Lane
from dama_qt.startup.first_frame import show_first_frame
from dama_qt.startup.instance import TOKEN_VARIABLE, Request
from dama_qt.startup.language import current_language, install_language
from dama_qt.startup.open_work import OpenWork
from dama_qt.window import MainWindow
from dama_qt.workspace import Workspace

GATHER_MS = 700  # files opened together come one by one, and on Windows each from a process of its own


class Shell(QObject):
    lost = Signal()  # an error has left no window to go on in

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._gathered: set[Path] = set()
        self._gathering = QTimer(self, singleShot=True, interval=GATHER_MS)
        self._gathering.timeout.connect(self._import_gathered)
        self.window = self._build(show_first_frame)

    def open(self, path: Path) -> None:
        """A file from the system. The first does not wait; if more follow at once, all are imported."""
        self._gathered.add(path.absolute())
        self._gathering.start()
        if len(self._gathered) == 1:
            self.window.files.open(path)
        else:
            self.window.files.opener.cancel()

    def obey(self, request: Request) -> None:
        """Do what a second start of the app was asked to."""
        if request.language:
            self.speak(request.language)
        if request.token:
            os.environ[TOKEN_VARIABLE] = request.token
        self.window.setWindowState(self.window.windowState() & ~Qt.WindowState.WindowMinimized)
        self.window.raise_()
        self.window.activateWindow()
        if request.file:
            self.open(request.file)

    def speak(self, language: str) -> None:
        """Build the window again in another language. Never call it from inside an event of the window."""
        if language == current_language():
            return
        try:
            self._rebuild(language)
        except Exception:
            self.lost.emit()
            raise

    def _import_gathered(self) -> None:
        paths, self._gathered = sorted(self._gathered), set()
        if len(paths) > 1:
            self.window.files.importer.start(paths)

    def _rebuild(self, language: str) -> None:
        session = self._workspace.session
        was_paused, work = session.is_paused, OpenWork(self.window)
        self._discard()
        install_language(language)
        self.window = self._build()
        work.take_up(self.window)
        self.window.show()
        if not was_paused:
            session.unpause()  # hiding the board stopped the clock

    def _build(self, show_early: Callable[[MainWindow], None] | None = None) -> MainWindow:
        window = MainWindow(self._workspace, show_early)
        window.languages.chosen.connect(self.speak, Qt.ConnectionType.QueuedConnection)
        return window

    def _discard(self) -> None:
        """At once, so that two windows never answer the same signal. Closing it would quit the app."""
        window = self.window
        for dialog in window.findChildren(QDialog):
            if dialog.isVisible():
                dialog.reject()
        window.study.study.end_typing()
        window.view.store_geometry()
        window.hide()
        for lane in window.findChildren(Lane):
            lane.cancel()
        shiboken6.delete(window)
