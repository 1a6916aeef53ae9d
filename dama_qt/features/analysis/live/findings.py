"""What the engine finds in a position: plain values, and the searches that make them in the pool."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from dama_engine import Engine, Game, Limit, Position, SearchResult, Side, StopFlag, tables
from dama_engine.coach import Fault, Story, chance, story_of

LINES = 3
LIMIT = Limit(seconds=20, depth=30)
_FIRST_REPORT_S = 0.05  # the depths before this would only flicker
_THREAT_LIMIT = Limit(nodes=300_000, seconds=5)  # by nodes alone, a search would wait for the endgame tables


@dataclass(frozen=True, slots=True)
class Win:
    side: Side
    moves: int  # the winner's own


@dataclass(frozen=True, slots=True)
class Evaluation:
    game: Game
    lines: tuple[SearchResult, ...]  # best first
    verdict: tables.Verdict | None  # exact, within the endgame tables

    @property
    def depth(self) -> int:
        return self.lines[0].depth

    @property
    def win(self) -> Win | None:
        if not self.verdict:
            return self.proven_win(self.lines[0])
        return None if self.verdict.winner is None else Win(self.verdict.winner, (self.verdict.plies + 1) // 2)

    def white_score(self, line: SearchResult) -> float:
        return line.score if self.game.position.turn == Side.WHITE else -line.score

    def proven_win(self, line: SearchResult) -> Win | None:
        plies, turn = line.plies_to_end, self.game.position.turn
        return None if plies is None else Win(turn if line.score > 0 else turn.opponent, (plies + 1) // 2)


def evaluate(game: Game, engine: Engine, report: Callable[[Evaluation], None], stop: StopFlag) -> Evaluation:
    pieces = len(game.position.pieces())
    if pieces == tables.LARGE or (pieces == tables.SLICED and tables.five_built(game.rules) == 1):
        tables.wait(game.rules, stop=stop)
    verdict = tables.verdict(game, stop)

    def evaluation(result: SearchResult) -> Evaluation:
        return Evaluation(game, (result, *result.alternatives), verdict)

    def on_depth(result: SearchResult) -> None:
        if result.seconds >= _FIRST_REPORT_S:
            report(evaluation(result))

    return evaluation(engine.search(game, LIMIT, lines=LINES, stop=stop, on_depth=on_depth))


def with_turn_passed(game: Game) -> Game:
    return Game(Position(game.position.pieces(), game.position.turn.opponent), game.rules)


def find_threat(game: Game, engine: Engine, stop: StopFlag) -> Story | None:
    """The opponent's best line if it were their move, where it captures, gains, or would be a mistake to allow."""
    opponent = game.position.turn.opponent
    theirs = with_turn_passed(game)
    if theirs.outcome:
        return None
    best = engine.search(theirs, _THREAT_LIMIT, stop=stop)
    story = story_of(theirs, best.line, opponent)
    story = replace(story, line=story.line or best.line[:1])
    gains = story.outcome.winner == opponent if story.outcome else story.gain > 0
    if gains or best.move.captured:
        return story
    as_it_is = -engine.search(game, _THREAT_LIMIT, stop=stop).score
    return story if chance(best.score) - chance(as_it_is) >= Fault.MISTAKE else None
