import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit
from shiboken6 import delete

from dama_qt.app.keyboard_layout import FIRST_SCAN_CODE, LatinKeys

PLAIN, CTRL, SHIFT = (getattr(Qt.KeyboardModifier, f"{name}Modifier") for name in ("No", "Control", "Shift"))
SCAN_CODES = {"F": 33, "Z": 44, "C": 46}


@pytest.fixture
def press(qapp, user):
    """As an Arabic layout does: the key in the Latin one's place gives another sign."""

    def press(place, sign, modifiers=PLAIN):
        code, text = SCAN_CODES[place] + FIRST_SCAN_CODE, "" if modifiers & CTRL else sign
        event = QKeyEvent(QEvent.Type.KeyPress, ord(sign), modifiers, code, 0, 0, text)
        QApplication.sendEvent(user.window.windowHandle(), event)

    keys = LatinKeys(qapp)
    yield press
    delete(keys)


def test_shortcuts_are_on_the_keys_of_their_latin_letters(user, press):
    user.start()
    user.tap("a3 a4")
    QApplication.clipboard().clear()
    press("F", "ب")
    press("Z", "ئ", CTRL)
    press("C", "}", CTRL | SHIFT)
    assert (user.board.is_flipped, user.moves) == (True, [])
    assert QApplication.clipboard().text().startswith("W:W")


def test_a_text_field_still_gets_the_arabic_letter(user, press):
    (field := QLineEdit(user.panel)).show()
    field.setFocus()
    press("F", "ب")
    assert (field.text(), user.board.is_flipped) == ("ب", False)
    press("Z", "ئ", CTRL)
    assert field.text() == ""
