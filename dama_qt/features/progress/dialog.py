"""The progress view, which only assembles."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTabWidget, QWidget

from dama_qt.base.history import read_history
from dama_qt.base.jobs import JobRunner, Workers, job_of
from dama_qt.base.player_progress import PlayerProgress
from dama_qt.features.progress.overview import Overview
from dama_qt.features.progress.table import PlayersTable, Row
from dama_qt.features.progress.trends import Trends, trends_of
from dama_qt.pages.player_names import button_text, by_name, shown_name
from dama_qt.pages.requests import Request
from dama_qt.pages.summaries import Summarise
from dama_qt.ui.layouts import column, widget_of
from dama_qt.ui.scrolling import Scroller
from dama_qt.ui.widgets import Label
from dama_qt.ui.wording import error_text
from dama_qt.ui.zoom import text_scale

_SIZE = QSize(860, 640)
_WINDOW_FRAME = QSize(16, 48)


class ProgressDialog(QDialog):
    chosen = Signal(object)  # Request, once the dialog has closed

    def __init__(self, progress: PlayerProgress, summarise: Summarise, workers: Workers, parent: QWidget) -> None:
        super().__init__(parent)
        self._progress, self._summarise = progress, summarise
        self._named = by_name(progress, progress.present())
        self.setWindowTitle(self.tr("Progress"))
        self.overview: Overview | None = None
        self.table: PlayersTable | None = None
        own, everyone = widget_of(column()), widget_of(column(margins=(2, 10, 2, 2)))
        self._pages = own, everyone
        self.tabs = QTabWidget()
        self.tabs.addTab(Scroller(own), button_text(shown_name(progress, progress.file)))
        self.tabs.addTab(everyone, self.tr("All players"))
        self._trouble = Label(wrap=True)
        self._trouble.setProperty("danger", True)
        self._trouble.hide()
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.button(QDialogButtonBox.StandardButton.Close).setProperty("primary", True)
        buttons.rejected.connect(self.reject)
        column(self.tabs, self._trouble, buttons, on=self, margins=11)
        buttons.setFocus()
        self.resize(self.sizeHint())
        reading = JobRunner(workers, self)
        reading.answered.connect(self._fill)
        reading.ask(job_of(_read_trends, tuple(file.history_path for _, file in self._named)))

    def sizeHint(self) -> QSize:
        return (_SIZE * text_scale()).boundedTo(self.screen().availableSize() - _WINDOW_FRAME)

    def _fill(self, results: Sequence[Trends | OSError]) -> None:
        rows = []
        for (name, file), result in zip(self._named, results, strict=True):
            if isinstance(result, OSError):
                text = self.tr("The file {name} could not be read: {cause}.")
                self._trouble.set_text_or_hide(text.format(name=file.history_path.name, cause=error_text(result)))
            rows.append(Row(name, file, self._summarise(file), Trends() if isinstance(result, OSError) else result))
        own = next(each for each in rows if each.file is self._progress.file)
        self.overview, self.table = Overview(own.file, own.summaries, own.trends), PlayersTable(rows)
        self.overview.chosen.connect(self._choose)
        for page, content in zip(self._pages, (self.overview, self.table), strict=True):
            if layout := page.layout():
                layout.addWidget(content)

    def _choose(self, request: Request) -> None:
        self.accept()
        self.chosen.emit(request)


def _read_trends(paths: Sequence[Path]) -> list[Trends | OSError]:
    results: list[Trends | OSError] = []
    for path in paths:
        try:
            results.append(trends_of(read_history(path)))
        except OSError as error:
            results.append(error)
    return results
