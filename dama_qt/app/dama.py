"""The running app: its services, its features and its window, which a change of language builds again."""

import os
from functools import partial
from pathlib import Path

import shiboken6
from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QDialog

from dama_engine import Rules, tables
from dama_qt.app.features import make_features
from dama_qt.app.geometry import store_geometry
from dama_qt.app.instance import TOKEN_VARIABLE, StartRequest
from dama_qt.app.services import Services
from dama_qt.app.window import MainWindow
from dama_qt.base.disk import collections_queue
from dama_qt.base.jobs import JobRunner
from dama_qt.pages.feature import PageFeature
from dama_qt.pages.requests import OpenFiles, Request
from dama_qt.ui.language import LANGUAGE, current_language, install_language, system_language
from dama_qt.ui.zoom import TEXT_SIZE

GATHER_MS = 700  # files opened together come one by one, and on Windows each from a process of its own
TABLES_AFTER_START_MS = 1500
_LONGEST_WAIT_FOR_PAINT_MS = 250  # a window that opens minimised or on another desktop is never painted


class Dama(QObject):
    begun = Signal()  # the first frame is drawn, and the window has all its commands
    window_lost = Signal()  # an error has left no window to go on in

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services = services
        self.features = make_features(services, self.send)
        services.start_session()
        self.window = MainWindow(services, self.features, self.send, None)
        self._has_begun = False
        self._gathered: set[Path] = set()
        self._gathering = QTimer(self, singleShot=True, interval=GATHER_MS)
        self._gathering.timeout.connect(self._import_gathered)
        # Queued, because the setting is changed from inside the window that will be deleted.
        services.settings.changed.connect(self._follow_settings, Qt.ConnectionType.QueuedConnection)

    def start(self) -> None:
        """Show the window, and leave all that its first frame does not need until after it."""
        self.window.painted.connect(self.begin)
        QTimer.singleShot(_LONGEST_WAIT_FOR_PAINT_MS, self, self._begin_unpainted)
        self.window.show()

    def begin(self) -> None:
        if self._has_begun:
            return
        self._has_begun = True
        self.window.complete()
        for feature in self.features:
            feature.begin(is_first_start=self.services.is_first_start)
        QTimer.singleShot(TABLES_AFTER_START_MS, self, self._prepare_tables)
        self.begun.emit()

    def close(self) -> None:
        for feature in self.features:
            feature.close()
        self.services.close()

    def send(self, request: Request) -> None:
        for feature in self.features:
            if isinstance(request, feature.takes):
                feature.take(request)
                if request.shows_page and isinstance(feature, PageFeature):
                    self.window.pages.show_page(feature)

    def open_file(self, path: Path) -> None:
        """A file from the system. The first does not wait; if more follow at once, all are imported."""
        self.begin()
        self._gathered.add(path.absolute())
        self._gathering.start()
        if len(self._gathered) == 1:
            self.send(OpenFiles(tuple(self._gathered)))

    def handle_second_start(self, request: StartRequest) -> None:
        if request.language:
            self.change_language(request.language)
        if request.token:
            os.environ[TOKEN_VARIABLE] = request.token
        self.window.setWindowState(self.window.windowState() & ~Qt.WindowState.WindowMinimized)
        self.window.raise_()
        self.window.activateWindow()
        if request.file:
            self.open_file(request.file)

    def change_language(self, language: str) -> None:
        """Build the window again in another language. Never call it from inside an event of the window."""
        if language != current_language():
            self._rebuild_window(language)

    def delete_window(self) -> None:
        """At once, so that two windows never answer the same signal. Closing it would quit the app."""
        window = self.window
        collections_queue.wait()  # a change reports to the window that asked for it
        for dialog in window.findChildren(QDialog):
            if dialog.isVisible():
                dialog.reject()
        store_geometry(window, self.services.settings)
        window.hide()
        for runner in window.findChildren(JobRunner):
            runner.cancel()
        shiboken6.delete(window)

    def _begin_unpainted(self) -> None:
        if not self.window.windowHandle().isExposed():
            self.begin()

    def _prepare_tables(self) -> None:
        """As a job, so that no garbage is collected on the threads that make them."""
        rule_sets = sorted(Rules, key=lambda rules: rules != self.services.session.setup.rules)
        self.services.workers.submit(partial(tables.prepare, rule_sets))

    def _import_gathered(self) -> None:
        paths, self._gathered = sorted(self._gathered), set()
        if len(paths) > 1:
            self.send(OpenFiles(tuple(paths)))

    def _follow_settings(self, key: str) -> None:
        if key == LANGUAGE.key:
            self.change_language(self.services.settings.get(LANGUAGE) or system_language())
        elif key == TEXT_SIZE.key:  # widgets measure their text as they are built
            self._rebuild_window(current_language())

    def _rebuild_window(self, language: str) -> None:
        session = self.services.session
        was_paused, page = session.is_paused, self.window.pages.shown
        try:
            self.delete_window()
            install_language(language)
            self.window = MainWindow(self.services, self.features, self.send, page)
            self.window.complete()
            self.window.show()
        except Exception:
            self.window_lost.emit()
            raise
        if not was_paused:
            session.unpause()  # hiding the board stopped the clock
