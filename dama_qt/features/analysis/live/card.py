"""The analysis beside the board: its two buttons, the verdict and the lines."""

from itertools import zip_longest

from PySide6.QtCore import Qt

from dama_qt.features.analysis.live import words
from dama_qt.features.analysis.live.analysis import LiveAnalysis
from dama_qt.features.analysis.live.line_button import LineButton
from dama_qt.features.analysis.study.commands import StudyCommands
from dama_qt.pages.notation import line_text, spelling
from dama_qt.ui.appearance import Appearance
from dama_qt.ui.layouts import column, row, widget_of
from dama_qt.ui.widgets import Card, ElidedLabel, Label, Notice, set_visible, tool_button

_LONGEST_LINE = 16  # plies


class AnalysisCard(Card):
    """The buttons keep their place, and each answer opens under them."""

    def __init__(self, commands: StudyCommands, appearance: Appearance) -> None:
        super().__init__()
        self.verdict = ElidedLabel(heading=1.2)
        self.progress = Label(muted=True)
        self.threat = Notice()
        self.lines = [LineButton(appearance) for _ in commands.lines]
        for line, action in zip(self.lines, commands.lines, strict=True):
            line.clicked.connect(action.trigger)
        summary = row((self.verdict, 1), self.progress, margins=(4, 0, 4, 2))
        self._findings = widget_of(column(summary, *self.lines, margins=(0, 2, 0, 2), spacing=1))
        switches = tool_button(commands.engine), tool_button(commands.threat)
        for button in switches:
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        column(row(*switches), self.threat, self._findings, on=self, margins=(8, 6, 8, 6), spacing=2)

    def show_analysis(self, analysis: LiveAnalysis, first_number: int, *, federation: bool) -> None:
        self.threat.show_text(words.threat_text(analysis, spelling(federation=federation)))
        set_visible({self.threat: analysis.is_threat_asked, self._findings: analysis.is_on})
        if not analysis.is_on:
            return
        found = analysis.evaluation
        self.verdict.setText(words.verdict_text(analysis))
        self.progress.setText(words.progress_text(analysis))
        for button, line in zip_longest(self.lines, found.lines if found else ()):
            if found and line:
                start = line.line[:_LONGEST_LINE]
                moves = line_text(found.game, start, federation=federation, first_number=first_number)
                button.show_line(words.score_text(found, line), moves, words.win_text(found.proven_win(line)))
            else:
                button.show_line("", "")
