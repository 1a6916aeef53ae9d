"""Where the explorer looks: the book or some games, a player, a colour, and whether mirror images count."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from dama_engine import Position, Side
from dama_qt.base.player_progress import CURRENT
from dama_qt.base.settings import Setting, Settings
from dama_qt.database.query import Query
from dama_qt.features.analysis.explorer.source import ALL_GAMES, BOOK, IN, SOURCE
from dama_qt.pages.name_box import NameBox
from dama_qt.ui.bidi import isolated_name
from dama_qt.ui.layouts import column, row, widget_of

MIRRORED = Setting("explorer.mirrored", False)

_SIDES = {"white": Side.WHITE, "black": Side.BLACK}


class SourceBar(QWidget):
    """Every tab has the same choices. The player and the colour last only while the same games are looked at."""

    filter_changed = Signal()
    name_entered = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._collections: Sequence[str] | None = None
        self._name = ""  # the last whole one in the box
        self._filtered: str | None = None  # the collection that it was given for
        self.source, self.colour = self._combo(self.tr("Where to look")), self._combo(self.tr("The player's colour"))
        self.colour.addItem(self.tr("Either colour"), "")
        self.colour.addItem(self.tr("With White"), "white")
        self.colour.addItem(self.tr("With Black"), "black")
        self.player = NameBox()
        self.player.setClearButtonEnabled(True)
        self.player.setAccessibleName(self.tr("Player"))
        self.player.installEventFilter(self)
        self.mirrored = QCheckBox(self.tr("Merge mirror images"))
        self.mirrored.setToolTip(self.tr("Count a position and its mirror image, left for right, as one"))
        self.mirrored.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._filters = widget_of(row((self.player, 1), (self.colour, 1)))
        column(row((self.source, 1), self.mirrored), self._filters, on=self)

        self.source.activated.connect(self._store_source)
        self.colour.activated.connect(self.filter_changed)
        self.mirrored.clicked.connect(self._store_mirrored)
        self.player.editingFinished.connect(self._take_name)
        self.player.completed.connect(self._take_name)
        self.player.completed.connect(self.name_entered)
        self.player.returnPressed.connect(self.name_entered)
        self.player.textChanged.connect(self._follow_name)

    @property
    def is_book(self) -> bool:
        return bool(self.source.currentData() == BOOK)

    @property
    def collection(self) -> str | None:
        """None for all games."""
        source: str = self.source.currentData()
        return source.removeprefix(IN) if source.startswith(IN) else None

    @property
    def filter_text(self) -> str:
        """Empty if every game counts."""
        colour = self.colour.currentText() if self.colour.currentData() else ""
        return " · ".join(filter(None, (isolated_name(self._name), colour)))

    def clear_filter(self) -> None:
        self._forget_filter()
        self.filter_changed.emit()

    def query(self, position: Position) -> Query:
        """In My games, a colour with no name is the player's own."""
        settings, player = self._settings, self._name
        side = _SIDES.get(self.colour.currentData())
        return Query(
            collection=self.collection,
            player=player,
            side=side,
            owner=settings.get(CURRENT),
            position=position,
            mirrored=settings.get(MIRRORED),
        )

    def refresh(self, collections: Sequence[str], default: str) -> None:
        settings = self._settings
        if collections != self._collections:
            self._collections = collections
            with QSignalBlocker(self.source):
                self.source.clear()
                self.source.addItem(self.tr("Dama's book"), BOOK)
                self.source.addItem(self.tr("All games"), ALL_GAMES)
                self.source.addItem(self.tr("My games"), IN)
                for name in collections:
                    self.source.addItem(name, IN + name)
        chosen = self.source.findData(settings.get(SOURCE))
        self.source.setCurrentIndex(chosen if chosen >= 0 else self.source.findData(default))
        if not self.is_book and self.collection != self._filtered:
            self._filtered = self.collection
            self._forget_filter()
        is_own = self.collection == ""
        self.player.setPlaceholderText(self.tr("You, or a name") if is_own else self.tr("Any player"))
        self.colour.setEnabled(is_own or bool(self._name))
        if not self.colour.isEnabled():
            self.colour.setCurrentIndex(0)
        self.mirrored.setChecked(settings.get(MIRRORED))
        for part in self.mirrored, self._filters:
            part.setVisible(not self.is_book)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        """Up and Down are the panel's keys, but a box that has the focus keeps them."""
        is_arrow = isinstance(event, QKeyEvent) and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down)
        if is_arrow and event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
        return False

    def _combo(self, name: str) -> QComboBox:
        box = QComboBox(minimumContentsLength=6)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.setAccessibleName(name)
        box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        box.installEventFilter(self)
        return box

    def _store_source(self) -> None:
        self._settings.set(SOURCE, self.source.currentData())

    def _forget_filter(self) -> None:
        with QSignalBlocker(self):
            self.player.clear()
        self.colour.setCurrentIndex(0)

    def _store_mirrored(self) -> None:
        self._settings.set(MIRRORED, self.mirrored.isChecked())

    def _take_name(self) -> None:
        self.player.complete()
        if (name := " ".join(self.player.text().split())) != self._name:
            self._name = name
            self.filter_changed.emit()

    def _follow_name(self) -> None:
        """A name that is half typed is nobody's, so the lists wait for a whole one."""
        if not self.player.text():
            self._take_name()
