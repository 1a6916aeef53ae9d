"""The move that lost a game."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from dama_engine import Engine, Game, Limit, Side, StopFlag
from dama_engine.pdn import Node
from dama_qt.features.play.hints import Hints
from dama_qt.game.engine_service import EngineService
from dama_qt.game.session import Session

if TYPE_CHECKING:
    from dama_engine.coach import Judgement

_GLANCE = Limit(nodes=15_000, seconds=1)  # with a time, so that it never waits for the tables
_STILL_EVEN = 45  # points of winning chance
_EVEN_TURNS = 3  # not just the last, where a glance may miss the blow that is already coming
_SUSPECTS = 3


def find_turning_point(game: Game, loser: Side, engine: Engine, stop: StopFlag) -> "Judgement | None":
    """The loser's costliest fault since the game was last even: an earlier one was made good."""
    from dama_engine.coach import chance, judge

    def chance_in(then: Game) -> float:
        if outcome := then.outcome:
            return 50.0 if outcome.winner is None else 100.0 * (outcome.winner == loser)
        score = engine.search(then, _GLANCE, stop=stop).score
        return chance(score if then.position.turn == loser else -score)

    drops, even = [], 0
    while (before := game.previous) and (move := game.last_move) and even < _EVEN_TURNS and not stop.is_set():
        if before.position.turn == loser and len({each.key for each in before.position.legal_moves()}) > 1:
            had = chance_in(before)
            drops.append((had - chance_in(game), before, move))
            even += had >= _STILL_EVEN
        game = before
    suspects = sorted(drops, key=lambda drop: -drop[0])[:_SUSPECTS]
    faults = [judgement for _, before, move in suspects if (judgement := judge(engine, before, move, stop)).fault]
    return max(faults, key=lambda judgement: judgement.drop, default=None)


class TurningPoint(QObject):
    """Goes back to the position before that move, and gives the better one as a hint."""

    changed = Signal()

    def __init__(self, session: Session, engines: EngineService, hints: Hints, parent: QObject) -> None:
        super().__init__(parent)
        self.found: Judgement | None = None
        self._session, self._engines, self._hints = session, engines, hints
        self._asked_at: Node | None = None
        self._search = engines.runner(self)
        self._search.answered.connect(self._take)
        session.changed.connect(self._follow)

    @property
    def is_available(self) -> bool:
        session = self._session
        is_lost = session.ending is not None and session.ending.winner == session.opponent.side
        return is_lost and session.own_side is not None and session.end.game.plies >= 2

    @property
    def is_asked(self) -> bool:
        return self._asked_at is not None

    @property
    def is_searching(self) -> bool:
        return self._search.is_busy

    def request(self) -> None:
        session = self._session
        if self.found:
            self._take(self.found)
        elif self.is_available and not self.is_asked:
            self._asked_at = session.end
            work = partial(find_turning_point, session.end.game, session.opponent.side.opponent)
            self._search.ask(self._engines.job(work))
            self.changed.emit()

    def _follow(self) -> None:
        if self.is_asked and not (self._asked_at is self._session.end and self.is_available):
            self._search.cancel()
            self.found = self._asked_at = None
            self.changed.emit()

    def _take(self, judgement: "Judgement | None") -> None:
        self.found, root = judgement, self._session.record.root
        if judgement:
            node = [root, *root.line()][judgement.game.plies]
            self._hints.show_at(node, judgement.best_line[0])
        self.changed.emit()
