"""The field in which a sheet's moves are typed, one after another."""

import re

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication

from dama_qt.pages.move_box import MoveEdit

_Key, _CTRL, _PASTE = Qt.Key, Qt.KeyboardModifier.ControlModifier, QKeySequence.StandardKey.Paste
_SCORE = re.compile(r"\d-\d|(1/2|½)(-\1)?|=")
_STEPS: dict[int, int] = {_Key.Key_Up: -1, _Key.Key_Down: 1}


def _is_whole(text: str) -> bool:
    """A score, or more than one square. A mistyped move must end at its space too, or it would swallow the next."""
    signs = re.sub(r"(?i)^\d+[.)…]|[\W_x]", "", text)
    return bool(_SCORE.fullmatch(text) or (len(signs) > 2 and re.search(r"\d", signs)))


class MoveField(MoveEdit):
    """While it is empty, the keys that would edit it are the game's."""

    submitted = Signal(str)  # nothing, for Enter alone
    pasted = Signal(str)  # more than one move
    stepped = Signal(int)  # up or down among the offers

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Type a move"))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride and not self.text():
            is_letter = event.text().isprintable() and event.text() and not event.modifiers() & _CTRL
            if not (is_letter or event.matches(_PASTE)):
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, text = event.key(), self.text().strip()
        if key in _STEPS:
            self.stepped.emit(_STEPS[key])
        elif event.matches(_PASTE) and len((copied := QApplication.clipboard().text()).split(maxsplit=2)) > 2:
            self.pasted.emit(copied)
        elif key == _Key.Key_Escape:
            self.clear()
        elif key in (_Key.Key_Return, _Key.Key_Enter):
            if not event.isAutoRepeat():
                self.submitted.emit(text)
        elif key == _Key.Key_Space and _is_whole(text):
            self.submitted.emit(text)
        elif text or key != _Key.Key_Space:
            super().keyPressEvent(event)
