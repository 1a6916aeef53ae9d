"""Judging a document's main line, a move at a time. No widgets."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from dama_engine import Game, Move, tables
from dama_engine.coach import Judgement
from dama_engine.pdn import Node
from dama_qt.document.document import Document
from dama_qt.document.tree import ancestry
from dama_qt.game.engine_service import EngineService
from dama_qt.pages.review.report import Report


class JudgedMoves(dict[Move, tuple[Judgement, "JudgedMoves"]]):
    """A tree: a judgement depends on the whole game so far, because the draw rules look at the past."""


class GameReview(QObject):
    """Works only while it is shown. The tabs share `judged`, so a game that has grown is not judged all over."""

    changed = Signal()
    finished = Signal()  # every move has its judgement: once for each main line

    def __init__(
        self, document: Document, engines: EngineService, judged: dict[Game, JudgedMoves], parent: QObject
    ) -> None:
        super().__init__(parent)
        self.report = Report()
        self.line: list[Node] = []  # by ply, from the root
        self._document, self._engines, self._judged = document, engines, judged
        self._judging = engines.runner(self)
        self._judging.answered.connect(self._take)
        self._waiting = engines.runner(self)  # for the endgame tables
        self._waiting.reported.connect(self._note_share)
        self._waiting.answered.connect(self._go_on)
        self._share = 0.0
        self._next = JudgedMoves()  # after the last move judged
        self._is_shown = self._is_cancelled = self._has_finished = False
        document.edited.connect(self._follow_main_line)
        self._follow_main_line()

    @property
    def plies(self) -> int:
        return len(self.line) - 1

    @property
    def is_running(self) -> bool:
        return self._judging.is_busy or self._waiting.is_busy

    @property
    def tables_share(self) -> float | None:
        """How much of the endgame tables is ready, while the review waits for them."""
        return self._share if self._waiting.is_busy else None

    @property
    def is_complete(self) -> bool:
        return len(self.report.judgements) == self.plies

    def ply_of(self, node: Node) -> int | None:
        """None in a variation."""
        ply = node.game.plies
        return ply if ply <= self.plies and self.line[ply] is node else None

    def branch_ply(self, node: Node) -> int:
        """The node's ply or, in a variation, the ply at which that leaves the main line."""
        return next(step.game.plies for step in ancestry(node) if self.ply_of(step) is not None)

    def set_shown(self, is_shown: bool) -> None:
        if is_shown != self._is_shown:
            self._is_shown = is_shown
            self._stop()
            self._go_on()

    def set_cancelled(self, is_cancelled: bool) -> None:
        self._is_cancelled = is_cancelled
        if is_cancelled:
            self._stop()
        self._go_on()

    def _stop(self) -> None:
        self._judging.cancel()
        self._waiting.cancel()

    def _note_share(self, share: float) -> None:
        if int(100 * share) != int(100 * self._share):
            self._share = share
            self.changed.emit()

    def _follow_main_line(self) -> None:
        root = self._document.record.root
        if (line := [root, *root.line()]) != self.line or not self.plies:
            self._stop()
            self.line, self.report, self._has_finished = line, Report(), False
            self._next = self._judged.setdefault(root.game, JudgedMoves())
            self._go_on()

    def _take(self, judgement: Judgement) -> None:
        self._next.setdefault(judgement.move, (judgement, JudgedMoves()))
        self._go_on()

    def _go_on(self) -> None:
        while self._is_shown and not (self.is_complete or self._is_cancelled or self.is_running):
            done = len(self.report.judgements)
            game, move = self.line[done].game, self.line[done + 1].move
            assert move
            if move in self._next:
                judgement, self._next = self._next[move]
                self.report.add(judgement)
            elif tables.is_ready(game.rules):
                self._judging.ask(self._engines.judge(game, move))
            else:
                self._waiting.follow(partial(tables.wait, game.rules))
        self.changed.emit()
        if self.plies and self.is_complete and not self._has_finished:
            self._has_finished = True
            self.finished.emit()
