"""The sheet's own text with the bad move marked, or else the typed moves that wait."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QResizeEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from dama_qt.features.analysis.entry.entry import Entry
from dama_qt.features.analysis.entry.words import numbered
from dama_qt.ui.theme import Theme

_SHEET_LINES, _TYPED_LINES = 30, 2
_PADDING = 24


def _as_shown(text: str) -> str:
    return text.replace("\r\n", "\n")


def _qt_length(text: str) -> int:
    return len(_as_shown(text).encode("utf-16-le")) // 2


def _marked_text(entry: Entry) -> tuple[str, int, int]:
    first, waiting = entry.end.game.plies, entry.waiting
    if waiting[0].end:
        start, end = waiting[0].start, waiting[0].end
        if start == end:  # a missing move: the one after the gap is marked
            start, end = next(((each.start, each.end) for each in waiting if each.start < each.end), (start, end))
        return entry.sheet.text, start, end
    texts, turn = enumerate((each.text or "?" for each in waiting), first), entry.start.turn
    words = [text if ply > first and (ply + turn) % 2 else numbered(entry, ply, text) for ply, text in texts]
    return "  ".join(word.replace(" ", "\u00a0") for word in words), 0, len(words[0])


class SheetText(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__(readOnly=True)
        self.setAccessibleName(self.tr("The moves as written"))
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumHeight(30)
        self._text = ""

    def show_entry(self, entry: Entry, theme: Theme) -> None:
        text, start, end = _marked_text(entry)
        lines = _SHEET_LINES if text == entry.sheet.text else _TYPED_LINES
        self.setMaximumHeight(lines * self.fontMetrics().lineSpacing() + _PADDING)
        if text != self._text:
            self._text = text
            self.setPlainText(_as_shown(text))
        cursor = QTextCursor(self.document())
        cursor.setPosition(_qt_length(text[:start]))
        self.setTextCursor(cursor)
        cursor.setPosition(_qt_length(text[:end]), QTextCursor.MoveMode.KeepAnchor)
        mark = QTextEdit.ExtraSelection()
        mark.cursor = cursor
        mark.format.setBackground(QColor(theme.danger))
        mark.format.setForeground(QColor(theme.panel))
        self.setExtraSelections([mark])
        self.centerCursor()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.centerCursor()
