"""Choosing a game's result."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QComboBox

from dama_engine import Game
from dama_qt.game.setup import Ending
from dama_qt.game.wording import reason_text
from dama_qt.pages.result_words import result_figures, result_text, result_words

translate = QCoreApplication.translate


def contradiction_text(game: Game, result: str) -> str:
    """An arbiter may overrule the board, so such a result is questioned and not refused."""
    outcome = game.outcome
    if not outcome or result in ("*", outcome.result):
        return ""
    reason = reason_text(Ending(outcome.winner, outcome.reason), game)
    text = translate("ResultBox", "By the rules the result is {result}. {reason}")
    return text.format(result=result_text(outcome.result), reason=reason)


class ResultBox(QComboBox):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Result"))
        self.addItem(self.tr("No result"), "*")
        for result, text in result_words().items():
            self.addItem(f"{result_figures(result)}  {text}", result)

    @property
    def result(self) -> str:
        return str(self.currentData())

    def show_result(self, result: str) -> None:
        self.setCurrentIndex(max(0, self.findData(result)))
