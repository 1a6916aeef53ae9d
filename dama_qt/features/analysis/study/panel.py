"""The panel for studying: the engine, the moves with their notes, and the ways to edit them."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QMenu, QToolButton, QWidget

from dama_engine import Side
from dama_qt.features.analysis import titles
from dama_qt.features.analysis.live.analysis import LiveAnalysis
from dama_qt.features.analysis.live.card import AnalysisCard
from dama_qt.features.analysis.moves_card import MovesCard
from dama_qt.features.analysis.study import edits
from dama_qt.features.analysis.study.notes import CommentBox, Verdicts
from dama_qt.features.analysis.tool import Tool, ToolContext
from dama_qt.game.setup import Ending
from dama_qt.game.wording import reason_text
from dama_qt.pages.refusals import capture_duty
from dama_qt.ui.commands import CommandGroup
from dama_qt.ui.layouts import column, row, widget_of
from dama_qt.ui.widgets import Card, ElidedLabel, Notice, action_button, tool_button, tool_row
from dama_qt.ui.zoom import text_scale

_SPACING = 6
_FEWEST_ROWS = 5  # of moves


class StudyPanel(Tool):
    has_engine = True

    def __init__(self, context: ToolContext, analysis: LiveAnalysis) -> None:
        super().__init__(context)
        tabs, common, study, presentation = context.tabs, context.common, context.study, context.presentation
        self._tabs, self._analysis, self._common, self._study = tabs, analysis, common, study
        self.title, self.facts = ElidedLabel(heading=1.1), ElidedLabel(muted=True)
        self.analysis = AnalysisCard(study, presentation.appearance)
        record = MovesCard(tabs.stepper, common.flip, presentation)
        self.moves = record.moves
        self.verdicts = Verdicts()
        self.comment_before, self.comment = CommentBox(is_before=True), CommentBox()
        self.status = Notice()
        menu = QMenu(self)
        menu.addActions(study.move_edits)

        names = column(self.title, self.facts, spacing=0)
        row((names, 1), tool_button(common.details), on=(header := Card()), margins=(12, 6, 6, 6))
        tools = tool_row([common.undo, common.redo, study.promote, study.delete], with_text=True)
        for button in tools.findChildren(QToolButton):
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._play_on = action_button(common.play_on, primary=True)
        play = widget_of(row(action_button(common.play_from_here), self._play_on))
        notes = self.verdicts, self.comment_before, self.comment
        column(self.analysis, header, (record, 1), *notes, self.status, tools, play, on=self, spacing=_SPACING)
        self._essentials: list[QWidget] = [self.analysis, record, self.comment_before, self.status]
        self._extras = [play, self.comment, self.verdicts, tools, header]  # the last is the first to go
        if text_scale() > 1:  # the panel scrolls then, so only what the Game menu has too may go
            self._essentials += self.comment, self.verdicts
            self._extras = [play, tools, header]

        self.moves.menu_wanted.connect(lambda point: menu.popup(point))
        self.verdicts.chosen.connect(lambda glyph: study.edit(edits.toggle_verdict, glyph))

    def commands(self) -> list[CommandGroup]:
        return self._study.groups()

    def refresh(self) -> None:
        self._study.refresh()
        document = self._tabs.current.document
        self.title.setText(titles.heading_text(document.record, self._tabs.progress))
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
        room = self.height() + _SPACING
        room -= max(0, _FEWEST_ROWS * self.moves.row_height - self.moves.minimumHeight())
        room -= sum(self._room_for(part) for part in self._essentials if not part.isHidden())
        for part in self._extras:
            room -= self._room_for(part)
            part.setVisible(room >= 0)

    def _room_for(self, part: QWidget) -> int:
        needs = part.minimumHeight(), part.minimumSizeHint().height(), part.heightForWidth(self.width())
        return min(max(needs), part.maximumHeight()) + _SPACING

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
