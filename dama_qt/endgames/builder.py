"""Whether the player wants the large tables, and how far they are."""

import os

from PySide6.QtCore import QObject, QTimer, Signal

from dama_engine import Rules
from dama_engine.tables import LARGE, folder
from dama_qt.helpers.entry import TABLES
from dama_qt.helpers.process import HelperProcess
from dama_qt.storage.settings import Setting, Settings

# The values in their usual order: before the first start, not yet offered, offered or cancelled, accepted.
WISH = Setting("tables.wish", "new", ("new", "unasked", "no", "yes"))

_AFTER_START_MS = 3000


class TableBuilder(QObject):
    """Does nothing unasked until `begin`, which the self-check never calls. Engines find finished tables on disk."""

    advanced = Signal(float)
    finished = Signal()  # not after a check at the start that found the tables sound
    failed = Signal(str)  # the cause
    first_start = Signal()  # when the tables are never offered, so that a newcomer can be offered something else

    def __init__(self, settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.pieces = LARGE
        self.share: float | None = None  # while the player is shown a build
        self._settings = settings
        self._is_later_start = False
        self._helper = HelperProcess(TABLES, self)
        self._helper.line_read.connect(self._read)
        self._helper.ended.connect(self._end)
        self._delay = QTimer(self, singleShot=True)
        self._delay.timeout.connect(self._resume)

    @property
    def has_files(self) -> bool:
        """A quick look, which a damaged table passes."""
        armies = [f"{self.pieces - fewer}v{fewer}" for fewer in range(1, self.pieces // 2 + 1)]
        return all(os.access(folder() / f"{rules}-{each}.table", os.R_OK) for rules in Rules for each in armies)

    def begin(self, delay_ms: int = _AFTER_START_MS) -> None:
        """The app has started. Soon, if the tables were accepted, finish or mend them."""
        self._is_later_start = self._settings.get(WISH) != "new"
        self._delay.start(delay_ms)
        if not self._is_later_start:
            self.first_start.emit()

    def claim_offer(self) -> bool:
        """True once for a profile, and never during its first start."""
        is_due = self._is_later_start and self._settings.get(WISH) == "unasked"
        if is_due:
            self._settings.set(WISH, "no")
        return is_due

    def build(self) -> None:
        self._advance(self.share or 0.0)
        self.check()

    def check(self) -> None:
        """Shows progress only if a table is missing or damaged."""
        self._settings.set(WISH, "yes")
        self._resume()

    def cancel(self) -> None:
        self._settings.set(WISH, "no")
        self.share = None
        self._helper.stop()

    def close(self) -> None:
        self._delay.stop()
        self._helper.close()

    def _resume(self) -> None:
        wish = self._settings.get(WISH)
        if wish == "new":
            self._settings.set(WISH, "unasked")
        elif wish == "yes" and not self._helper.is_running:
            self._helper.start()
            self._helper.write(b"%d\n" % self.pieces)

    def _read(self, line: bytes) -> None:
        if line.strip().isdigit():
            self._advance(int(line) / 1000)

    def _advance(self, share: float) -> None:
        self.share = share
        self.advanced.emit(share)

    def _end(self, cause: str) -> None:
        was_shown, self.share = self.share is not None, None
        if cause:
            self.failed.emit(cause)
        elif was_shown:
            self.finished.emit()
