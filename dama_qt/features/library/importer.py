"""Importing as the player sees it: progress, cancel, and what came of it."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMessageBox

from dama_qt.base.jobs import Task, Workers
from dama_qt.document.game_files import Failure, Listing
from dama_qt.document.library_folder import LibraryFolder
from dama_qt.features.library.importing import Report, import_games
from dama_qt.features.library.toasts import window_toast
from dama_qt.pages.page import Screen
from dama_qt.ui.bidi import isolated_name
from dama_qt.ui.toast import Toast
from dama_qt.ui.widgets import message_box, open_dialog
from dama_qt.ui.wording import error_text

_FAILURES_SHOWN = 3


class Importer(QObject):
    began = Signal()
    ended = Signal(str)  # the file name of a game to show, if any. Cancelled too: the games so far stay

    def __init__(self, library: LibraryFolder, workers: Workers, screen: Screen) -> None:
        super().__init__()
        self._library, self._screen = library, screen
        self._waiting: list[Path | Listing] = []
        self._task = Task(workers, self)
        self._task.advanced.connect(self._show_progress)
        self._task.finished.connect(self._report)

    @property
    def toast(self) -> Toast:
        return window_toast(self._screen, "importing", self._cancel)

    def start(self, sources: Sequence[Path | Listing]) -> None:
        """After any import that is under way."""
        self._waiting += sources
        self.began.emit()
        self._go_on()

    def _go_on(self) -> None:
        if self._waiting and not self._task.is_busy:
            self._task.start(import_games(self._library, self._waiting))
            self._waiting = []

    def _show_progress(self, share: float) -> None:
        self.toast.show_progress(self.tr("Importing games…"), share)

    def _cancel(self) -> None:
        self._task.cancel()
        self._waiting = []
        self.toast.tell(self.tr("The import was stopped. The games read so far are in your library."))
        self.ended.emit("")

    def _report(self, report: Report) -> None:
        summary = self._summary(report)
        if report.failures or report.warnings or report.stopped_by:
            self.toast.hide()
            causes = [self._cause(failure) for failure in report.failures + report.warnings]
            box = message_box(self._screen.window, "\n".join(summary), "\n".join(causes[:_FAILURES_SHOWN]))
            if not (report.failed or report.unread_files or report.stopped_by):
                box.setIcon(QMessageBox.Icon.Information)
            if len(causes) > _FAILURES_SHOWN:
                box.setDetailedText("\n".join(causes))
            open_dialog(box)
        else:
            self.toast.tell(" ".join(summary))
        self.ended.emit(report.first)
        self._go_on()

    def _summary(self, report: Report) -> list[str]:
        counts = (
            (report.warned, self.tr("Of these, with a tag or a variation that was not understood: {count}.")),
            (report.known, self.tr("In your library already: {count}.")),
            (report.failed, self.tr("Left out: {count}.")),
            (report.ambiguous, self.tr("Left out until you open the game and choose a capture: {count}.")),
            (report.unread_files, self.tr("Files that could not be read: {count}.")),
        )
        lines = [self.tr("Games imported: {count}.").format(count=report.added)]
        lines += [text.format(count=count) for count, text in counts if count]
        if report.stopped_by:
            lines.append(self.tr("The import stopped: {cause}.").format(cause=error_text(report.stopped_by)))
        return lines

    def _cause(self, failure: Failure) -> str:
        name = isolated_name(failure.path.name) if failure.path else self.tr("Pasted text")
        return self.tr("“{name}”: {cause}.").format(name=name, cause=error_text(failure.error))
