"""An unexpected error, on any thread: log it, save the game, and tell the player whether that worked."""

import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from types import TracebackType

from PySide6.QtCore import QObject, Qt, QTimer, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from dama_qt.app.error_log import ErrorLog
from dama_qt.app.window_owner import WindowOwner
from dama_qt.app.workspace import Workspace
from dama_qt.ui.bidi import isolated
from dama_qt.ui.widgets import message_box, open_dialog
from dama_qt.ui.wording import error_text

_MOST_PLACES = 50
REST_MS = 1000  # between saves: an error in a paint or a timer comes many times a second


class Faults(QObject):
    _caught = Signal()

    def __init__(self, log: ErrorLog) -> None:
        super().__init__()
        self.is_fatal = False
        self._log = log
        self._app: tuple[Workspace, WindowOwner] | None = None
        self._places: set[object] = set()
        self._unlogged: OSError | None = None
        self._was_saved: bool | None = None  # at the last error
        self._is_rescuing = self._has_step_failed = False
        self._mutex = threading.RLock()
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._rescue)
        self._caught.connect(self._plan_rescue, Qt.ConnectionType.QueuedConnection)  # the error may be in a paint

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

    def guard(self, workspace: Workspace, shell: WindowOwner) -> None:
        self._app = workspace, shell
        shell.lost.connect(self._give_up)

    def note(self, error: Exception) -> None:
        """Only log it."""
        self._note(type(error), error, error.__traceback__)

    def tell_of_crash(self) -> None:
        if self._app:
            open_dialog(self._box(self._app[1].window, self.tr("Dama stopped unexpectedly last time.")))

    def tell_fatal(self) -> None:
        """With no window to go on in."""
        self._app = None
        for window in QApplication.topLevelWidgets():
            window.hide()
        self._box(None, self.tr("Dama has met an unexpected error and must close.")).exec()

    def _catch(self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None) -> None:
        if kind is SystemExit:
            return
        self._note(kind, error, trace)
        if self._is_rescuing and threading.current_thread() is threading.main_thread():
            self._has_step_failed = True
        else:
            self._caught.emit()

    def _note(self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None) -> None:
        """A repeat is not logged."""
        place = kind, *[(frame.f_code, line) for frame, line in traceback.walk_tb(trace)][-1:]
        with self._mutex:
            if place in self._places or len(self._places) >= _MOST_PLACES:
                return
            self._places.add(place)
            text = "".join(traceback.format_exception(kind, error, trace))
            try:
                self._log.write(text)
            except OSError as failure:
                self._unlogged = failure
        if sys.stderr:
            with suppress(OSError, ValueError):
                sys.stderr.write(text)

    def _plan_rescue(self) -> None:
        if not self._soon.isActive():
            self._soon.start()

    def _rescue(self) -> None:
        """Tells of the first error, and of any after which the game is no longer saved."""
        if not self._app:
            return
        workspace, shell = self._app
        self._soon.setInterval(REST_MS)
        was_saved, self._was_saved = self._was_saved, self._save(workspace)
        if self._was_saved and was_saved is None:
            text = self.tr("Dama has met an unexpected error. Your game is saved. If anything goes wrong, restart.")
        elif not self._was_saved and was_saved is not False:
            text = self.tr("Dama has met an unexpected error, and your last moves may not be saved. Try Save As.")
        else:
            return
        self._try(workspace.session.pause)
        for stale in shell.window.findChildren(QMessageBox, "fault"):
            stale.close()
        box = self._box(shell.window, text)
        box.setObjectName("fault")
        open_dialog(box)

    def _give_up(self) -> None:
        self.is_fatal = True
        if self._app:
            self._save(self._app[0])
            self._try(self._app[0].session.pause)
        self._app = None
        QApplication.exit(1)

    def _save(self, workspace: Workspace) -> bool:
        # Only the autosave hears this signal, so a broken view cannot get in the way.
        has_worked = self._try(workspace.session.sending.emit) and self._try(workspace.autosave.journal.wait)
        return has_worked and not workspace.session.is_unsaved

    def _try(self, step: Callable[[], object]) -> bool:
        """An error in a rescue calls for no further one."""
        self._is_rescuing, self._has_step_failed = True, False
        try:
            step()
        except Exception as error:
            self._catch(type(error), error, error.__traceback__)
        self._is_rescuing = False
        return not self._has_step_failed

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
