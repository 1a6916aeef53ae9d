"""Who played, where and when, with names completed from the games that are stored."""

import re
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QStandardItem

from dama_engine import Side
from dama_engine.names import name_key
from dama_engine.pdn import standard_date
from dama_qt.features.analysis.entry.entry import Entry
from dama_qt.pages.name_box import NameBox
from dama_qt.ui.layouts import column, row
from dama_qt.ui.widgets import Card
from dama_qt.ui.wording import date_text, side_name

_LONGEST = 200
_TAKING_KEYS = Qt.Key.Key_Tab, Qt.Key.Key_Return, Qt.Key.Key_Enter


class _Field(NameBox):
    """Tab and Enter take the only name on offer, unless Esc has put it away."""

    def __init__(self, label: str) -> None:
        super().__init__()
        self.setMaxLength(_LONGEST)
        self.setPlaceholderText(label)
        self.setAccessibleName(label)
        self.setToolTip(label)
        self.editingFinished.connect(self._spell_as_known)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in _TAKING_KEYS:
            popup = self.completer().popup()
            if popup and popup.isVisible() and (name := self._only_name()):
                popup.hide()
                self.setText(name)
        return super().event(event)

    def _only_name(self) -> str | None:
        """Each typed word must begin one of its words: Ali is not short for Salih."""
        fitting, words = self._fitting(self.text()), name_key(self.text()).split()
        if len(fitting) != 1 or self.known_spelling():
            return None
        is_begun = all(re.search(rf"(?<!\w){re.escape(word)}", name_key(fitting[0])) for word in words)
        return fitting[0] if is_begun else None

    def _offer(self, text: str) -> None:
        super()._offer(text)
        if self._only_name():
            hint = QStandardItem(self.tr("(Esc for a new name)"))
            hint.setEnabled(False)
            self._offered.appendRow(hint)

    def _spell_as_known(self) -> None:
        """Whoever types capitals means that spelling."""
        if self.text().islower() and (name := self.known_spelling()):
            self.setText(name)


class Fields(Card):
    changed = Signal(str, str)  # a tag and its value
    finished = Signal()  # Enter was pressed, and no field below is empty

    def __init__(self) -> None:
        super().__init__()
        names = side_name(Side.WHITE), side_name(Side.BLACK), self.tr("Event"), self.tr("Round"), self.tr("Date")
        tags = "White", "Black", "Event", "Round", "Date"
        self.by_tag = {tag: _Field(name) for tag, name in zip(tags, names, strict=True)}
        white, black, event, round_, date = self.by_tag.values()
        column(row(white, black), row((event, 9), (round_, 4), (date, 8)), on=self, margins=6)
        for tag, field in self.by_tag.items():
            field.textChanged.connect(partial(self._report, tag))
            field.returnPressed.connect(partial(self._go_on, tag))

    def set_names(self, known: tuple[Sequence[str], Sequence[str]]) -> None:
        """The players' and the events'."""
        players, events = known
        for tag, names in ("White", players), ("Black", players), ("Event", events):
            self.by_tag[tag].set_names(names)

    def show_entry(self, entry: Entry) -> None:
        """What is being typed stays as typed."""
        for tag, field in self.by_tag.items():
            value = entry.document.record.tags.get(tag, "")
            if value != self._value(tag):
                with QSignalBlocker(field):
                    field.setText("" if not value.strip("?.") else date_text(value) if tag == "Date" else value)
                    field.setCursorPosition(0)

    def _value(self, tag: str) -> str:
        text = self.by_tag[tag].text().strip()
        return (tag == "Date" and standard_date(text)) or text

    def _report(self, tag: str, _text: str) -> None:
        self.changed.emit(tag, self._value(tag))

    def _go_on(self, tag: str) -> None:
        later = list(self.by_tag.values())[list(self.by_tag).index(tag) + 1 :]
        if empty := next((field for field in later if not field.text()), None):
            empty.setFocus()
        else:
            self.finished.emit()
