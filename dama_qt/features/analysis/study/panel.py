"""The column beside the study's board."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QVBoxLayout, QWidget

from dama_engine import DamaError, Side
from dama_qt.app.workspace import Workspace
from dama_qt.features.analysis.live.analysis import Analysis
from dama_qt.features.analysis.live.card import AnalysisCard
from dama_qt.features.analysis.study.notes import CommentBox, Verdicts
from dama_qt.features.analysis.study.study import Study
from dama_qt.game.setup import Ending
from dama_qt.pages.move_list import TreeView
from dama_qt.pages.refusals import capture_advice, capture_duty
from dama_qt.ui.widgets import Card, ElidedLabel, Notice, action_button, tool_button, tool_row
from dama_qt.ui.wording import date_text, error_text, reason_text, seat_name

_LONGEST_FACT = 100
_FEWEST_ROWS = 4  # of moves


class StudyPanel(QWidget):
    def __init__(self, study: Study, analysis: Analysis, workspace: Workspace) -> None:
        super().__init__()
        self._study = study
        self._session = workspace.session
        self.title = ElidedLabel(heading=1.1)
        self.facts = ElidedLabel(muted=True)
        self._analysis = analysis
        self.analysis = AnalysisCard(analysis, workspace)
        self.moves = TreeView(study, workspace)
        self.comment_before = CommentBox(study, self, is_before=True)
        self.comment = CommentBox(study, self)
        self.status = Notice()

        header = Card()
        self._header = QGridLayout(header)
        self._header.setContentsMargins(12, 6, 6, 6)
        self._header.setVerticalSpacing(0)
        self._header.setColumnStretch(0, 1)
        self._header.addWidget(self.title, 0, 0)
        self._header.addWidget(self.facts, 1, 0)
        record = Card()
        self._record = QVBoxLayout(record)
        self._record.setContentsMargins(6, 6, 6, 4)
        self._record.setSpacing(2)
        self._record.addWidget(self.moves, 1)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(6)
        verdicts = Verdicts(study)
        for part in self.analysis, header, record, verdicts, self.comment_before, self.comment, self.status:
            self._column.addWidget(part, int(part is record))
        self._essentials = self.analysis, record, self.comment_before, self.status
        self._extras: list[QWidget] = [self.comment, verdicts, header]  # the last is the first to go
        study.changed.connect(self._refresh)
        analysis.changed.connect(self._share_room)
        study.refused.connect(self._tell_limit)
        self._refresh()

    def add_actions(self, details: QAction, steps: list[QAction], commands: list[QAction], wide: QAction) -> None:
        self._header.addWidget(tool_button(details), 0, 1, 2, 1)
        self._record.addWidget(tool_row(steps))
        self._column.addWidget(row := tool_row(commands, with_text=True))
        self._column.addWidget(button := action_button(wide))
        self._extras[-1:-1] = button, row

    def warn(self, text: str) -> None:
        self.status.show_text(text, danger=True)

    def follow_hand(self, is_mid_capture: bool) -> None:
        self.status.show_text(capture_advice() if is_mid_capture else self._advice())

    def showEvent(self, _event: QShowEvent) -> None:
        """Tab runs down the panel, whatever the order in which the controllers gave their buttons."""
        for first, second in pairwise(_tab_stops(self._column)):
            QWidget.setTabOrder(first, second)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._share_room()

    def _share_room(self) -> None:
        """In a short panel the extras give way to the analysis and the moves."""
        room = self.height() + self._column.spacing()
        room -= max(0, _FEWEST_ROWS * self.moves.row_height - self.moves.minimumHeight())
        room -= sum(self._room_for(part) for part in self._essentials if not part.isHidden())
        for part in self._extras:
            room -= self._room_for(part)
            part.setVisible(room >= 0)

    def _room_for(self, part: QWidget) -> int:
        needs = part.minimumHeight(), part.minimumSizeHint().height(), part.heightForWidth(self.width())
        return min(max(needs), part.maximumHeight()) + self._column.spacing()

    def _tell_limit(self, error: DamaError) -> None:
        self.warn(self.tr("That would go too far: {cause}.").format(cause=error_text(error)))

    def _refresh(self) -> None:
        white, black = (seat_name(self._session.setup.seats, side) for side in Side)
        self.title.setText(self.tr("{white} – {black}").format(white=white, black=black))
        tags = self._study.record.tags
        tags = tags | {"Date": date_text(tags.get("Date", ""))}
        facts = (" ".join(tags.get(tag, "")[:_LONGEST_FACT].split()) for tag in ("Result", "Event", "Site", "Date"))
        self.facts.setText(" · ".join(fact for fact in facts if fact.strip("?.*")))
        self.status.show_text(self._advice())
        self._share_room()

    def _advice(self) -> str:
        game = self._study.current.game
        if not self._study.is_allowed:
            return self.tr("Study is off during this game.")
        if outcome := self._analysis.outcome:
            return reason_text(Ending(outcome.winner, outcome.reason), game)
        if (moves := game.position.legal_moves())[0].captured:
            return capture_duty(game.position, moves)
        if game.position.turn == Side.WHITE:
            return self.tr("Try any move for White.\nDrag with the right button to draw.")
        return self.tr("Try any move for Black.\nDrag with the right button to draw.")


def _tab_stops(layout: QLayout) -> Iterator[QWidget]:
    for item in filter(None, map(layout.itemAt, range(layout.count()))):
        widget = item.widget()
        if widget and widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield widget
        elif inner := widget.layout() if widget else item.layout():
            yield from _tab_stops(inner)
