"""The field in which a sheet's moves are typed, one after another."""

import re

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication

from dama_qt.pages.move_box import MoveEdit

_Key, _CTRL, _PASTE = Qt.Key, Qt.KeyboardModifier.ControlModifier, QKeySequence.StandardKey.Paste
_SCORE = re.compile(r"\d-\d|(1/2|½)(-\1)?|=")
_MOVE_NUMBER = re.compile(r"^\d{1,3}(?:[.)…]+|\s+(?=[^\W\d]))")
_STEPS: dict[int, int] = {_Key.Key_Up: -1, _Key.Key_Down: 1}


def _is_whole(text: str) -> bool:
    """A score, or more than one square. A mistyped move must end at its space too, or it would swallow the next."""
    signs = re.sub(r"(?i)[\W_x]", "", text)
    goes_on = re.search(r"(?i)[-–:x×]$", text)
    return bool(_SCORE.fullmatch(text) or (len(signs) > 2 and re.search(r"\d", signs) and not goes_on))


def _moves_in(text: str) -> list[str]:
    """One, unless half a move was left before it."""
    before, _, last = text.rpartition(" ")
    is_apart = before[-1:].isalnum() and (_SCORE.fullmatch(last) or re.match(r"(?i)[a-h]\d\S*[a-h]\d", last))
    return [before, last] if is_apart and not _is_whole(before) and re.search(r"\d", before) else [text]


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
        key, text = event.key(), _MOVE_NUMBER.sub("", self.text().lstrip()).strip()
        if key in _STEPS:
            self.stepped.emit(_STEPS[key])
        elif event.matches(_PASTE) and len((copied := QApplication.clipboard().text()).split(maxsplit=2)) > 2:
            self.pasted.emit(copied)
        elif key == _Key.Key_Escape:
            self.clear()
        elif key in (_Key.Key_Return, _Key.Key_Enter):
            if not event.isAutoRepeat() and (text or not self.text()):  # a number alone must not take the offer
                self._submit(text)
        elif key == _Key.Key_Space and _is_whole(text):
            self._submit(text)
        elif text or key != _Key.Key_Space:
            super().keyPressEvent(event)
        else:
            self.clear()  # of a move's number

    def _submit(self, text: str) -> None:
        for move in _moves_in(text):
            self.submitted.emit(move)
