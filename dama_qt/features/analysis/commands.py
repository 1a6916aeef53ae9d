"""The commands that every kind of tab has."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from dama_engine import Position, Rules, Side
from dama_qt.document.document import Document
from dama_qt.features.analysis.entry.entry import Entry
from dama_qt.features.analysis.problem.checker import Checker
from dama_qt.features.analysis.problem.solution import likely_start
from dama_qt.features.analysis.set_up.draft import Draft, reopen_set_up
from dama_qt.features.analysis.study import edits
from dama_qt.features.analysis.study.details_dialog import DetailsDialog
from dama_qt.features.analysis.tabs import Mode, Tabs
from dama_qt.game.problem_tags import is_problem
from dama_qt.game.tags import is_study
from dama_qt.pages.play_from_here import PlayFromHere
from dama_qt.pages.requests import DrillStudy, EnterGame, PlayOn
from dama_qt.ui.commands import CommandGroup, Menu, command
from dama_qt.ui.widgets import open_dialog

_Standard, _CTRL = QKeySequence.StandardKey, Qt.KeyboardModifier.ControlModifier


class Commands(QObject):
    def __init__(self, tabs: Tabs, page: QWidget) -> None:
        super().__init__(page)
        self._tabs, self._page = tabs, page
        self.undo = command(self, self.tr("&Undo"), self._undo, _Standard.Undo, icon_name="undo")
        self.redo = command(self, self.tr("&Redo"), self._redo, _CTRL | Qt.Key.Key_Y, _Standard.Redo, icon_name="redo")
        self.flip = command(self, self.tr("Flip the Board"), self._flip, icon_name="flip", short=self.tr("Flip"))
        self.details = command(
            self, self.tr("Players and &Event…"), self._ask_details, icon_name="edit", short=self.tr("Players")
        )
        self.play_on = command(
            self, self.tr("Play On"), lambda: tabs.send(PlayOn(self._document)), short=self.tr("Play on")
        )
        self._play_from = PlayFromHere(self, tabs.send, self._shown)
        self.play_from_here = self._play_from.action
        self.edit_position = command(
            self, self.tr("Ed&it This Position"), self._edit_position, _CTRL | Qt.Key.Key_E, icon_name="board"
        )
        self.finish_set_up = command(self, self.tr("Study from here"), self._finish_set_up)
        self.drills = [
            command(self, self.tr("Drill as White"), lambda: tabs.send(DrillStudy(self._document, Side.WHITE))),
            command(self, self.tr("Drill as Black"), lambda: tabs.send(DrillStudy(self._document, Side.BLACK))),
        ]
        self.check_problem = command(
            self, self.tr("Chec&k This Problem"), self._check_problem, short=self.tr("Check this problem")
        )
        self.review_play = command(
            self, self.tr("Review the game in play"), lambda: tabs.review(tabs.documents.in_play), icon_name="review"
        )
        self.new_tabs = [
            self.review_play,
            command(self, self.tr("New board"), lambda: tabs.study(Document(edits.new_study())), icon_name="study"),
            command(self, self.tr("Set up a position"), lambda: tabs.set_up(Position.start()), icon_name="board"),
            command(
                self,
                self.tr("Explore the openings"),
                lambda: tabs.open(Document(edits.new_study()), Mode.OPENINGS),
                icon_name="book",
            ),
            command(self, self.tr("Enter a game"), lambda: tabs.send(EnterGame()), icon_name="edit"),
        ]

    def groups(self) -> list[CommandGroup]:
        return [
            CommandGroup(Menu.GAME, [self.undo, self.redo], order=30),
            CommandGroup(Menu.GAME, [self.check_problem], order=45),
            CommandGroup(Menu.GAME, [self.play_on, self.play_from_here, self.edit_position, self.details], order=70),
            CommandGroup(Menu.GAME, self.drills, order=75),
        ]

    def refresh(self) -> None:
        document, draft = self._document, Draft.of(self._document)
        session, is_entry = self._tabs.session, Entry.of(document) is not None
        self.review_play.setEnabled(session.allows_help and bool(session.record.root.children))
        for action in self.drills:
            action.setEnabled(not (draft or is_entry) and bool(document.record.root.children))
        self.undo.setEnabled(document.can_undo)
        self.redo.setEnabled(document.can_redo)
        self.play_on.setVisible(edits.is_in_progress(document.record))
        self.edit_position.setVisible(draft is None)
        self._play_from.offer(not (draft and draft.objection))
        self.check_problem.setEnabled(session.allows_help and not is_entry and not (draft and draft.objection))
        self.finish_set_up.setEnabled(self.play_from_here.isEnabled())

    @property
    def _document(self) -> Document:
        return self._tabs.current.document

    def _position(self) -> Position:
        draft = Draft.of(self._document)
        return (draft and draft.position) or self._tabs.stepper.current.game.position

    def _undo(self) -> None:
        self._document.about_to_save.emit()  # for a comment that is being typed
        self._document.undo()

    def _redo(self) -> None:
        self._document.redo()

    def _flip(self) -> None:
        self._document.flip()

    def _ask_details(self) -> None:
        open_dialog(DetailsDialog(self._document, self._page))

    def _shown(self) -> tuple[Position, Rules]:
        return self._position(), self._document.current.game.rules

    def _edit_position(self) -> None:
        """A collection's problem is left as it is: whoever goes on from one is mostly setting up the next."""
        record, source = self._document.record, self._document.source
        is_own_problem = is_study(record) and is_problem(record) and not (source and source.key)
        if is_own_problem and self._tabs.stepper.current is record.root:
            reopen_set_up(self._document)
        else:
            self._tabs.set_up(*self._shown())

    def _finish_set_up(self) -> None:
        if draft := Draft.of(self._document):
            draft.finish()
            self._tabs.set_mode(Mode.STUDY)

    def _check_problem(self) -> None:
        checker = self._tabs.current.state(Checker)
        draft = Draft.of(self._document)
        checker.is_from_set_up = draft is not None
        if draft:
            draft.finish(is_scratch=True)  # a position that is only tried stays out of My games
        checker.begin(likely_start(self._document))
        self._tabs.set_mode(Mode.PROBLEM)
