"""The coach, who looks at each move made against the computer before the computer answers it."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from dama_engine.pdn import Node
from dama_qt.base.settings import Settings
from dama_qt.features.play.hints import Hints
from dama_qt.game.engine_service import EngineService
from dama_qt.game.help_used import note_help
from dama_qt.game.preferences import COACH
from dama_qt.game.session import Session

if TYPE_CHECKING:
    from dama_engine.coach import Judgement


class Coach(QObject):
    """Holds the game while it judges a move, and after a blunder until the player answers or the game changes."""

    changed = Signal()

    def __init__(
        self, session: Session, engines: EngineService, hints: Hints, settings: Settings, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.blunder: Judgement | None = None
        self._session, self._engines, self._hints, self._settings = session, engines, hints, settings
        self._examined: Node | None = None
        self._settled: Node | None = None  # needs no second look, if Redo or a pause comes back to it
        self._just_played: Node | None = None
        self._search = engines.runner(self)
        self._search.answered.connect(self._take)
        session.played.connect(self._note_move)
        session.changed.connect(self._follow)
        settings.changed.connect(self._follow)

    def take_back(self) -> None:
        if self._examined and (before := self._examined.parent):
            self._settled = self._examined
            self._session.take_back_to(before)

    def play_on(self) -> None:
        self._settle()
        self._session.unpause()

    def _note_move(self, node: Node) -> None:
        self._just_played = node
        if node.move and self._hints.move and node.move.key == self._hints.move.key:
            self._settled = node  # the hint's search is the deeper one

    def _move_to_judge(self) -> Node | None:
        """The player's last move, if it is still to be judged or answered for."""
        session, node = self._session, self._session.end
        if not (self._settings.get(COACH) and node.parent and session.opponent.allows_help) or node is self._settled:
            return None
        position = node.parent.game.position
        if position.turn != session.own_side:
            return None
        has_just_drawn = node is self._just_played and node.game.outcome and node.game.outcome.winner is None
        if session.ending and not has_just_drawn:
            return None  # of the moves that end a game, only one that draws can be a blunder
        return node if len({move.key for move in position.legal_moves()}) > 1 else None

    def _follow(self) -> None:
        if not self._session.players:
            return
        if (node := self._move_to_judge()) is not self._examined:
            self._search.cancel()
            self._examined, self.blunder = node, None
            if node and node.parent and node.move:
                self._search.ask(self._engines.judge(node.parent.game, node.move))
            self.changed.emit()
        self._session.set_held(self._examined is not None and not self._session.ending)

    def _take(self, judgement: "Judgement") -> None:
        from dama_engine.coach import Fault

        if judgement.fault == Fault.BLUNDER:
            self.blunder = judgement
            note_help(self._session.document)
            self.changed.emit()
        else:
            self._settle()

    def _settle(self) -> None:
        self._settled = self._examined
        self._follow()
