"""What one move cost."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from dama_engine._core.searcher import WIN_SCORE, StopFlag
from dama_engine._engine import Engine
from dama_engine._game import Game
from dama_engine._limits import Limit
from dama_engine._values import Move, Side
from dama_engine.coach.chances import Fault, accuracy, chance, fault_of
from dama_engine.coach.story import Story, story_of

NODES = 150_000
SECOND_LOOK = 3  # times the nodes, before any move is marked
_SUSPECT_DROP = 3.0


@dataclass(frozen=True)
class Judgement:
    """Scores are the mover's, in men."""

    game: Game  # before the move
    move: Move
    best_line: tuple[Move, ...]
    best_score: float
    line: tuple[Move, ...]  # the move, and best play after it
    score: float

    @property
    def side(self) -> Side:
        return self.game.position.turn

    @property
    def is_forced(self) -> bool:
        return len(self.game.position._moves()) == 1

    @property
    def drop(self) -> float:
        """The points of winning chance that the move gave away."""
        return max(0.0, chance(self.best_score) - chance(self.score))

    @property
    def fault(self) -> Fault | None:
        return fault_of(self.drop)

    @property
    def white_chance(self) -> float:
        """After the move."""
        return chance(self.score if self.side == Side.WHITE else -self.score)

    @cached_property
    def better(self) -> Story:
        """What the best move brings the mover."""
        return story_of(self.game, self.best_line, self.side)

    @cached_property
    def punishment(self) -> Story:
        """What the move brings the opponent. Its line starts with the move itself."""
        return story_of(self.game, self.line, self.side.opponent)

    @property
    def better_line(self) -> tuple[Move, ...]:
        """As much of the best line as is worth showing."""
        return self.better.line or self.best_line[:1]

    @property
    def replies(self) -> tuple[Move, ...]:
        """As much of the play after the move as is worth showing."""
        return self.punishment.line[1:] or self.line[1:2]


def judge(engine: Engine, game: Game, move: Move, stop: StopFlag | None = None, nodes: int = NODES) -> Judgement:
    """Limited by nodes from a cleared engine, so on one thread a move is always judged alike."""
    engine.clear()
    if game.outcome:  # a recorded game that plays on past a draw
        game = Game(game.position, game.rules)
    first = _compare(engine, game, move, Limit(nodes=nodes), stop)
    if first.drop < _SUSPECT_DROP:
        return first
    return _compare(engine, game, move, Limit(nodes=SECOND_LOOK * nodes), stop)


def accuracy_of(judgements: Iterable[Judgement], side: Side) -> float | None:
    return accuracy(each.drop for each in judgements if each.side == side and not each.is_forced)


def _compare(engine: Engine, game: Game, move: Move, limit: Limit, stop: StopFlag | None) -> Judgement:
    best = engine.search(game, limit, stop=stop)
    if best.move.key == move.key:
        line = (move, *best.line[1:])
        return Judgement(game, move, line, best.score, line, best.score)
    after = game.after(move)
    if outcome := after.outcome:
        line, score = (move,), 0.0 if outcome.winner is None else (WIN_SCORE - 1) / 100
    else:
        reply = engine.search(after, limit, stop=stop)
        line, score = (move, *reply.line), -reply.score
    return Judgement(game, move, best.line, best.score, line, score)
