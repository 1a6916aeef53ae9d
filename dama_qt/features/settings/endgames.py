"""The button that builds the five-piece endgame tables."""

import errno

from PySide6.QtWidgets import QProgressBar, QWidget

from dama_qt.features.settings.table_build import MEGABYTES, WHOLE, TableBuild
from dama_qt.ui.layouts import STRETCH, column, row
from dama_qt.ui.widgets import Label, push_button, restyle
from dama_qt.ui.wording import error_text


class Endgames(QWidget):
    def __init__(self, build: TableBuild) -> None:
        super().__init__()
        self._build = build
        about = self.tr(
            "Dama plays every ending of up to four pieces perfectly. It can work out those of five pieces too, "
            "for Hard, the review and analysis."
        )
        cost = self.tr("This takes about 15 minutes, once, and {size} MB of the disk. You can play meanwhile.")
        self._about = Label(about, wrap=True)
        self._cost = Label(cost.format(size=MEGABYTES), muted=True, wrap=True)
        self._bar = QProgressBar(textVisible=False, maximum=WHOLE)
        self._bar.setFixedHeight(6)
        self._bar.setAccessibleName(self.tr("Five-piece endings"))
        self._state = Label(wrap=True)
        self._button = push_button("")
        self._button.setAutoDefault(False)
        self._button.clicked.connect(build.toggle)
        parts = self._about, self._cost, row(self._button, STRETCH), self._bar, self._state
        column(*parts, STRETCH, on=self, margins=9, spacing=12)
        build.changed.connect(self._show)
        build.refresh()

    def _show(self) -> None:
        build = self._build
        is_done = build.done == WHOLE and not build.is_running and not build.error
        idle = self.tr("Continue") if build.done else self.tr("Work out five-piece endings")
        self._button.setText(self.tr("Stop") if build.is_running else idle)
        for offer in self._about, self._cost, self._button:
            offer.setVisible(not is_done)
        self._bar.setVisible(build.is_running or 0 < build.done < WHOLE)
        self._bar.setValue(build.done)
        self._state.set_text_or_hide(self.tr("Dama knows every five-piece ending.") if is_done else self._state_text())
        restyle(self._state, "danger", build.error is not None)

    def _state_text(self) -> str:
        build = self._build
        if build.error and build.error.errno == errno.ENOSPC:
            return self.tr("The disk is too full. Make room for {size} MB, and try again.").format(size=MEGABYTES)
        if build.error and build.error.errno == errno.ENOMEM:
            return self.tr("This needs 1 GB of free memory. Close other programs, and try again.")
        if build.error:
            return self.tr("The endings could not be saved: {cause}").format(cause=error_text(build.error))
        percent = f"{100 * build.done / WHOLE:.1f}".replace(".", self.locale().decimalPoint())
        if build.is_running:
            return self.tr("Working… {percent}%").format(percent=percent)
        stopped = self.tr("Stopped at {percent}%. The work done so far is kept.")
        return stopped.format(percent=percent) if build.done else ""
