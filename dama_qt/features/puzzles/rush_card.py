"""Above a rush: the score, the clock and the misses."""

from dama_qt.features.puzzles.figure import Figure
from dama_qt.features.puzzles.rush import MOST_MISSES
from dama_qt.features.puzzles.trainer import Trainer
from dama_qt.pages.clock_face import time_text
from dama_qt.ui.layouts import row
from dama_qt.ui.widgets import Card, restyle

_LOW_SECONDS = 20


class RushCard(Card):
    def __init__(self, trainer: Trainer) -> None:
        super().__init__()
        self._trainer = trainer
        self.score, self.clock, self.misses, self.best = Figure(), Figure(), Figure(), Figure()
        row((self.score, 1), (self.clock, 1), (self.misses, 1), (self.best, 1), on=self, margins=(10, 6, 10, 10))
        trainer.rush.run.ticked.connect(self._show_time)

    def refresh(self) -> None:
        rush = self._trainer.rush.run
        self.score.show_figure(str(rush.score), self.tr("Score"))
        self.misses.show_figure(f"{rush.misses}/{MOST_MISSES}", self.tr("Misses"))
        self.best.show_figure(str(self._trainer.rating.standing.best_rush), self.tr("Best score"))
        self._show_time()
        self.best.setVisible(not rush.is_running)
        self.clock.setVisible(not rush.is_over)
        self.score.setVisible(bool(rush.dealt))
        self.misses.setVisible(rush.is_running)

    def _show_time(self) -> None:
        seconds = self._trainer.rush.run.seconds_left
        self.clock.show_figure(time_text(seconds), self.tr("Time"))
        restyle(self.clock.number, "danger", seconds < _LOW_SECONDS)
