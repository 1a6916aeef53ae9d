"""The moves that are offered for a bad one."""

from html import escape

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from dama_engine import Position
from dama_engine.mending import Repair, Written, repairs
from dama_qt.features.analysis.entry import words
from dama_qt.features.analysis.entry.entry import Entry
from dama_qt.ui.announcements import announce


class Offers(QTreeWidget):
    """The keyboard stays in the move field, whose Up, Down and Enter work this list."""

    picked = Signal()  # `current` is to be shown on the board
    chosen = Signal()  # and played

    def __init__(self) -> None:
        super().__init__(columnCount=2)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setAccessibleName(self.tr("Moves that may have been played"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumHeight(60)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self._repairs: list[Repair] = []
        self._shown: tuple[Position, tuple[Written, ...], bool] | None = None
        self.itemClicked.connect(self.picked)
        self.itemDoubleClicked.connect(self.chosen)

    @property
    def current(self) -> Repair | None:
        return self._repairs[self.currentIndex().row()] if self._repairs else None

    def show_entry(self, entry: Entry, *, federation: bool) -> None:
        if (shown := (entry.start, entry.sheet.written, federation)) == self._shown:
            return
        self._shown = shown
        self._repairs = repairs(entry.start, entry.sheet.written) if entry.waiting else []
        with QSignalBlocker(self):
            self.clear()
            for repair in self._repairs:
                texts = [words.change_text(entry, repair, federation=federation), words.reach_text(entry, repair)]
                item = QTreeWidgetItem(self, texts)
                item.setSizeHint(0, QSize(0, self.fontMetrics().height() * 3 // 2))
                item.setToolTip(0, f"<qt>{escape(texts[0])}</qt>")
            self.setCurrentIndex(self.model().index(0, 0))

    def step(self, rows: int) -> None:
        if item := self.topLevelItem(self.currentIndex().row() + rows):
            self.setCurrentItem(item)
            announce(self, f"{item.text(0)} {item.text(1)}", interrupts=True)
            self.picked.emit()
