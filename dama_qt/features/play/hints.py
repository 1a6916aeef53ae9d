"""The hint: Hard's move for the position on show, and then its reason."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from dama_engine import Level, Move
from dama_qt.game.engine_service import EngineService
from dama_qt.game.help_used import note_help
from dama_qt.game.session import Session

if TYPE_CHECKING:
    from dama_engine.coach import Advice
    from dama_engine.pdn import Node


class Hints(QObject):
    """A hint asked for while the computer thinks is kept, and given for the position after its move."""

    changed = Signal()

    def __init__(self, session: Session, engines: EngineService, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.move: Move | None = None
        self.advice: Advice | None = None  # comes a moment after the move
        self.is_wanted = False
        self._holds_route_back = False
        self._session = session
        self._engines = engines
        self._asked_at: Node | None = None
        self._search = engines.runner(self)
        self._search.answered.connect(self._give)
        self._reasoning = engines.runner(self)
        self._reasoning.answered.connect(self._add_reason)
        session.changed.connect(self._follow)

    @property
    def is_available(self) -> bool:
        session = self._session
        is_open = session.is_browsing or not session.ending
        return session.allows_help and is_open and not session.current.game.outcome

    @property
    def gives_route(self) -> bool:
        """Or only the piece, which would tell nothing where no other piece may move."""
        if not (self._holds_route_back and self._asked_at):
            return True
        return len({move.start for move in self._asked_at.game.position.legal_moves()}) == 1

    def request(self, *, piece_first: bool = False) -> None:
        """A second request for the same position always gets the route."""
        if self.is_wanted or self.move:
            self._holds_route_back = False
            self.changed.emit()
        elif self.is_available:
            note_help(self._session.document)
            self._holds_route_back = piece_first
            self.is_wanted = True
            self._asked_at = self._session.current
            if self._session.is_browsing or self._session.awaits_board:
                self._search.ask(self._engines.move(self._asked_at.game, Level.HARD))
            self.changed.emit()

    def show_at(self, node: "Node", move: Move) -> None:
        """Go to node, and give a move that has been found there already."""
        self._drop()
        self._session.document.show(node)
        self._asked_at, self._holds_route_back, self.move = node, False, move
        self.changed.emit()

    def _follow(self) -> None:
        if self._asked_at is None or (self._session.current is self._asked_at and self.is_available):
            return
        was_kept = self.is_wanted and not self._search.is_busy and self._session.current.parent is self._asked_at
        self._drop()
        if was_kept:
            self.request(piece_first=self._holds_route_back)

    def _drop(self) -> None:
        self._search.cancel()
        self._reasoning.cancel()
        self.move = self.advice = self._asked_at = None
        self.is_wanted = False
        self.changed.emit()

    def _give(self, move: Move) -> None:
        self.move, self.is_wanted = move, False
        self._reasoning.ask(self._engines.advise(self._session.current.game, move))
        self.changed.emit()

    def _add_reason(self, advice: "Advice") -> None:
        self.advice = advice
        self.changed.emit()
