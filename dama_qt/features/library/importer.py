"""Importing as the player sees it: progress, cancel, and what came of it."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMessageBox

from dama_qt.base.disk import FileError
from dama_qt.base.jobs import Task, Workers
from dama_qt.database.collections import MY_GAMES, ChangeReport, Collections
from dama_qt.database.collections.importing import Batch, Import, ImportFault, ImportReport, Text
from dama_qt.database.index_service import IndexService
from dama_qt.document.game_files import Listing
from dama_qt.features.library.quit_question import quit_question
from dama_qt.features.library.toasts import window_toast
from dama_qt.pages.collection_picker import collection_title
from dama_qt.pages.page import Screen
from dama_qt.ui.bidi import isolated_name
from dama_qt.ui.toast import Toast
from dama_qt.ui.widgets import message_box, open_dialog, restyle
from dama_qt.ui.wording import error_text

_FAILURES_SHOWN = 3
_LONGEST_NAME = 40

_Then = Callable[[str], None] | None


class Importer(QObject):
    began = Signal()
    ended = Signal(str)  # the collection to show, if any. Cancelled too
    correction_chosen = Signal(object)  # the GameRef of a damaged game

    def __init__(self, collections: Collections, index: IndexService, workers: Workers, screen: Screen) -> None:
        super().__init__()
        self._collections, self._index, self._screen = collections, index, screen
        self._imports: deque[tuple[Import, _Then]] = deque()  # the first is under way
        self._is_storing = self._is_cancelled = False
        self._task = Task(workers, self)
        self._task.advanced.connect(self._show_progress)
        self._task.finished.connect(self._store)

    @property
    def toast(self) -> Toast:
        return window_toast(self._screen, "importing", self._cancel)

    def start(self, sources: Sequence[Path | Listing], into: str | None = None, then: _Then = None) -> None:
        """After any import that is under way. `then` is given the collection, in place of showing its games."""
        texts = [each if isinstance(each, Path) else Text(each.path, each.data) for each in sources]
        job = Import(
            self._collections.library, texts, into, self.tr("Pasted text"), reserved=collection_title(MY_GAMES)
        )
        self._imports.append((job, then))
        if not then:
            self.began.emit()
        if len(self._imports) == 1:
            self._read()

    def confirm_quit(self) -> bool:
        """False during an import: the player is asked, and their answer may close the window again."""
        if not self._imports or self._is_cancelled:
            return True
        text = self.tr("Dama is still importing games.")
        advice = self.tr(
            "If you quit now, the files that are not finished will not be imported. They stay as they are."
        )
        box = quit_question(self._screen.window, text, advice, self.tr("Go On Importing"), self._cancel)
        self.ended.connect(box.reject)
        open_dialog(box)
        return False

    def _read(self) -> None:
        if self._imports:
            self._task.start(self._imports[0][0].read_batch())

    def _show_progress(self, share: float) -> None:
        self.toast.show_progress(self.tr("Importing games…"), share)

    def _store(self, batch: Batch | None) -> None:
        if batch:
            self._index.offer(batch.rows)
            self._is_storing, store = True, self._imports[0][0].store
            self._collections.submit(partial(store, batch), self._take_stored)
        else:
            self._end()

    def _take_stored(self, result: ChangeReport | FileError) -> None:
        self._is_storing = False
        if not isinstance(result, ChangeReport):
            self._imports[0][0].report.stopped_by = result
        if self._is_cancelled or not isinstance(result, ChangeReport):
            self._end()
        else:
            self._read()

    def _cancel(self) -> None:
        """A file that is being stored is finished first."""
        if self._imports:
            self._task.cancel()
            self._imports, self._is_cancelled = deque([(self._imports[0][0], None)]), True
            if not self._is_storing:
                self._end()

    def _end(self) -> None:
        (finished, then), was_cancelled = self._imports.popleft(), self._is_cancelled
        self._is_cancelled, report = False, finished.report
        name = next(iter(report.collections), "")
        if then and name:
            then(name)
        if was_cancelled:
            self.toast.tell(f"{self.tr('The import was stopped.')} {self._headline(report)}")
        else:
            self._report(report)
        self.ended.emit(name)
        self._read()

    def _report(self, report: ImportReport) -> None:
        summary = self._summary(report)
        if report.failures or report.warnings or report.stopped_by:
            self.toast.hide()
            causes = [self._cause(failure) for failure in report.failures + report.warnings]
            box = message_box(self._screen.window, "\n".join(summary), "\n".join(causes[:_FAILURES_SHOWN]))
            if not (report.failed or report.unread_files or report.stopped_by):
                box.setIcon(QMessageBox.Icon.Information)
            if damaged := report.first_damaged:
                box.setStandardButtons(QMessageBox.StandardButton.Close)
                correct = box.addButton(self.tr("Correct the Moves"), QMessageBox.ButtonRole.AcceptRole)
                correct.clicked.connect(lambda: self.correction_chosen.emit(damaged))
                restyle(correct, "primary", True)
                box.setDefaultButton(correct)
            if len(causes) > _FAILURES_SHOWN:
                box.setDetailedText("\n".join(causes))
            open_dialog(box)
        else:
            self.toast.tell("\n".join(summary))

    def _headline(self, report: ImportReport) -> str:
        if len(report.collections) != 1:
            return self.tr("Games imported: {count}.").format(count=report.added)
        text = self.tr("Games imported into “{name}”: {count}.")
        return text.format(name=isolated_name(report.collections[0]), count=report.added)

    def _summary(self, report: ImportReport) -> list[str]:
        counts = (
            (report.damaged, self.tr("Of these, with a move to correct: {count}. Their results count all the same.")),
            (report.warned, self.tr("Of these, with a tag or a variation that was not understood: {count}.")),
            (
                report.updated,
                self.tr("Updated from the file: {count}. The earlier forms are among the deleted games."),
            ),
            (report.known, self.tr("In the collection already: {count}.")),
            (report.failed, self.tr("Left out: {count}.")),
            (report.unread_files, self.tr("Files that could not be read: {count}.")),
        )
        lines = [self._headline(report), *(text.format(count=count) for count, text in counts if count)]
        if report.stopped_by:
            lines.append(self.tr("The import stopped: {cause}.").format(cause=error_text(report.stopped_by)))
        return lines

    def _cause(self, failure: ImportFault) -> str:
        name = isolated_name(failure.path.name) if failure.path else self.tr("Pasted text")
        if any(each.strip("? ") for each in failure.players):
            players = " – ".join(isolated_name(each[:_LONGEST_NAME] or "?") for each in failure.players)
            text = self.tr("{players}, in “{name}”: {cause}.")
            return text.format(players=players, name=name, cause=error_text(failure.error))
        return self.tr("“{name}”: {cause}.").format(name=name, cause=error_text(failure.error))
