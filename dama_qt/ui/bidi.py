"""Text with a direction of its own inside a right-to-left sentence. In a left-to-right language nothing is added."""

from PySide6.QtGui import QGuiApplication


def isolated(text: str) -> str:
    """For what always reads left to right: a move, a code, an address."""
    return f"\u2066{text}\u2069" if QGuiApplication.isRightToLeft() else text


def isolated_name(text: str) -> str:
    """For what may be in any script, and reads as its first letter does: a name, a file's name, a chat line."""
    # The mark before it is for Qt's text documents, which take a paragraph's direction from inside an isolate too.
    return f"\u200f\u2068{text}\u2069" if text and QGuiApplication.isRightToLeft() else text
