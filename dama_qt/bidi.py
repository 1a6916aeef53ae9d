"""Left-to-right text, such as a move, inside a right-to-left sentence."""

from PySide6.QtGui import QGuiApplication


def isolated(text: str) -> str:
    return f"\u2066{text}\u2069" if QGuiApplication.isRightToLeft() else text
