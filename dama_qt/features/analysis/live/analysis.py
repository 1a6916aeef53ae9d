"""When the engine looks at the position on screen, and what it has found. No widgets."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from dama_engine import Game, Move, Side
from dama_engine.coach import Story, chance
from dama_qt.features.analysis.live.findings import Evaluation, evaluate, find_threat
from dama_qt.game.engine_service import EngineService


class LiveAnalysis(QObject):
    """What it has found stays until the position changes."""

    changed = Signal()

    def __init__(self, engines: EngineService, parent: QObject) -> None:
        super().__init__(parent)
        self._engines = engines
        self.is_on = self.gives_way = self.is_threat_asked = False
        self._lines_search, self._threat_search = engines.runner(self), engines.runner(self)
        self._lines_search.reported.connect(self._take_evaluation)
        self._lines_search.answered.connect(self._take_last_evaluation)
        self._threat_search.answered.connect(self._take_threat)
        self._restart(Game())

    @property
    def is_searching(self) -> bool:
        return self._lines_search.is_busy or self._threat_search.is_busy

    @property
    def must_capture(self) -> bool:
        return any(move.captured for move in self.game.position.legal_moves())

    @property
    def moves(self) -> list[Move]:
        """The first of each line on show."""
        return [line.move for line in self.evaluation.lines] if self.is_on and self.evaluation else []

    @property
    def white_chance(self) -> float | None:
        if outcome := self.outcome:
            return {Side.WHITE: 100.0, None: 50.0, Side.BLACK: 0.0}[outcome.winner]
        return chance(self.evaluation.white_score(self.evaluation.lines[0])) if self.evaluation else None

    def follow(self, game: Game, *, is_on: bool, gives_way: bool) -> None:
        """It gives way while the computer thinks, and while the page is hidden."""
        if game is not self.game:
            self._restart(game)
        self.is_on, self.gives_way = is_on, gives_way
        self._search()

    def ask_threat(self, is_asked: bool) -> None:
        """Until the position changes."""
        if is_asked != self.is_threat_asked:
            self.is_threat_asked = is_asked
            self._search()

    def _restart(self, game: Game) -> None:
        self._lines_search.cancel()
        self._threat_search.cancel()
        self.game = game
        self.outcome = game.outcome  # once for each position: it looks back for repetitions
        self.evaluation: Evaluation | None = None
        self.threat: Story | None = None
        self.is_threat_asked = self.is_threat_known = self._is_evaluated = False

    def _search(self) -> None:
        """One search at a time, the threat first, since it is brief. The hash table soon regains a broken-off depth."""
        may_search = not (self.gives_way or self.outcome)
        wants_threat = may_search and self.is_threat_asked and not (self.is_threat_known or self.must_capture)
        if not wants_threat:
            self._threat_search.cancel()
        elif not self._threat_search.is_busy:
            self._threat_search.ask(self._engines.strong_job(partial(find_threat, self.game)))
        if wants_threat or self._is_evaluated or not (may_search and self.is_on):
            self._lines_search.cancel()
        elif not self._lines_search.is_busy:
            self._lines_search.follow(self._engines.strong_job(partial(evaluate, self.game)))
        self.changed.emit()

    def _take_evaluation(self, evaluation: Evaluation) -> None:
        if self.evaluation is None or evaluation.depth >= self.evaluation.depth:
            self.evaluation = evaluation
        self.changed.emit()

    def _take_last_evaluation(self, evaluation: Evaluation) -> None:
        self._is_evaluated = True
        self._take_evaluation(evaluation)

    def _take_threat(self, threat: Story | None) -> None:
        self.threat, self.is_threat_known = threat, True
        self._search()
