"""Why a move is good: what its line brings, and the threat that it stops."""

from dataclasses import dataclass
from enum import Enum, auto

from dama_engine import tables
from dama_engine._core.searcher import StopFlag
from dama_engine._engine import Engine
from dama_engine._game import Game
from dama_engine._limits import Limit
from dama_engine._position import Position
from dama_engine._values import Move
from dama_engine.coach.chances import Fault, chance
from dama_engine.coach.endings import known_score, wait_if_near
from dama_engine.coach.lines import LineFinder
from dama_engine.coach.story import Story, story_of

NODES = 150_000
_THREAT_EFFORT = 5  # times the nodes of a search that only carries a line on


class Merit(Enum):
    """The first of these that holds for a move."""

    ONLY_MOVE = auto()
    WINS_ENDING = auto()  # by the tables
    DRAWS_ENDING = auto()
    GAINS = auto()  # its story is telling
    SAVES_PIECE = auto()  # the threat was to take it at once
    STOPS_THREAT = auto()
    RESISTS = auto()  # something is lost even so
    SACRIFICES = auto()  # for a position that is no worse
    EXCHANGES = auto()
    QUIET = auto()


@dataclass(frozen=True, slots=True)
class Advice:
    """A move with its reason."""

    game: Game  # before the move
    move: Move
    score: float  # the mover's, in men
    story: Story  # from the move on, as the mover sees it
    threat: Story | None = None  # what the opponent would do if it were their turn, and cannot after the move
    ending: tables.Verdict | None = None  # after the move

    @property
    def line(self) -> tuple[Move, ...]:
        return self.story.line or (self.move,)

    @property
    def merit(self) -> Merit:
        if len(self.game.position._moves()) == 1 and not self.story.is_telling:
            return Merit.ONLY_MOVE
        if self.ending and self.ending.winner == self.story.side.opponent:
            return Merit.RESISTS
        if self.ending and len(self.line) > 1:
            return Merit.WINS_ENDING if self.ending.winner else Merit.DRAWS_ENDING
        if self.story.is_telling:
            return Merit.GAINS
        if self.threat:
            return Merit.SAVES_PIECE if self.move.start in self.threat.line[0].captured else Merit.STOPS_THREAT
        if not self.story.line or self.story.gain < 0 or self.story.outcome or self.story.ending:
            return Merit.RESISTS if self.score < 0 else Merit.SACRIFICES
        return Merit.EXCHANGES if any(move.captured for move in self.line) else Merit.QUIET


def advise(engine: Engine, game: Game, move: Move, stop: StopFlag | None = None, nodes: int = NODES) -> Advice:
    """The reason for a good move. In an ending it first waits for the tables."""
    wait_if_near(game, move, stop)
    finder, line = LineFinder(engine, nodes // 2, stop), [move]
    if (score := known_score(game, move, stop)) is None:
        reply = engine.search(game.after(move), Limit(nodes=2 * nodes), stop=stop)
        line, score = [move, *reply.line], -reply.score
    return advice_from(finder, game, tuple(line), score)


def advice_from(finder: LineFinder, game: Game, line: tuple[Move, ...], score: float) -> Advice:
    story = finder.follow(game, line, game.position.turn, score)
    ending = tables.verdict(game.after(line[0]), finder.stop)
    is_safe = bool(story.line) and story.gain == 0 and not (story.outcome or story.ending)
    return Advice(game, line[0], score, story, _threat(finder, game, score) if is_safe else None, ending)


def passed(game: Game) -> Game:
    """The same position with the other side to move."""
    return Game(Position(game.position.pieces(), game.position.turn.opponent), game.rules)


def _threat(finder: LineFinder, game: Game, score: float) -> Story | None:
    """Only one that wins something, and is worth a mistake more than what the good move leaves the opponent."""
    theirs = passed(game)
    if theirs.outcome or game.position._moves()[0].captured:
        return None
    found = finder.engine.search(theirs, Limit(nodes=_THREAT_EFFORT * finder.nodes), stop=finder.stop)
    if chance(found.score) - chance(-score) < Fault.MISTAKE:
        return None
    story = story_of(theirs, found.line, theirs.position.turn)
    if not story.is_telling:
        story = finder.follow(theirs, found.line, story.side, found.score)
    end = story.outcome or story.ending
    return story if story.is_telling and (not end or end.winner) else None
