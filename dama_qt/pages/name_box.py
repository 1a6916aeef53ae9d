"""A box for a player's or an event's name, which offers the known ones."""

from collections.abc import Sequence
from itertools import islice

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QApplication, QCompleter, QLineEdit

from dama_engine.names import name_key

_MOST_OFFERED = 30


class NameBox(QLineEdit):
    """Any part of a name finds it, in any case and without its accents."""

    completed = Signal()

    def __init__(self, text: str = "") -> None:
        super().__init__(text)
        self.names: Sequence[str] = ()
        self._keyed: dict[str, str] | None = None  # made at the first letter typed
        self._offered = QStandardItemModel(self)
        completer = QCompleter(self._offered, self)
        completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self.setCompleter(completer)
        completer.activated.connect(self.completed)
        self.textEdited.connect(self._offer)

    def set_names(self, names: Sequence[str]) -> None:
        """In the order in which they are to be offered."""
        self.names, self._keyed = names, None

    def known_spelling(self) -> str | None:
        """Of the whole name that is typed."""
        return self._by_key().get(name_key(self.text()))

    def complete(self) -> None:
        """Make a part of a name the first name that it fits. A whole name stays."""
        fitting = self._fitting(self.text())
        if fitting and not self.known_spelling():
            self.setText(fitting[0])

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        """A click on another field only closes the list, and what was meant for that field would join the name."""
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonPress:
            clicked = QApplication.widgetAt(event.globalPosition().toPoint())
            if clicked and clicked.window() is self.window() and clicked.focusPolicy() & Qt.FocusPolicy.ClickFocus:
                QTimer.singleShot(0, clicked, clicked.setFocus)
        return False

    def _offer(self, text: str) -> None:
        if popup := self.completer().popup():
            popup.installEventFilter(self)
        self._offered.setRowCount(0)
        for name in self._fitting(text):
            self._offered.appendRow(QStandardItem(name))

    def _fitting(self, text: str) -> list[str]:
        if not (words := name_key(text).split()):
            return []
        found = (name for key, name in self._by_key().items() if all(word in key for word in words))
        return list(islice(found, _MOST_OFFERED))

    def _by_key(self) -> dict[str, str]:
        """Each name in the first of its spellings."""
        if self._keyed is None:
            self._keyed = {}
            for name in self.names:
                self._keyed.setdefault(name_key(name), name)
        return self._keyed
