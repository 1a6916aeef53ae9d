"""The analysis beside the board: its two buttons, the verdict and the lines."""

from functools import partial
from itertools import zip_longest

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from dama_qt.app.workspace import Workspace
from dama_qt.features.analysis.live import words
from dama_qt.features.analysis.live.analysis import Analysis
from dama_qt.features.analysis.live.findings import LINES
from dama_qt.features.analysis.live.line_button import LineButton
from dama_qt.pages.notation import FEDERATION, line_text, spelling
from dama_qt.ui.widgets import Card, ElidedLabel, Label, Notice, set_visible, tool_button

_LONGEST_LINE = 16  # plies


class AnalysisCard(Card):
    """The buttons keep their place, and each answer opens under them."""

    def __init__(self, analysis: Analysis, workspace: Workspace) -> None:
        super().__init__()
        self._analysis, self._settings, self._session = analysis, workspace.settings, workspace.session
        self.verdict = ElidedLabel(heading=1.2)
        self.progress = Label(muted=True)
        self.threat = Notice()
        self.lines = [LineButton(workspace.appearance) for _ in range(LINES)]
        self._findings = QWidget()
        summary = QHBoxLayout()
        summary.setContentsMargins(4, 0, 4, 2)
        summary.addWidget(self.verdict, 1)
        summary.addWidget(self.progress)
        findings = QVBoxLayout(self._findings)
        findings.setContentsMargins(0, 2, 0, 2)
        findings.setSpacing(1)
        findings.addLayout(summary)
        for index, line in enumerate(self.lines):
            findings.addWidget(line)
            line.clicked.connect(partial(analysis.play_line, index))
        self._head = QHBoxLayout()
        self._head.setSpacing(6)
        column = QVBoxLayout(self)
        column.setContentsMargins(8, 6, 8, 6)
        column.setSpacing(2)
        column.addLayout(self._head)
        column.addWidget(self.threat)
        column.addWidget(self._findings)
        analysis.changed.connect(self._refresh)
        self._settings.changed.connect(self._refresh)
        self._refresh()

    def add_actions(self, switch: QAction, threat: QAction) -> None:
        for action in switch, threat:
            self._head.addWidget(button := tool_button(action))
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)

    def _refresh(self) -> None:
        analysis, federation = self._analysis, self._settings.get(FEDERATION)
        self.threat.show_text(words.threat_text(analysis, spelling(federation=federation)))
        set_visible({self.threat: analysis.is_threat_asked, self._findings: analysis.is_on})
        if not analysis.is_on:
            return
        reading = analysis.reading
        self.verdict.setText(words.verdict_text(analysis))
        self.progress.setText(words.progress_text(analysis))
        for row, line in zip_longest(self.lines, reading.lines if reading else ()):
            if reading and line:
                first = self._session.record.first_move_number
                moves = line_text(reading.game, line.line[:_LONGEST_LINE], federation=federation, first_number=first)
                row.show_line(words.score_text(reading, line), moves, words.win_text(reading.proven_win(line)))
            else:
                row.show_line("", "")
