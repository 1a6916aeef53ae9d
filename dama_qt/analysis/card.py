"""The analysis beside the board: its two buttons, the verdict and the lines."""

from functools import partial
from itertools import zip_longest

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QToolButton, QVBoxLayout, QWidget

from dama_qt.analysis import words
from dama_qt.analysis.analysis import Analysis
from dama_qt.analysis.findings import LINES
from dama_qt.analysis.line_button import LineButton
from dama_qt.play.notation import FEDERATION, line_text
from dama_qt.widgets import Card, ElidedLabel, Label, tool_button
from dama_qt.workspace import Workspace

_LONGEST_LINE = 16  # plies


class AnalysisCard(Card):
    """While the analysis is off, one row with both buttons named."""

    def __init__(self, analysis: Analysis, workspace: Workspace) -> None:
        super().__init__()
        self._analysis, self._settings = analysis, workspace.settings
        self.verdict = ElidedLabel(heading=1.1)
        self.progress = ElidedLabel(muted=True)
        self.caveat = Label(muted=True, wrap=True)
        self.caveat.setContentsMargins(6, 2, 6, 2)
        self.lines = [LineButton(workspace.appearance) for _ in range(LINES)]
        self._buttons: list[QToolButton] = []
        self._summary = QWidget()
        summary = QVBoxLayout(self._summary)
        summary.setContentsMargins(4, 0, 4, 2)
        summary.setSpacing(0)
        summary.addWidget(self.verdict)
        summary.addWidget(self.progress)
        self._head = QHBoxLayout()
        self._head.setSpacing(4)
        self._head.addWidget(self._summary, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(4, 4, 4, 4)
        column.setSpacing(0)
        column.addLayout(self._head)
        column.addWidget(self.caveat)
        for index, line in enumerate(self.lines):
            column.addWidget(line)
            line.clicked.connect(partial(analysis.play_line, index))
        analysis.changed.connect(self._refresh)
        self._settings.changed.connect(self._refresh)
        self._refresh()

    def add_actions(self, switch: QAction, threat: QAction) -> None:
        self._buttons = [tool_button(switch), tool_button(threat)]
        self._head.insertWidget(0, self._buttons[0])
        self._head.addWidget(self._buttons[1])
        for button in self._buttons:
            button.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._refresh()

    def _refresh(self) -> None:
        analysis, style = self._analysis, Qt.ToolButtonStyle
        for button in self._buttons:
            button.setToolButtonStyle(style.ToolButtonIconOnly if analysis.is_on else style.ToolButtonTextBesideIcon)
        for part in self._summary, *self.lines:
            part.setVisible(analysis.is_on)
        reading = analysis.reading if analysis.is_on else None
        self.verdict.setText(words.verdict_text(analysis))
        self.progress.setText(words.progress_text(analysis))
        self.caveat.setText(words.caveat_text(reading))
        self.caveat.setVisible(bool(self.caveat.text()))
        for row, line in zip_longest(self.lines, reading.lines if reading else ()):
            if reading and line:
                moves = line_text(reading.game, line.line[:_LONGEST_LINE], federation=self._settings.get(FEDERATION))
                row.show_line(words.score_text(reading, line), moves)
            else:
                row.show_line("", "")
