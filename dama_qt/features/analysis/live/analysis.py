"""When the engine looks at the position being studied, and what it has found. No widgets."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from dama_engine import Move, Side
from dama_engine.coach import Story, chance
from dama_qt.features.analysis.live.findings import Reading, find_threat, read
from dama_qt.features.analysis.study.study import Study
from dama_qt.game.engine_service import EngineService
from dama_qt.game.session import GameSession


class Analysis(QObject):
    """Searches only while the study is open and the computer has no move to make. What it has found stays."""

    changed = Signal()

    def __init__(self, study: Study, session: GameSession, engines: EngineService) -> None:
        super().__init__(study)
        self._study, self._session, self._engines = study, session, engines
        self.is_on = False
        self._lines_lane, self._threat_lane = engines.lane(self), engines.lane(self)
        self._lines_lane.reported.connect(self._take_reading)
        self._lines_lane.answered.connect(self._take_last_reading)
        self._threat_lane.answered.connect(self._take_threat)
        self._forget()
        study.changed.connect(self.refresh)
        session.changed.connect(self.refresh)

    @property
    def is_allowed(self) -> bool:
        return self._study.is_allowed

    @property
    def is_searching(self) -> bool:
        return self._lines_lane.is_busy or self._threat_lane.is_busy

    @property
    def gives_way(self) -> bool:
        session = self._session
        return bool(session.mover and not session.mover.uses_board) and not (session.is_paused or session.is_held)

    @property
    def must_capture(self) -> bool:
        return any(move.captured for move in self.game.position._moves())

    @property
    def moves(self) -> list[Move]:
        """The first of each line on show."""
        return [line.move for line in self.reading.lines] if self.is_on and self.reading else []

    @property
    def white_chance(self) -> float | None:
        if outcome := self.outcome:
            return {Side.WHITE: 100.0, None: 50.0, Side.BLACK: 0.0}[outcome.winner]
        return chance(self.reading.white_score(self.reading.lines[0])) if self.reading else None

    def switch(self, is_on: bool) -> None:
        self.is_on = is_on
        self.refresh()

    def ask_threat(self, is_asked: bool) -> None:
        """The question goes with the position."""
        self.is_threat_asked = is_asked
        self.refresh()

    def play_line(self, index: int) -> None:
        if index < len(self.moves):
            self._study.play(self.moves[index])

    def refresh(self) -> None:
        if self.game is not self._study.current.game or not self.is_allowed:
            self._forget()
        self.is_on &= self.is_allowed
        self._search()
        self.changed.emit()

    def _forget(self) -> None:
        self._lines_lane.cancel()
        self._threat_lane.cancel()
        self.game = self._study.current.game
        self.outcome = self.game.outcome  # once for each position: it looks back for repetitions
        self.reading: Reading | None = None
        self.threat: Story | None = None
        self.is_threat_asked = self.is_threat_known = self._is_read = False

    def _search(self) -> None:
        """One search at a time, the threat first, since it is brief. The hash table soon regains a broken-off depth."""
        may_search = self._study.is_open and not self.gives_way and not self.outcome
        wants_threat = may_search and self.is_threat_asked and not (self.is_threat_known or self.must_capture)
        if not wants_threat:
            self._threat_lane.cancel()
        elif not self._threat_lane.is_busy:
            self._threat_lane.ask(self._engines.strong_job(partial(find_threat, self.game)))
        if wants_threat or self._is_read or not (may_search and self.is_on):
            self._lines_lane.cancel()
        elif not self._lines_lane.is_busy:
            self._lines_lane.follow(self._engines.strong_job(partial(read, self.game)))

    def _take_reading(self, reading: Reading) -> None:
        if self.reading is None or reading.depth >= self.reading.depth:
            self.reading = reading
        self.changed.emit()

    def _take_last_reading(self, reading: Reading) -> None:
        self._is_read = True
        self._take_reading(reading)

    def _take_threat(self, threat: Story | None) -> None:
        self.threat, self.is_threat_known = threat, True
        self.refresh()
