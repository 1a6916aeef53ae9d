"""A game's result, as lists and headings show it."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QGuiApplication

from dama_qt.game.tags import RESULTS
from dama_qt.ui.bidi import isolated

translate = QCoreApplication.translate


def result_text(result: str) -> str:
    """`1–0` or the like, or nothing. Words where White's name stands on the right, since 1–0 would be misread."""
    if result not in RESULTS:
        return ""
    return result_words()[result] if QGuiApplication.isRightToLeft() else result_figures(result)


def result_figures(result: str) -> str:
    return isolated(result.replace("1/2", "½").replace("-", "–"))


def result_words() -> dict[str, str]:
    return {
        "1-0": translate("ResultBox", "White won"),
        "0-1": translate("ResultBox", "Black won"),
        "1/2-1/2": translate("ResultBox", "Draw"),
        "0-0": translate("ResultBox", "Both lost"),
    }
