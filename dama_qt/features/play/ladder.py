"""Counts each finished game against the computer for its player's rating and ticks."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from dama_engine import Level, Position
from dama_engine.pdn import Node
from dama_qt.base.history import GameRated
from dama_qt.base.jobs import JobRunner
from dama_qt.base.player_file import FIRST, PlayerFile
from dama_qt.base.player_progress import PlayerProgress
from dama_qt.document.open_documents import OpenDocuments
from dama_qt.features.play.standing import Standing
from dama_qt.game import help_used
from dama_qt.game.emblems import Tick
from dama_qt.game.opponents import FIRST_OPPONENTS, RATINGS
from dama_qt.game.owner import player_of
from dama_qt.game.session import Session
from dama_qt.game.tags import ID_TAG
from dama_qt.pages.exercise_progress import read_progress, with_changes

KEY = "ladder"
_REMEMBERED = 100  # ids of rated games
_FEWEST_PLIES = 2  # a game given up before both sides have moved was never played


class RatingChange(NamedTuple):
    before: int
    after: int


def standing_of(file: PlayerFile) -> Standing:
    """Until the first rated game, the rating is that of the opponent that suits the player's own account."""
    standing = read_progress(file.value(KEY), Standing)
    return standing if standing.games else replace(standing, rating=RATINGS[FIRST_OPPONENTS[file.experience]])


class Ladder(QObject):
    """A game counts when it ends on the board, and never when it is opened or brought back by Redo."""

    changed = Signal()

    def __init__(
        self, session: Session, documents: OpenDocuments, progress: PlayerProgress, runner: JobRunner, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._session, self._documents, self._progress, self._runner = session, documents, progress, runner
        self._rated: tuple[Node, RatingChange] | None = None
        self._analysed: set[str] = set()  # games' ids
        runner.answered.connect(self._take_earlier_wins)
        session.started.connect(self._watch_for_help)
        session.ended.connect(self._count_game)
        documents.tabs_changed.connect(self._note_analysis)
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
        if not (level and level < Level.HARD and session.ending and self._is_whole_game):
            return None
        winner = session.setup.match_winner(session.ending) if session.setup.match else session.ending.winner
        return level + 1 if winner == session.own_side else None

    def look_for_earlier_wins(self) -> None:
        if not standing_of(self._progress.of(FIRST)).has_earlier_wins:
            from dama_qt.features.play.earlier_wins import earlier_wins

            self._runner.ask(partial(earlier_wins, self._documents.library))

    @property
    def _is_whole_game(self) -> bool:
        """Not one from a set position."""
        session = self._session
        return session.record.root.game.position == Position.start() or any(s.men_off for s in session.setup.seats)

    @property
    def _is_own_game(self) -> bool:
        return player_of(self._session.record) == self._progress.player

    def _take_earlier_wins(self, wins: set[tuple[int, Tick]] | None) -> None:
        if wins is not None:
            self._progress.of(FIRST).update(KEY, partial(_with_ticks, tuple(wins), has_earlier_wins=True))

    def _watch_for_help(self) -> None:
        help_used.watch_for_help(self._session.record)
        self._note_analysis()

    def _note_analysis(self) -> None:
        """A game that has been open in Analysis has had help, whether it was in play then or is taken up later."""
        self._analysed |= {tab.record.tags[ID_TAG] for tab in self._documents.tabs if ID_TAG in tab.record.tags}
        if self._documents.in_play.record.tags.get(ID_TAG) in self._analysed:
            help_used.note_help(self._documents.in_play)

    def _count_game(self) -> None:
        session, level, file = self._session, self.level, self._progress.file
        self._rated = None
        if not (level and session.ending and self._is_whole_game and self._is_own_game):
            return
        winner = session.ending.winner
        if winner == session.own_side:
            own, other = (session.setup.seats[side] for side in (session.opponent.side.opponent, session.opponent.side))
            is_helped = help_used.is_helped(session.record) or other.men_off > own.men_off
            file.update(KEY, partial(_with_ticks, [(level, Tick.HELPED if is_helped else Tick.UNAIDED)]))
        if game_id := self._id_to_rate():
            before, points = self.standing.rating, 0.5 if winner is None else float(winner == session.own_side)
            file.update(KEY, partial(_with_game, before, game_id, level, points))
            file.record(GameRated(self.standing.rating))
            self._rated = session.end, RatingChange(before, self.standing.rating)
        self.changed.emit()

    def _id_to_rate(self) -> str | None:
        """A game counts only in the file in which it was begun, so no copy of it does."""
        session, path = self._session, self._documents.path_of(self._documents.in_play)
        game_id = session.record.tags.get(ID_TAG)
        is_fair = help_used.is_unaided(session.record) and not session.setup.has_odds
        is_new = path is not None and path.stem == game_id and game_id not in self.standing.last_rated
        return game_id if is_fair and is_new and session.end.game.plies >= _FEWEST_PLIES else None


def _with_ticks(wins: Iterable[tuple[int, Tick]], stored: object, **changes: object) -> object:
    standing = read_progress(stored, Standing)
    unaided = {*standing.beaten, *(level for level, tick in wins if tick == Tick.UNAIDED)}
    helped = {*standing.beaten_with_help, *(level for level, _ in wins)} - unaided
    return with_changes(stored, Standing, beaten=sorted(unaided), beaten_with_help=sorted(helped), **changes)


def _with_game(first_rating: int, game_id: str, level: int, points: float, stored: object) -> object:
    standing = read_progress(stored, Standing)
    if game_id in standing.last_rated:
        return stored
    rating = (standing if standing.games else replace(standing, rating=first_rating)).rating_after(level, points)
    last_rated = [*standing.last_rated, game_id][-_REMEMBERED:]
    return with_changes(stored, Standing, rating=rating, games=standing.games + 1, last_rated=last_rated)
