"""The panel for studying: the engine, the moves with their notes, and the ways to edit them."""

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QMenu, QToolButton, QVBoxLayout, QWidget

from dama_engine import Side
from dama_qt.features.analysis import titles
from dama_qt.features.analysis.commands import Commands
from dama_qt.features.analysis.live.analysis import LiveAnalysis
from dama_qt.features.analysis.live.card import AnalysisCard
from dama_qt.features.analysis.moves_card import MovesCard
from dama_qt.features.analysis.study import edits
from dama_qt.features.analysis.study.commands import StudyCommands
from dama_qt.features.analysis.study.notes import CommentBox, Verdicts
from dama_qt.features.analysis.tabs import Tabs
from dama_qt.game.setup import Ending
from dama_qt.game.wording import reason_text
from dama_qt.pages.refusals import capture_duty
from dama_qt.ui.presentation import Presentation
from dama_qt.ui.widgets import Card, ElidedLabel, Notice, action_button, tool_button, tool_row

_FEWEST_ROWS = 5  # of moves


class StudyPanel(QWidget):
    def __init__(
        self, tabs: Tabs, analysis: LiveAnalysis, common: Commands, study: StudyCommands, presentation: Presentation
    ) -> None:
        super().__init__()
        self._tabs, self._analysis, self._common, self._study = tabs, analysis, common, study
        self.title, self.facts = ElidedLabel(heading=1.1), ElidedLabel(muted=True)
        self.analysis = AnalysisCard(study, presentation.appearance)
        record = MovesCard(tabs.stepper, common.flip, presentation)
        self.moves = record.moves
        self.verdicts = Verdicts()
        self.comment_before, self.comment = CommentBox(is_before=True), CommentBox()
        self.status = Notice()
        self._menu = QMenu(self)
        self._menu.addActions(study.move_edits)

        header = Card()
        grid = QGridLayout(header)
        grid.setContentsMargins(12, 6, 6, 6)
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(0, 1)
        grid.addWidget(self.title, 0, 0)
        grid.addWidget(self.facts, 1, 0)
        grid.addWidget(tool_button(common.details), 0, 1, 2, 1)
        tools = tool_row([common.undo, common.redo, study.promote, study.delete], with_text=True)
        for button in tools.findChildren(QToolButton):
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._play_on, play = action_button(common.play_on, primary=True), QWidget()
        row = QHBoxLayout(play)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(action_button(common.play_from_here), 1)
        row.addWidget(self._play_on, 1)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(6)
        notes = self.verdicts, self.comment_before, self.comment
        for part in self.analysis, header, record, *notes, self.status, tools, play:
            self._column.addWidget(part, int(part is record))
        self._essentials = self.analysis, record, self.comment_before, self.status
        self._extras = play, self.comment, self.verdicts, tools, header  # the last is the first to go

        self.moves.menu_wanted.connect(self._pop_up)
        self.verdicts.chosen.connect(lambda glyph: study.edit(edits.toggle_verdict, glyph))

    def refresh(self) -> None:
        document = self._tabs.current.document
        self.title.setText(titles.players_text(document.record))
        self.facts.setText(titles.facts_text(document.record))
        self.verdicts.show_node(document.current)
        for box in self.comment_before, self.comment:
            box.show_comment(document)
        self._play_on.setVisible(self._common.play_on.isVisible())
        self.say(self._advice())

    def say(self, text: str, *, danger: bool = False) -> None:
        self.status.show_text(text, danger=danger)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._share_room()
        return super().event(event)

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

    def _pop_up(self, point: QPoint) -> None:
        self._menu.popup(point)

    def _advice(self) -> str:
        game = self._analysis.game
        if not self._tabs.session.allows_help:
            return self.tr("The engine helps nobody in an online game. Come back when it is over.")
        if outcome := self._analysis.outcome:
            return reason_text(Ending(outcome.winner, outcome.reason), game)
        if (moves := game.position.legal_moves())[0].captured:
            return capture_duty(game.position, moves)
        if game.position.turn == Side.WHITE:
            return self.tr("Try any move for White.\nDrag with the right button to draw.")
        return self.tr("Try any move for Black.\nDrag with the right button to draw.")
