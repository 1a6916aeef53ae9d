"""The column beside the review's board."""

from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QVBoxLayout, QWidget

from dama_engine import Side
from dama_engine.coach import Fault
from dama_qt.app.workspace import Workspace
from dama_qt.features.analysis.review.cursor import ReviewCursor
from dama_qt.features.analysis.review.graph import Graph
from dama_qt.features.analysis.review.moves import MarkedMoves
from dama_qt.features.analysis.review.review import Review
from dama_qt.features.analysis.review.summary import Summary
from dama_qt.features.analysis.review.verdict import VerdictCard
from dama_qt.pages.notation import FEDERATION, spelling
from dama_qt.ui.widgets import Card, Label, action_button, empty_card, push_button, set_visible, tool_row

_LINES_FOR_MOVES = 29  # of text: in a shorter panel the graph alone leads through the game


class _Progress(QWidget):
    def __init__(self, review: Review) -> None:
        super().__init__()
        self._review = review
        self.text = Label(muted=True)
        self.bar = QProgressBar(textVisible=False)
        self.bar.setFixedHeight(6)
        self.bar.setAccessibleName(self.tr("Moves judged"))
        self.button = push_button(self.tr("Cancel"))
        self.button.clicked.connect(self._toggle)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(4, 0, 0, 0)
        layout.setSpacing(8)
        layout.addWidget(self.text)
        layout.addWidget(self.bar, 1)
        layout.addWidget(self.button)

    def refresh(self) -> None:
        review, done = self._review, len(self._review.report.judgements)
        if review.tables_share is not None:
            text, percent = self.tr("Preparing endgames… {percent}%"), int(100 * review.tables_share)
        else:
            text = self.tr("Reviewing… {percent}%") if review.is_running else self.tr("Stopped at {percent}%")
            percent = 100 * done // max(1, review.plies)
        self.bar.setValue(percent)
        self.text.setText(text.format(percent=percent))
        self.button.setText(self.tr("Cancel") if review.is_running else self.tr("Continue"))

    def _toggle(self) -> None:
        if self._review.is_running:
            self._review.cancel()
        else:
            self._review.resume()


class ReviewPanel(QWidget):
    def __init__(self, review: Review, cursor: ReviewCursor, workspace: Workspace) -> None:
        super().__init__()
        self._review, self._cursor = review, cursor
        self._session, self._settings = workspace.session, workspace.settings
        self.summary = Summary(workspace.appearance)
        self.graph = Graph(workspace.appearance)
        self.moves = MarkedMoves(review, cursor, workspace)
        self.verdict = VerdictCard(review, cursor)
        self.progress = _Progress(review)
        self.heading, self.advice = Label(wrap=True, heading=1.2), Label(muted=True, wrap=True)
        self.graph.valueChanged.connect(cursor.show_ply)
        self.summary.marks_chosen.connect(self._seek)

        overview, record, self._commands = Card(), Card(), QWidget()
        top = QVBoxLayout(overview)
        top.setContentsMargins(8, 6, 8, 8)
        top.setSpacing(4)
        top.addWidget(self.summary)
        top.addWidget(self.graph, 1)
        self._record = QVBoxLayout(record)
        self._record.setContentsMargins(6, 6, 6, 4)
        self._record.setSpacing(2)
        self._record.addWidget(self.moves, 1)
        self._row = QHBoxLayout(self._commands)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._parts = overview, record, self.verdict
        self._empty = empty_card(self.heading, self.advice)
        self._column = column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(6)
        for part in self._empty, *self._parts, self._commands, self.progress:
            column.addWidget(part, int(part in (self._empty, overview, record)))

    def add_steps(self, steps: list[QAction]) -> None:
        self._record.addWidget(tool_row(steps))

    def add_commands(self, try_again: QAction, save: QAction) -> None:
        self.try_again = action_button(try_again, primary=True)
        self._row.addWidget(action_button(save), 1)
        self._row.addWidget(self.try_again, 1)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.moves.setVisible(self.height() >= _LINES_FOR_MOVES * self.fontMetrics().height())
        self._column.setStretchFactor(self._parts[1], int(not self.moves.isHidden()))

    def refresh(self) -> None:
        review, has_game = self._review, self._review.plies > 0
        foot = {self._commands: has_game and not review.is_running, self.progress: not review.is_complete}
        set_visible({self._empty: not has_game, **dict.fromkeys(self._parts, has_game), **foot})
        if has_game:
            self.summary.show_report(review.report, self._session.setup.seats)
            self.graph.show_report(review.report, review.plies, self._cursor.ply)
            self.verdict.refresh(spelling(federation=self._settings.get(FEDERATION)))
            self.progress.refresh()
        elif self._session.allows_help:
            self.heading.setText(self.tr("No moves to review yet"))
            self.advice.setText(self.tr("Play a game, or choose one in Games, to see where it was won and lost."))
        else:
            self.heading.setText(self.tr("Review is off during this game"))
            self.advice.setText(self.tr("The engine helps nobody in an online game. Come back when it is over."))

    def _seek(self, side: Side, fault: Fault) -> None:
        self._cursor.seek(self._review.report.marked(side, fault))
