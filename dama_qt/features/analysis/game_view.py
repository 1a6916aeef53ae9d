"""A game on the board, beside the panel of the tool that its tab has chosen."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from dama_engine import DamaError, Move
from dama_qt.board.drawing_board import DrawingBoard
from dama_qt.document.tree import drawings_of
from dama_qt.features.analysis.commands import Commands
from dama_qt.features.analysis.explorer.panel import ExplorerPanel
from dama_qt.features.analysis.live.analysis import LiveAnalysis
from dama_qt.features.analysis.live.bar import EvaluationBar
from dama_qt.features.analysis.live.words import score_text
from dama_qt.features.analysis.problem.panel import ProblemPanel
from dama_qt.features.analysis.review.commands import ReviewCommands
from dama_qt.features.analysis.review.marks import COLOURS, SIGNS
from dama_qt.features.analysis.review.panel import ReviewPanel
from dama_qt.features.analysis.study import edits
from dama_qt.features.analysis.study.commands import StudyCommands
from dama_qt.features.analysis.study.panel import StudyPanel
from dama_qt.features.analysis.tabs import Line, Mode, Tabs
from dama_qt.features.analysis.tool import Tool, ToolContext
from dama_qt.pages.board_page import BoardPage
from dama_qt.pages.notation import FEDERATION
from dama_qt.pages.presenter import BoardPresenter
from dama_qt.pages.refusals import capture_advice
from dama_qt.ui.commands import CommandGroup, Menu, command
from dama_qt.ui.layouts import column
from dama_qt.ui.presentation import Presentation
from dama_qt.ui.toast import Toast
from dama_qt.ui.widgets import Choice, set_visible
from dama_qt.ui.wording import error_text

_ROOMY_HEIGHT = 480  # in a lower view the modes are chosen in the Game menu
_CTRL = Qt.KeyboardModifier.ControlModifier

# Each is made when its mode is first chosen.
_FURTHER_TOOLS: dict[Mode, Callable[[ToolContext], Tool]] = {Mode.OPENINGS: ExplorerPanel, Mode.PROBLEM: ProblemPanel}


class GameView(BoardPage):
    def __init__(self, tabs: Tabs, common: Commands, presentation: Presentation) -> None:
        self.board, self.bar, side = DrawingBoard(), EvaluationBar(presentation.appearance), QWidget()
        super().__init__(self.board, side, tabs.stepper, self.bar)
        self._tabs, self._settings = tabs, presentation.settings
        self._is_shown = False
        self._toast = Toast(self)
        self._presenter = BoardPresenter(self.board, presentation)
        self.analysis = LiveAnalysis(tabs.engines, self)
        self._study, self._review = StudyCommands(tabs, self.analysis, self), ReviewCommands(tabs, self)
        self._to_mode = [
            command(self, self.tr("Re&view This Game"), lambda: tabs.set_mode(Mode.REVIEW), _CTRL | Qt.Key.Key_G),
            command(self, self.tr("&Study This Game"), lambda: tabs.set_mode(Mode.STUDY), _CTRL | Qt.Key.Key_T),
            command(self, self.tr("Explore the &Openings"), lambda: tabs.set_mode(Mode.OPENINGS), _CTRL | Qt.Key.Key_B),
        ]
        self._mode_labels = {
            Mode.REVIEW: self.tr("Review"),
            Mode.STUDY: self.tr("Study"),
            Mode.OPENINGS: self.tr("Openings"),
        }
        self.modes = Choice(self._mode_labels, Mode.STUDY)
        self._context = ToolContext(tabs, common, self._study, self.board, presentation)
        self.review_panel = ReviewPanel(self._context, self._review)
        self.study_panel = StudyPanel(self._context, self.analysis)
        self._tools: dict[Mode, Tool] = {Mode.REVIEW: self.review_panel, Mode.STUDY: self.study_panel}
        self.review_panel.hide()
        self._side = column(self.modes, (self.review_panel, 1), (self.study_panel, 1), on=side)

        self.modes.changed.connect(self._choose_mode)
        self.board.move_chosen.connect(self._play)
        self.board.drawn.connect(lambda drawing: self._study.edit(edits.toggle_drawing, drawing))
        self.board.entry_changed.connect(self._advise_on_capture)
        for box in self.study_panel.comment_before, self.study_panel.comment:
            box.escaped.connect(self.board.setFocus)
        self._presenter.explained.connect(self._warn)
        self._study.refused.connect(self._warn)
        self.analysis.changed.connect(self._show_analysis)
        tabs.marks_saved.connect(self._tell_marks_saved)

    @property
    def panel(self) -> Tool:
        if (mode := self._tabs.current.mode) not in self._tools:
            self._tools[mode] = tool = _FURTHER_TOOLS[mode](self._context)
            tool.hide()
            tool.arrows_changed.connect(self._draw_advice)
            self._side.addWidget(tool, 1)
        return self._tools[mode]

    def commands(self) -> list[CommandGroup]:
        return [*super().commands(), CommandGroup(Menu.GAME, self._to_mode, order=40), *self.panel.commands()]

    def refresh(self, *, is_shown: bool) -> None:
        """While it is not shown, the engine rests and nothing is drawn."""
        tab, stepper, session = self._tabs.current, self._tabs.stepper, self._tabs.session
        self._is_shown = is_shown
        tab.review.set_shown(is_shown and self._is_review and session.allows_help)
        if not session.allows_help:
            stepper.leave_side_line()
        for mode, tool in list(self._tools.items()):
            if not (is_shown and mode is tab.mode):
                tool.rest()
        has_engine = self.panel.has_engine and session.allows_help
        if not has_engine:
            self.analysis.ask_threat(False)
        self.analysis.follow(
            tab.document.current.game,
            is_on=tab.is_engine_on and has_engine,
            gives_way=session.is_computer_thinking or not is_shown,
        )
        if not is_shown:
            self.board.set_moves(())  # a piece may still be in the air
            return
        self._presenter.present(stepper.current, takes_moves=not stepper.is_playing or stepper.is_at_end)
        self.board.set_drawings(drawings_of(stepper.current))
        self.bar.set_flipped(tab.document.is_flipped)
        self._show_modes()
        set_visible({tool: mode is tab.mode for mode, tool in self._tools.items()})
        self.panel.refresh()
        self._show_analysis()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_modes()
        super().resizeEvent(event)

    @property
    def _is_review(self) -> bool:
        return self._tabs.current.mode is Mode.REVIEW

    def _show_modes(self) -> None:
        """A tool that a command opens has no button here, and its panel offers the way out."""
        has_button = (mode := self._tabs.current.mode) in self._mode_labels
        self.modes.setVisible(has_button and self.height() >= _ROOMY_HEIGHT)
        if has_button:
            self.modes.choose(mode)

    def _play(self, move: Move) -> None:
        self.panel.play(move)

    def _choose_mode(self) -> None:
        if self.modes.value is not self._tabs.current.mode:
            self._tabs.set_mode(self.modes.value)
            self.board.setFocus()

    def _show_analysis(self) -> None:
        analysis, first_number = self.analysis, self._tabs.current.document.record.first_move_number
        if not self._is_shown:
            return
        self.study_panel.analysis.show_analysis(analysis, first_number, federation=self._settings.get(FEDERATION))
        self.bar.setVisible(analysis.is_on)
        if analysis.is_on and analysis.white_chance is not None:
            found = analysis.evaluation
            self.bar.set_chance(analysis.white_chance, score_text(found, found.lines[0]) if found else "")
        self._draw_advice()

    def _draw_advice(self) -> None:
        tabs, line = self._tabs, self._tabs.shown_line
        marked = tabs.current.marked_move if self._is_review and tabs.session.allows_help else None
        if marked and marked.fault and tabs.stepper.current not in tabs.stepper.side_line[1:]:
            square = None if line is Line.BETTER else marked.move.end
            self.board.show_badge(square, SIGNS[marked.fault], COLOURS[marked.fault])
            self.board.show_routes(() if line is Line.PUNISHMENT else marked.best_line[:1])
        else:
            threat = self.analysis.threat if self.analysis.is_threat_asked else None
            self.board.show_badge(None)
            moves = threat.line[:1] if threat else self.panel.arrows() or self.analysis.moves
            self.board.show_routes(moves, is_threat=threat is not None)

    def _advise_on_capture(self) -> None:
        if self.board.is_mid_capture:
            self.panel.say(capture_advice())
        elif self._is_shown:
            self.panel.refresh()

    def _warn(self, text: str) -> None:
        self.panel.say(text, danger=True)

    def _tell_marks_saved(self, error: DamaError | None) -> None:
        if error:
            self._warn(self.tr("The marks were not saved: {cause}.").format(cause=error_text(error)))
        else:
            self._toast.tell(self.tr("The marks and the better lines are now in the game."))
