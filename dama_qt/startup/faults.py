"""An unexpected error, on any thread: log it, save the game, and tell the player once."""

import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import TracebackType

from PySide6.QtCore import QObject, Qt, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QMessageBox, QWidget

from dama_qt.bidi import isolated
from dama_qt.startup.error_log import ErrorLog
from dama_qt.startup.shell import Shell
from dama_qt.widgets import message_box, open_dialog
from dama_qt.wording import error_text
from dama_qt.workspace import Workspace

_MOST_PLACES = 50


class Faults(QObject):
    _caught = Signal()

    def __init__(self, log: ErrorLog) -> None:
        super().__init__()
        self._log = log
        self._app: tuple[Workspace, Shell] | None = None
        self._places: set[object] = set()
        self._unlogged: OSError | None = None
        self._is_told = False
        self._mutex = threading.RLock()
        self._caught.connect(self._rescue, Qt.ConnectionType.QueuedConnection)  # the error may be in a paint

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Qt sends a slot's exception to the first hook, and a lane raises a pool job's in a slot."""
        hooks = sys.excepthook, threading.excepthook, sys.unraisablehook
        sys.excepthook = self._catch
        threading.excepthook = lambda fault: self._catch(fault.exc_type, fault.exc_value, fault.exc_traceback)
        sys.unraisablehook = lambda fault: self._note(fault.exc_type, fault.exc_value, fault.exc_traceback)
        try:
            yield
        finally:
            sys.excepthook, threading.excepthook, sys.unraisablehook = hooks

    def guard(self, workspace: Workspace, shell: Shell) -> None:
        self._app = workspace, shell

    def tell_of_crash(self) -> None:
        if self._app:
            open_dialog(self._box(self._app[1].window, self.tr("Dama stopped unexpectedly last time.")))

    def tell_fatal(self, error: Exception) -> None:
        """With no window to go on in."""
        self._app = None
        self._note(type(error), error, error.__traceback__)
        self._box(None, self.tr("Dama has met an unexpected error and must close.")).exec()

    def _catch(self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None) -> None:
        if kind is not SystemExit and self._note(kind, error, trace):
            self._caught.emit()

    def _note(self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None) -> bool:
        """False for a repeat: an error in a paint or a timer comes many times a second."""
        place = kind, *[(frame.f_code, line) for frame, line in traceback.walk_tb(trace)][-1:]
        with self._mutex:
            if place in self._places or len(self._places) >= _MOST_PLACES:
                return False
            self._places.add(place)
            text = "".join(traceback.format_exception(kind, error, trace))
            try:
                self._log.write(text)
            except OSError as failure:
                self._unlogged = failure
        if sys.stderr:
            with suppress(OSError, ValueError):
                sys.stderr.write(text)
        return True

    def _rescue(self) -> None:
        if not self._app:
            return
        workspace, shell = self._app
        if self._is_told:
            workspace.session.sending.emit()
            return
        self._is_told = True
        try:
            is_saved = self._save(workspace)
        except Exception as error:
            self._note(type(error), error, error.__traceback__)
            is_saved = False
        if is_saved:
            text = self.tr("Dama has met an unexpected error. Your game is saved. If anything goes wrong, restart.")
        else:
            text = self.tr("Dama has met an unexpected error, and your last moves may not be saved. Try Save As.")
        open_dialog(self._box(shell.window, text))

    def _save(self, workspace: Workspace) -> bool:
        known = len(self._places)
        workspace.session.sending.emit()  # only the keeper hears this, so a broken view cannot get in the way
        workspace.keeper.journal.wait()
        is_saved = len(self._places) == known and not workspace.session.is_unsaved
        workspace.session.pause()
        return is_saved

    def _box(self, parent: QWidget | None, text: str) -> QMessageBox:
        if self._unlogged:
            details = self.tr("The log could not be written: {cause}.").format(cause=error_text(self._unlogged))
        else:
            details = self.tr("The details are in this file, which has not been sent anywhere:\n{path}")
            details = details.format(path=isolated(str(self._log.path.absolute())))
        box = message_box(parent, text, details)  # type: ignore[arg-type]
        box.setEscapeButton(QMessageBox.StandardButton.Ok)  # a box without one cannot be closed, even by a quit
        box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        if not self._unlogged:
            button = box.addButton(self.tr("Show the Folder"), QMessageBox.ButtonRole.HelpRole)
            button.clicked.connect(self._show_folder)
        return box

    def _show_folder(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(self._log.path.absolute().parent))
