"""The commands that edit a game's moves and ask the engine about them."""

from collections.abc import Callable
from functools import partial
from typing import Concatenate, ParamSpec

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from dama_engine import DamaError, Move
from dama_engine.pdn import Node
from dama_qt.document.document import Document
from dama_qt.features.analysis.live.analysis import LiveAnalysis
from dama_qt.features.analysis.live.findings import LINES
from dama_qt.features.analysis.study import edits
from dama_qt.features.analysis.tabs import Line, Mode, Tabs
from dama_qt.ui.commands import CommandGroup, Menu, command
from dama_qt.ui.wording import error_text

P = ParamSpec("P")

_Key, _CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier


class StudyCommands(QObject):
    refused = Signal(str)  # why an edit was not made

    def __init__(self, tabs: Tabs, analysis: LiveAnalysis, page: QWidget) -> None:
        super().__init__(page)
        self._tabs, self._analysis = tabs, analysis
        self.promote = command(
            self,
            self.tr("&Promote the Variation"),
            lambda: self.edit(edits.promote),
            _CTRL | _Key.Key_Up,
            icon_name="promote",
            short=self.tr("Promote"),
        )
        self.make_main = command(self, self.tr("Make It the &Main Line"), lambda: self.edit(edits.make_main))
        self.delete = command(
            self,
            self.tr("&Delete from Here"),
            lambda: self.edit(edits.delete),
            _Key.Key_Delete,
            _Key.Key_Backspace,  # what a MacBook's delete key sends
            icon_name="delete",
            short=self.tr("Delete"),
        )
        self.rub_out = command(self, self.tr("Rub Out the Dra&wings"), lambda: self.edit(edits.rub_out))
        self.move_edits = [self.promote, self.make_main, self.delete, self.rub_out]
        self.above = command(self, self.tr("Variation &Above"), partial(self._show_sibling, -1), _Key.Key_Up)
        self.below = command(self, self.tr("Variation &Below"), partial(self._show_sibling, 1), _Key.Key_Down)
        self.engine = command(self, self.tr("&Engine"), self._switch_engine, _Key.Key_L, icon_name="engine")
        self.threat = command(
            self,
            self.tr("What Is &Threatened?"),
            lambda: analysis.ask_threat(self.threat.isChecked()),
            _Key.Key_X,
            icon_name="threat",
            short=self.tr("What is threatened?"),
        )
        self.engine.setCheckable(True)
        self.threat.setCheckable(True)
        names = self.tr("The &Best Line"), self.tr("The &Second Line"), self.tr("The &Third Line")
        self.lines = [command(self, names[n], partial(self._play_line, n), _Key(_Key.Key_1 + n)) for n in range(LINES)]
        analysis.changed.connect(self._follow_analysis)

    def groups(self) -> list[CommandGroup]:
        return [
            CommandGroup(Menu.GAME, self.move_edits, order=60),
            CommandGroup(None, [self.engine, self.threat, self.above, self.below, *self.lines]),
        ]

    def edit(self, change: Callable[Concatenate[Document, P], None], *args: P.args, **kwargs: P.kwargs) -> None:
        try:
            change(self._tabs.current.document, *args, **kwargs)
        except DamaError as error:
            self._tabs.changed.emit()  # the board may have shown the move already
            self.refused.emit(self.tr("That would go too far: {cause}.").format(cause=error_text(error)))

    def play(self, move: Move) -> None:
        """A move made in one of the review's lines takes that line into the game with it."""
        tabs, moves = self._tabs, [move]
        if side_line := tabs.stepper.side_line:
            moves[:0] = filter(None, (node.move for node in side_line[1 : side_line.index(tabs.stepper.current) + 1]))
            marked = tabs.current.document.current
            tabs.stepper.show(marked.parent if tabs.shown_line is Line.BETTER and marked.parent else marked)
        for each in moves:
            self.edit(
                edits.play, each, may_extend=tabs.current.mode is not Mode.REVIEW or not tabs.current.review.plies
            )

    def refresh(self) -> None:
        document = self._tabs.current.document
        self.promote.setEnabled(edits.can_promote(document))
        self.make_main.setEnabled(edits.can_make_main(document))
        self.delete.setEnabled(edits.can_delete(document))
        self.rub_out.setEnabled(bool(document.current.arrows or document.current.marks))

    def _follow_analysis(self) -> None:
        analysis, allows_help = self._analysis, self._tabs.session.allows_help
        self.engine.setEnabled(allows_help)
        self.engine.setChecked(analysis.is_on)
        self.threat.setEnabled(allows_help and not analysis.outcome)
        self.threat.setChecked(analysis.is_threat_asked)

    def _show_sibling(self, offset: int) -> None:
        node = self._tabs.stepper.current
        siblings: list[Node] = node.parent.children if node.parent else [node]
        if 0 <= (index := siblings.index(node) + offset) < len(siblings):
            self._tabs.stepper.show(siblings[index])

    def _switch_engine(self) -> None:
        self._tabs.current.is_engine_on = not self._analysis.is_on
        self._tabs.set_mode(Mode.STUDY)

    def _play_line(self, index: int) -> None:
        if index < len(moves := self._analysis.moves):
            self.play(moves[index])
