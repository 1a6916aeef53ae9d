"""An unexpected error, on any thread: log it, save the game, and tell the player whether that worked."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import TracebackType

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from dama_qt.app.dama import Dama
from dama_qt.app.error_log import ErrorLog
from dama_qt.ui.widgets import open_dialog

_MOST_PLACES = 50
SAVE_INTERVAL_MS = 1000  # between saves: an error in a paint or a timer comes many times a second


class Faults(QObject):
    _caught = Signal()

    def __init__(self, log: ErrorLog) -> None:
        super().__init__()
        self.is_fatal = False
        self._log = log
        self._app: Dama | None = None
        self._places: set[object] = set()
        self._unlogged: OSError | None = None
        self._was_saved: bool | None = None  # at the last error
        self._is_saving = self._has_save_failed = False
        self._mutex = threading.RLock()
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._save_and_tell)
        self._caught.connect(self._save_soon, Qt.ConnectionType.QueuedConnection)  # the error may be in a paint

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Qt sends a slot's exception to the first hook, and a JobRunner raises a pool job's in a slot."""
        hooks = sys.excepthook, threading.excepthook, sys.unraisablehook
        sys.excepthook = self._catch
        threading.excepthook = lambda fault: self._catch(fault.exc_type, fault.exc_value, fault.exc_traceback)
        sys.unraisablehook = lambda fault: self._note(fault.exc_type, fault.exc_value, fault.exc_traceback)
        try:
            yield
        finally:
            sys.excepthook, threading.excepthook, sys.unraisablehook = hooks

    def watch(self, dama: Dama) -> None:
        self._app = dama
        dama.window_lost.connect(self._quit_with_error)

    def note(self, error: Exception) -> None:
        """Only log it."""
        self._note(type(error), error, error.__traceback__)

    def tell_of_crash(self) -> None:
        if self._app:
            open_dialog(self._box(self._app.window, self.tr("Dama stopped unexpectedly last time.")))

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
        if self._is_saving and threading.current_thread() is threading.main_thread():
            self._has_save_failed = True
        else:
            self._caught.emit()

    def _note(self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None) -> None:
        """A repeat is not logged."""
        import traceback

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

    def _save_soon(self) -> None:
        if not self._soon.isActive():
            self._soon.start()

    def _save_and_tell(self) -> None:
        """Tells of the first error, and of any after which the game is no longer saved."""
        if not self._app:
            return
        self._soon.setInterval(SAVE_INTERVAL_MS)
        was_saved, self._was_saved = self._was_saved, self._save(self._app)
        if self._was_saved and was_saved is None:
            text = self.tr("Dama has met an unexpected error. Your game is saved. If anything goes wrong, restart.")
        elif not self._was_saved and was_saved is not False:
            text = self.tr("Dama has met an unexpected error, and your last moves may not be saved. Try Save As.")
        else:
            return
        for stale in self._app.window.findChildren(QDialog, "fault"):
            stale.close()
        box = self._box(self._app.window, text)
        box.setObjectName("fault")
        open_dialog(box)

    def _quit_with_error(self) -> None:
        self.is_fatal = True
        if self._app:
            self._save(self._app)
        self._app = None
        QApplication.exit(1)

    def _save(self, dama: Dama) -> bool:
        """An error while saving, raised here or in a slot, starts no further save."""
        self._is_saving, self._has_save_failed = True, False
        try:
            is_saved = dama.services.documents.save_now()
        except Exception as error:
            self._catch(type(error), error, error.__traceback__)
        self._is_saving = False
        return not self._has_save_failed and is_saved

    def _box(self, parent: QWidget | None, text: str) -> QDialog:
        from dama_qt.app.fault_box import fault_box

        return fault_box(parent, text, self._log.path.absolute(), self._unlogged)
