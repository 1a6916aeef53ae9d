"""Stepping through the moves of the page on show, which changes nothing in the game."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import SignalInstance
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow

from dama_engine.pdn import Node
from dama_qt.app.controller import Controller
from dama_qt.app.stage import Stage
from dama_qt.features.analysis.review.cursor import ReviewCursor
from dama_qt.features.analysis.study.study import Study
from dama_qt.game.session import GameSession
from dama_qt.pages.board_page import BoardPage
from dama_qt.pages.line import Line

Cursor = GameSession | Study | ReviewCursor | Line
_Step = Callable[[Cursor], Node | None]


class Browsing(Controller):
    def __init__(self, stage: Stage, cursors: Mapping[BoardPage, Cursor], window: QMainWindow) -> None:
        super().__init__(window)
        self._stage = stage
        self._cursors: dict[BoardPage, Callable[[], Cursor | None]] = {}
        self._steps: dict[QAction, _Step] = {}
        self.first = self._step(self.tr("&Start of the Game"), _first, "Home", "first")
        self.previous = self._step(self.tr("&Previous Move"), lambda at: at.current.parent, "Left", "previous")
        self.next = self._step(self.tr("&Next Move"), lambda at: next(at.current.line(), None), "Right", "next")
        self.last = self._step(self.tr("&Latest Move"), _last, "End", "last")
        self.steps = list(self._steps)
        for page, cursor in cursors.items():
            self.add(page, cursor)
        stage.occupied.connect(self._refresh)

    def add(self, page: BoardPage, cursor: Cursor) -> None:
        self.follow(page, lambda: cursor, cursor.changed)

    def follow(self, page: BoardPage, cursor: Callable[[], Cursor | None], changed: SignalInstance) -> None:
        """For a page whose cursor comes and goes."""
        self._cursors[page] = cursor
        changed.connect(self._refresh)

    def _step(self, text: str, step: _Step, key: str, icon_name: str) -> QAction:
        action = self.action(text, partial(self._take, step), key, icon_name=icon_name)
        self._steps[action] = step
        return action

    def _cursor(self) -> Cursor | None:
        page = self._stage.page
        return self._cursors[page]() if page in self._cursors else None

    def _take(self, step: _Step) -> None:
        if (cursor := self._cursor()) and (node := step(cursor)):
            cursor.show(node)

    def _refresh(self) -> None:
        cursor = self._cursor()
        for action, step in self._steps.items():
            action.setEnabled(cursor is not None and step(cursor) not in (None, cursor.current))


def _first(at: Cursor) -> Node:
    return at.nodes[0] if isinstance(at, Line) else at.record.root


def _last(at: Cursor) -> Node:
    return at.nodes[-1] if isinstance(at, Line) else at.record.end
