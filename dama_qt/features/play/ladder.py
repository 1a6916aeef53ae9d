"""Counts each finished game against the computer for its player's rating and ticks."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from dama_engine import Level, Position, Side
from dama_engine.pdn import Node
from dama_qt.base.jobs import JobRunner
from dama_qt.base.player_file import FIRST
from dama_qt.base.player_progress import PlayerProgress
from dama_qt.document.open_documents import OpenDocuments
from dama_qt.features.play.standing import Standing, Wins, record_earlier_wins, record_game, record_win, standing_of
from dama_qt.game.emblems import Tick
from dama_qt.game.help_used import is_helped, is_unaided
from dama_qt.game.owner import player_of, was_begun_in
from dama_qt.game.session import Session
from dama_qt.game.tags import ID_TAG, is_new_game_position

_FEWEST_PLIES = 2  # a game given up before both sides have moved was never played


class RatingChange(NamedTuple):
    before: int
    after: int


class Ladder(QObject):
    """A game counts when it ends on the board, and never when it is opened or brought back by Redo."""

    changed = Signal()

    def __init__(
        self, session: Session, documents: OpenDocuments, progress: PlayerProgress, runner: JobRunner, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._session, self._documents, self._progress, self._runner = session, documents, progress, runner
        self._rated: tuple[Node, RatingChange] | None = None
        runner.answered.connect(self._take_earlier_wins)
        session.ended.connect(self._count_game)
        progress.changed.connect(self.changed)
        progress.switched.connect(self.changed)

    @property
    def standing(self) -> Standing:
        return standing_of(self._progress.file)

    @property
    def level(self) -> int | None:
        """The computer's, in the game in play."""
        return self._session.setup.seats[self._session.opponent.side].level

    @property
    def rating_change(self) -> RatingChange | None:
        """What the game on the board has just done to the rating."""
        session = self._session
        return self._rated[1] if self._rated and session.ending and self._rated[0] is session.end else None

    @property
    def next_level(self) -> int | None:
        """After a win over any opponent but the last, unless a match against it goes on."""
        session, level = self._session, self.level
        if not (level and level < Level.HARD and session.ending and is_new_game_position(session.record)):
            return None
        winner = session.setup.match_winner(session.ending) if session.setup.match else session.ending.winner
        return level + 1 if winner == session.own_side else None

    @property
    def is_losing_rated_game(self) -> bool:
        """Behind on the board, with nothing to take. If such a game could just be left, only wins would be rated."""
        session = self._session
        if session.ending or not self._is_rated:
            return False
        position, side = session.end.game.position, session.opponent.side.opponent
        can_take = position.turn == side and bool(position.legal_moves()[0].captured)
        return _material(position, side) < _material(position, side.opponent) and not can_take

    def look_for_earlier_wins(self) -> None:
        if not standing_of(self._progress.of(FIRST)).has_earlier_wins:
            from dama_qt.features.play.earlier_wins import earlier_wins

            self._runner.ask(partial(earlier_wins, self._documents.library))

    @property
    def _is_in_first_file(self) -> bool:
        """The one in which the game was begun. A copy may go on from any earlier move."""
        path = self._documents.path_of(self._documents.in_play)
        return path is not None and path.stem == self._session.record.tags.get(ID_TAG)

    @property
    def _is_on_ladder(self) -> bool:
        """A whole game against the computer, which the current player began here."""
        record = self._session.record
        is_begun_here = self._is_in_first_file or was_begun_in(record, self._documents.library.folder)
        is_own = is_begun_here and player_of(record) == self._progress.player
        return self.level is not None and is_own and is_new_game_position(record)

    @property
    def _is_rated(self) -> bool:
        session = self._session
        is_fair = is_unaided(session.record) and not session.setup.has_odds
        is_new = self._is_in_first_file and session.record.tags[ID_TAG] not in self.standing.last_rated
        return is_fair and is_new and self._is_on_ladder and session.end.game.plies >= _FEWEST_PLIES

    def _tick_for_win(self) -> Tick:
        setup, other = self._session.setup, self._session.opponent.side
        has_more_men = setup.seats[other].men_off > setup.seats[other.opponent].men_off
        has_more_time = setup.starting_seconds[other] < setup.starting_seconds[other.opponent]
        had_help = is_helped(self._session.record) or not self._is_in_first_file
        return Tick.HELPED if had_help or has_more_men or has_more_time else Tick.UNAIDED

    def _take_earlier_wins(self, wins: Wins | None) -> None:
        if wins is not None:
            record_earlier_wins(self._progress.of(FIRST), wins)

    def _count_game(self) -> None:
        session, level, file = self._session, self.level, self._progress.file
        self._rated = None
        if not (level and session.ending and self._is_on_ladder):
            return
        winner = session.ending.winner
        if winner == session.own_side:
            record_win(file, level, self._tick_for_win())
        if self._is_rated:
            before, points = self.standing.rating, 0.5 if winner is None else float(winner == session.own_side)
            record_game(file, session.record.tags[ID_TAG], level, points)
            self._rated = session.end, RatingChange(before, self.standing.rating)
        self.changed.emit()


def _material(position: Position, side: Side) -> int:
    from dama_engine.coach import Haul

    kings = sum(piece.side == side and piece.is_king for piece in position.pieces().values())
    return Haul(position.count(side) - kings, kings).worth
