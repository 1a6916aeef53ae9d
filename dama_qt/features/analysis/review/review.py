"""Judging the session's main line, a move at a time. No widgets."""

from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QObject, Signal

from dama_engine import Game, Move, tables
from dama_engine.coach import Judgement
from dama_engine.pdn import Node
from dama_qt.features.analysis.review.report import Report
from dama_qt.game.engine_service import EngineService
from dama_qt.game.session import GameSession

_MOST_REMEMBERED = 4000  # moves, of games that have left the board


@dataclass(slots=True)
class _Memory:
    """A tree of the moves judged. The path is the key, because the draw rules look at the past."""

    replies: dict[Move, tuple[Judgement, "_Memory"]] = field(default_factory=dict)


class Review(QObject):
    """Works, and follows the game, only while it is open and the session allows help."""

    changed = Signal()
    finished = Signal()  # every move has its judgement: once for each main line

    def __init__(self, session: GameSession, engines: EngineService, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.report = Report()
        self.plies = 0  # to judge in all
        self._session, self._engines = session, engines
        self._lane = engines.lane(self)
        self._lane.answered.connect(self._take)
        self._waiting = engines.lane(self)  # for the endgame tables
        self._waiting.reported.connect(self._note_share)
        self._waiting.answered.connect(self._go_on)
        self._share = 0.0
        self._starts: dict[Game, _Memory] = {}
        self._memory = _Memory()  # at the last move judged
        self._remembered = 0
        self._end: Node | None = None
        self._is_open = self._is_cancelled = self._is_told = False
        session.started.connect(self._forget_if_full)
        for signal in session.started, session.edited:  # ahead of `shown`, so that no move meets an old report
            signal.connect(self._follow)

    @property
    def is_running(self) -> bool:
        return self._lane.is_busy or self._waiting.is_busy

    @property
    def tables_share(self) -> float | None:
        """How much of the endgame tables is ready, while the review waits for them."""
        return self._share if self._waiting.is_busy else None

    @property
    def is_complete(self) -> bool:
        return len(self.report.judgements) == self.plies

    def set_open(self, is_open: bool) -> None:
        if is_open != self._is_open:
            self._is_open = is_open
            if not is_open:
                self._stop()
            elif not self._follow():
                self._go_on()

    def cancel(self) -> None:
        self._is_cancelled = True
        self._stop()
        self.changed.emit()

    def resume(self) -> None:
        self._is_cancelled = False
        self._go_on()

    def _stop(self) -> None:
        self._lane.cancel()
        self._waiting.cancel()

    def _note_share(self, share: float) -> None:
        if int(100 * share) != int(100 * self._share):
            self._share = share
            self.changed.emit()

    def _forget_if_full(self) -> None:
        self._is_cancelled = False
        if self._remembered > _MOST_REMEMBERED:
            self._starts, self._remembered = {}, 0

    def _follow(self) -> bool:
        """Whether there was another main line to take up."""
        end = self._session.end if self._session.allows_help else None
        if not self._is_open or end is self._end:
            return False
        self._stop()
        self._end, self._is_told = end, False
        root, *nodes = self._session.line
        self.report, self.plies = Report(), len(nodes) if end else 0
        self._memory = self._starts.setdefault(root.game, _Memory())
        for node in nodes[: self.plies]:
            if not (node.move and (known := self._memory.replies.get(node.move))):
                break
            judgement, self._memory = known
            self.report.add(judgement)
        self._go_on()
        return True

    def _take(self, judgement: Judgement) -> None:
        after = _Memory()
        self._memory.replies[judgement.move] = judgement, after
        self._memory = after
        self._remembered += 1
        self.report.add(judgement)
        self._go_on()

    def _go_on(self) -> None:
        if self._is_open and not (self.is_complete or self._is_cancelled or self.is_running):
            node = self._session.line[len(self.report.judgements) + 1]
            assert node.parent and node.move
            if tables.is_ready(node.game.rules):
                self._lane.ask(self._engines.judge(node.parent.game, node.move))
            else:
                self._waiting.follow(partial(tables.wait, node.game.rules))
        self.changed.emit()
        if self.plies and self.is_complete and not self._is_told:
            self._is_told = True
            self.finished.emit()
