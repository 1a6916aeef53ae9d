"""Places and text in a right-to-left language. In a left-to-right one they stay as they are."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QGuiApplication


def mirrored(rect: QRect, within: QRect, is_right_to_left: bool) -> QRect:
    """As `QStyle.visualRect`, whose class is slow to import before the first frame."""
    return rect.translated(within.left() + within.right() - rect.left() - rect.right(), 0) if is_right_to_left else rect


def isolated(text: str) -> str:
    """For what always reads left to right: a move, a code, an address."""
    return f"\u2066{text}\u2069" if QGuiApplication.isRightToLeft() else text


def isolated_name(text: str) -> str:
    """For what may be in any script, and reads as its first letter does: a name, a file's name, a chat line."""
    # The mark before it is for Qt's text documents, which take a paragraph's direction from inside an isolate too.
    return f"\u200f\u2068{text}\u2069" if text and QGuiApplication.isRightToLeft() else text
