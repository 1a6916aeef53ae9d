"""The owner of the window, which outlasts it."""

import os
from collections.abc import Callable
from pathlib import Path

import shiboken6
from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QDialog

from dama_qt.app.first_frame import show_first_frame
from dama_qt.app.instance import TOKEN_VARIABLE, Request
from dama_qt.app.open_work import OpenWork
from dama_qt.app.window import MainWindow
from dama_qt.app.workspace import Workspace
from dama_qt.base.jobs import JobRunner
from dama_qt.ui.language import current_language, install_language

GATHER_MS = 700  # files opened together come one by one, and on Windows each from a process of its own


class WindowOwner(QObject):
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

    def handle_second_start(self, request: Request) -> None:
        """Do what a second start of the app was asked to."""
        if request.language:
            self.change_language(request.language)
        if request.token:
            os.environ[TOKEN_VARIABLE] = request.token
        self.window.setWindowState(self.window.windowState() & ~Qt.WindowState.WindowMinimized)
        self.window.raise_()
        self.window.activateWindow()
        if request.file:
            self.open(request.file)

    def change_language(self, language: str) -> None:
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
        window.languages.chosen.connect(self.change_language, Qt.ConnectionType.QueuedConnection)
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
        for lane in window.findChildren(JobRunner):
            lane.cancel()
        shiboken6.delete(window)
