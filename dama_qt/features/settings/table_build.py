"""Building the five-piece endgame tables, which goes on after the Settings dialog is closed."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QObject, Signal

from dama_engine import Rules, StopFlag, tables
from dama_qt.base.jobs import JobRunner, Workers

MEGABYTES = sum(tables.MEGABYTES.values())
WHOLE = 1000  # progress is in thousandths, since a percent takes so long that the work would seem to have hung


def _thousandths(shares: Collection[float]) -> int:
    return int(WHOLE * sum(shares) / len(shares))


def _build(report: Callable[[int], None], stop: StopFlag) -> OSError | None:
    """Of every rule set. Reports each new thousandth."""
    shares, reported = {rules: tables.five_built(rules) for rules in Rules}, -1

    def note(rules: Rules, share: float) -> None:
        nonlocal reported
        shares[rules] = share
        if (done := _thousandths(shares.values())) != reported:
            report(reported := done)

    try:
        for rules in Rules:
            if not stop.is_set():
                tables.build_five(rules, partial(note, rules), stop)
    except OSError as error:
        return error.with_traceback(None)  # its frames hold the solver's memory
    return None


class TableBuild(QObject):
    changed = Signal()

    def __init__(self, workers: Workers, parent: QObject) -> None:
        super().__init__(parent)
        self.done = 0  # of WHOLE
        self.error: OSError | None = None
        self._runner = JobRunner(workers, self)
        self._runner.reported.connect(self._take_progress)
        self._runner.answered.connect(self._end)

    @property
    def is_running(self) -> bool:
        return self._runner.is_busy

    def refresh(self) -> None:
        """The command line may have built some meanwhile."""
        if not self.is_running:
            self.done = _thousandths([tables.five_built(rules) for rules in Rules])
        self.changed.emit()

    def toggle(self) -> None:
        self.error = None
        if self.is_running:
            self._runner.cancel()
        else:
            self._runner.follow(_build)
        self.refresh()

    def _take_progress(self, done: int) -> None:
        self.done = done
        self.changed.emit()

    def _end(self, error: OSError | None) -> None:
        self.error = error
        self.refresh()
