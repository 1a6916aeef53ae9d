"""Above one of the player's mistakes: its place in the round, or between rounds how many there are."""

from dama_qt.features.puzzles.figure import Figure
from dama_qt.features.puzzles.trainer import Trainer
from dama_qt.ui.layouts import column, row
from dama_qt.ui.widgets import Card, Label


class MistakesCard(Card):
    def __init__(self, trainer: Trainer) -> None:
        super().__init__()
        self._trainer = trainer
        self.due, self.kept = Figure(), Figure()
        self.title = Label(wrap=True, centred=True)
        self.setToolTip(self.tr("A mistake comes back after a longer rest each time you put it right."))
        column(row((self.due, 1), (self.kept, 1)), self.title, on=self, margins=(10, 8, 10, 8))

    def refresh(self) -> None:
        trainer = self._trainer
        self.due.show_figure(str(len(trainer.mistakes.kept.due())), self.tr("Due today"))
        self.kept.show_figure(str(len(trainer.mistakes.kept.cards())), self.tr("Mistakes kept"))
        for figure in self.due, self.kept:
            figure.setVisible(trainer.attempt is None)
        place = self.tr("Mistake {number} of {all}").format(
            number=trainer.mistakes.round.place + 1, all=len(trainer.mistakes.round.mistakes)
        )
        self.title.set_text_or_hide(place if trainer.attempt else "")
