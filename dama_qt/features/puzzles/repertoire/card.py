"""Above a line: the repertoire's name, and what is left of the round."""

from dama_qt.features.puzzles.modes.repertoire import RepertoireMode
from dama_qt.features.puzzles.repertoire.words import name_text, side_text
from dama_qt.ui.layouts import column
from dama_qt.ui.widgets import Card, ElidedLabel, Label


class RepertoireCard(Card):
    def __init__(self, mode: RepertoireMode) -> None:
        super().__init__()
        self._mode = mode
        self.name, self.facts = ElidedLabel(heading=1.1), Label(muted=True, wrap=True)
        column(self.name, self.facts, on=self, margins=(10, 8, 10, 8), spacing=2)

    def refresh(self) -> None:
        if repertoire := self._mode.repertoire:
            waiting, lines = self._mode.lines_left, len(repertoire.study.lines)
            count = self.tr("%n line(s) to go", "", waiting) if waiting else self.tr("%n line(s)", "", lines)
            self.name.setText(name_text(repertoire))
            self.facts.setText(f"{side_text(repertoire.study.side)} · {count}")
