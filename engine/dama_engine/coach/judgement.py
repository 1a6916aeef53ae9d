"""What one move cost."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from dama_engine import tables
from dama_engine._core.searcher import StopFlag
from dama_engine._engine import Engine
from dama_engine._game import Game
from dama_engine._limits import Limit
from dama_engine._values import Move, Side
from dama_engine.coach.advice import NODES, Advice, advice_from
from dama_engine.coach.chances import Fault, accuracy, chance, fault_of
from dama_engine.coach.endings import is_known, known_score, perfect_move, wait_if_near
from dama_engine.coach.lines import LineFinder
from dama_engine.coach.story import Story

SECOND_LOOK = 3  # times the nodes, before any move is marked
_SUSPECT_DROP = 3.0
_PLAIN_DIFFERENCE = 3.0  # men: a king's worth


@dataclass(frozen=True, slots=True)
class Judgement:
    """Scores are the mover's, in men. A move with a fault always has its `punishment` and `better`."""

    game: Game  # before the move
    move: Move
    best_line: tuple[Move, ...]
    best_score: float
    line: tuple[Move, ...]  # the move, and best play after it
    score: float
    punishment: Story | None = None  # what the move brings the opponent; its line starts with the move itself
    better: Advice | None = None  # the best move, with its reason
    ending: tables.Verdict | None = None  # after the move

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

    @property
    def better_line(self) -> tuple[Move, ...]:
        """The best line, up to its point."""
        return self.better.line if self.better else self.best_line[:1]

    @property
    def replies(self) -> tuple[Move, ...]:
        """The play after the move, up to its point."""
        return (self.punishment.line[1:] if self.punishment else ()) or self.line[1:2]


def judge(engine: Engine, game: Game, move: Move, stop: StopFlag | None = None, nodes: int = NODES) -> Judgement:
    """Limited by nodes from a cleared engine, so on one thread a move is always judged alike.

    In an ending it first waits for the tables.
    """
    wait_if_near(game, move, stop)
    engine.clear()
    if game.outcome:  # a recorded game that plays on past a draw
        game = Game(game.position, game.rules)
    is_guessed = len(game.position.pieces()) == tables.SLICED and not is_known(game)
    for limit in Limit(nodes=nodes), Limit(nodes=SECOND_LOOK * nodes):
        judgement = _compare(engine, game, move, limit, stop)
        if is_guessed:
            judgement = _unless_doubtful(engine, judgement, limit, stop)
        if judgement.drop < _SUSPECT_DROP:
            break
    return explain(engine, judgement, stop, nodes) if judgement.fault else judgement


def explain(engine: Engine, judgement: Judgement, stop: StopFlag | None = None, nodes: int = NODES) -> Judgement:
    """The judgement with its `punishment` and `better`, which `judge` finds only for a fault."""
    if judgement.punishment:
        return judgement
    game, finder = judgement.game, LineFinder(engine, nodes // 2, stop)
    return replace(
        judgement,
        punishment=finder.follow(game, judgement.line, judgement.side.opponent, -judgement.score),
        better=advice_from(finder, game, judgement.best_line, judgement.best_score),
        ending=tables.verdict(game.after(judgement.move), stop),
    )


def accuracy_of(judgements: Iterable[Judgement], side: Side) -> float | None:
    return accuracy(each.drop for each in judgements if each.side == side and not each.is_forced)


def _compare(engine: Engine, game: Game, move: Move, limit: Limit, stop: StopFlag | None) -> Judgement:
    best_line, best_score = _best(engine, game, limit, stop)
    score = known_score(game, move, stop)
    if best_line[0].key == move.key or score == best_score:
        line = (move, *best_line[1:]) if best_line[0].key == move.key else (move,)
        return Judgement(game, move, line, best_score, line, best_score)
    if score is not None:
        return Judgement(game, move, best_line, best_score, (move,), score)
    reply = engine.search(game.after(move), limit, stop=stop)
    return Judgement(game, move, best_line, best_score, (move, *reply.line), -reply.score)


def _unless_doubtful(engine: Engine, judgement: Judgement, limit: Limit, stop: StopFlag | None) -> Judgement:
    """With five pieces a lead of a man or two is mostly a draw, so only a plain difference tells two moves apart."""
    best_score, rival = judgement.best_score, judgement.best_line[0]
    if judgement.fault and judgement.score < -_PLAIN_DIFFERENCE and known_score(judgement.game, rival, stop) is None:
        # The move had a search of its own, which may have found the loss that its rival has too.
        best_score = min(best_score, -engine.search(judgement.game.after(rival), limit, stop=stop).score)
    if best_score - judgement.score >= _PLAIN_DIFFERENCE and fault_of(chance(best_score) - chance(judgement.score)):
        return judgement
    return replace(judgement, best_line=judgement.line, best_score=judgement.score)


def _best(engine: Engine, game: Game, limit: Limit, stop: StopFlag | None) -> tuple[tuple[Move, ...], float]:
    """The best line and its score. What the tables know of a move stands in place of what the search thinks."""
    moves = [perfect] if (perfect := perfect_move(game, stop)) else game.position._moves()
    known = {move: score for move in moves if (score := known_score(game, move, stop)) is not None}
    choices: list[tuple[tuple[Move, ...], float]] = [((move,), score) for move, score in known.items()]
    if len(known) < len(moves):
        found = engine.search(game, limit, stop=stop)
        if found.move not in known:
            choices.append((found.line, found.score))
    return max(choices, key=lambda choice: choice[1])
