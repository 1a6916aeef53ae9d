"""Checking a problem (açmaz): whether the side to move wins, and in one way only. docs/problems.md gives the method."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from itertools import accumulate, islice
from typing import NamedTuple

from dama_engine._core.searcher import StopFlag
from dama_engine._engine import Engine
from dama_engine._game import Game, Rules, replayed
from dama_engine._limits import Limit
from dama_engine._position import Position
from dama_engine._values import Move
from dama_engine.coach.goals import BARS, HOLDING, MOST_PLIES, NODES, REPLY_SHARE, SLACK, Line, can_capture, is_end
from dama_engine.coach.problem_search import Finding, ProblemSearch
from dama_engine.coach.puzzles import Goal
from dama_engine.coach.story import material_lead
from dama_engine.tables import LARGE

DEFAULT_SECONDS = 5.0

_WIN = BARS[Goal.WIN]
_GROWTH = 4  # of the nodes, from one round to the next
_ENOUGH_TIME = 0.25  # the share after which a clear answer that two rounds give is not tested again
_LONGEST = 199  # plies of a line
_MOST_RETRIES = 6  # of other defences, in one round
_AS_GOOD = 0.5  # men by which such a defence may be worse than the best
_REFUTATION_PLIES = 10
_NEARLY_LEVEL = 1  # men


class Solutions(StrEnum):
    UNIQUE = "unique"
    SEVERAL = "several"
    NONE = "none"
    UNDECIDED = "undecided"  # the time ended before every move was tested


@dataclass(frozen=True, slots=True)
class Way:
    """Play that leaves the solution after `ply` of its plies, with another move of the solver's."""

    ply: int
    line: Line
    is_proven: bool = False
    is_slower: bool = False  # both it and the solution are proven, and it takes longer
    rejoins: bool = False  # it comes to a later position of the solution, as another order of moves does
    is_other_landing: bool = False  # the same piece takes the same pieces, and ends on another square

    @property
    def move(self) -> Move:
        return self.line[0]


@dataclass(frozen=True, slots=True)
class ProblemCheck:
    verdict: Solutions
    line: Line = ()  # both sides' moves, of which each of the solver's was tested
    is_proven: bool = False  # the win is forced to the end; else it is a decisive lead
    others: tuple[Way, ...] = ()  # the other ways to win
    near_misses: tuple[Way, ...] = ()  # they keep the better game, but no decisive lead
    flaw: Way | None = None  # the author's first move that does not win, with the defence to it
    is_exhaustive: bool = False  # no longer check could say otherwise


class _Step(NamedTuple):
    """One of the solver's turns."""

    game: Game
    win: Finding
    rival: Finding | None  # the best other move, if it wins too
    near_miss: Finding | None
    more_rivals: Iterator[Finding]


def check_problem(
    engine: Engine,
    position: Position,
    rules: Rules = Rules.TUDAF,
    line: Sequence[Move] = (),
    *,
    goal: Goal = Goal.WIN,
    seconds: float | None = None,
    nodes: int | None = None,
    stop: StopFlag | None = None,
) -> ProblemCheck:
    """Test each of the solver's moves: along the author's `line` as far as it wins, and then along the engine's.

    It takes `seconds` at most. With `nodes` alone, the most for one search, it repeats exactly after `Engine.clear`.
    For `Goal.SAVE`, a move that holds the game takes the place of one that wins.
    Once stopped, it gives what it had found. Raises MoveError if line is not legal.
    """
    Limit(seconds=seconds, nodes=nodes)  # refuses what is no limit
    start = Game(position, rules)
    replayed(position, rules, tuple(line))
    if start.outcome or not position.count(position.turn.opponent):
        return ProblemCheck(Solutions.NONE, is_exhaustive=True)
    if seconds is None:
        seconds = DEFAULT_SECONDS if nodes is None else math.inf
    search, most = ProblemSearch(engine, seconds, stop or StopFlag()), nodes or math.inf
    check, is_established = ProblemCheck(Solutions.UNDECIDED), False
    while True:
        before, walk = check, _Walk(search, start, tuple(line), goal, is_established=is_established)
        try:
            check = walk.run()
        except (TimeoutError, InterruptedError):
            return walk.cut_short(before)
        is_established = bool(check.line) and search.nodes >= NODES
        is_clear = is_established and check.verdict is before.verdict and not (check.near_misses or check.flaw)
        is_enough = is_clear and search.left_until(_ENOUGH_TIME) <= 0
        search.has_win = bool(check.line)
        if search.nodes == search.first_nodes and not search.is_final and len(position.pieces()) <= LARGE:
            search.await_tables(rules)  # only now, so that there is an answer if they take too long
        if is_enough or search.is_final or search.nodes >= most or not search.can_deepen:
            return check
        search.begin_round(int(min(_GROWTH * search.nodes, most)), has_win=bool(check.line))


class _Walk:
    """One round, from the start to the end of the solution."""

    def __init__(self, search: ProblemSearch, start: Game, authors: Line, goal: Goal, *, is_established: bool) -> None:
        self._search, self._start, self._authors, self._goal = search, start, authors, goal
        self._is_established = is_established  # an earlier round found the lead, with the miner's nodes or more
        self._steps: list[_Step] = []
        self._flaw: Way | None = None
        self._retries = _MOST_RETRIES

    def run(self) -> ProblemCheck:
        if not self._extend(self._start):
            if self._search.is_shallow:
                return ProblemCheck(Solutions.UNDECIDED)
            return ProblemCheck(Solutions.NONE, flaw=self._flaw, is_exhaustive=self._search.is_final)
        rivals = [(step, step.rival) for step in self._steps if step.rival]
        is_whole = False
        with suppress(TimeoutError):  # the verdict stands, though the list is short
            for step in self._steps:
                for rival in step.more_rivals:
                    rivals.append((step, rival))  # each is kept if the next is not reached
            is_whole = True
        return self._result(rivals, is_exhaustive=is_whole and self._search.is_final)

    def cut_short(self, before: ProblemCheck) -> ProblemCheck:
        """A part of a line can show a second win, but never that there is none."""
        rivals = [(step, step.rival) for step in self._steps if step.rival]
        if before.verdict is Solutions.SEVERAL:
            return before
        if rivals:
            return self._result(rivals, is_exhaustive=False)
        is_outdated = self._steps and self._steps[0].win.line[:1] != before.line[:1]
        return ProblemCheck(Solutions.UNDECIDED) if is_outdated else before

    def _extend(self, game: Game) -> bool:
        """Add the steps from here to the end. False if there turns out to be no win."""
        steps = self._steps
        if game.outcome:
            return self._goal is Goal.SAVE and game.outcome.winner is None
        if not (step := self._step(game)):
            return False
        steps.append(step)
        self._search.has_win = True
        played, kept, first = game.after(step.win.line[0]), len(steps), list[_Step]()
        if self._is_last(played):
            return True
        for reply in self._defences(played):
            del steps[kept:]
            if not self._extend(played.after(reply)):
                if len(steps) == kept and self._authors_move(game):  # its search had not seen so far
                    self._flaw = Way(game.plies, (step.win.line[0], reply))
                return False
            if not any(each.rival for each in steps[kept:]):
                return True
            first = first or steps[kept:]
            if not self._retries or any(each.rival for each in steps[:kept]):
                break
            self._retries -= 1
        steps[kept:] = [] if not step.win.is_proven and self._has_paid_off(played) else first
        return True

    def _step(self, game: Game) -> _Step | None:
        search, moves = self._search, game.position._moves()
        # A lead that is once shown is not lost by the little that one search differs from the next.
        bar = _WIN.least - (SLACK if game.plies or self._is_established else 0.0)
        is_save, win = self._goal is Goal.SAVE, None
        bar = HOLDING if is_save else bar
        if authors := self._authors_move(game):
            found = search.best(game, [authors])
            found = found._replace(line=(authors, *found.line[1:]))  # by the author's route
            if found.score >= bar:
                win = found
            else:
                self._flaw = Way(game.plies, found.line[:_REFUTATION_PLIES])
        if not (win := win or next(self._wins(game, moves, bar), None)):
            return None
        rest = [move for move in moves if move.key != win.line[0].key]
        rivals_bar = bar if is_save else max(_WIN.least - SLACK, min(_WIN.least, win.score - SLACK))
        rivals = self._wins(game, rest, rivals_bar)
        rival = next(rivals, None)
        second = search.best(game, rest) if rest and not (rival or is_save) else None
        is_near = second and not (_WIN.admit_other(second.score) or _WIN.admit_best(second.score))
        return _Step(game, win, rival, second if is_near else None, rivals)

    def _wins(self, game: Game, moves: Sequence[Move], bar: float) -> Iterator[Finding]:
        for found in self._search.ranked(game, moves):
            if found.score < bar:
                return
            if win := found if self._goal is Goal.SAVE else self._search.without_return(game, found, bar):
                yield win

    def _defences(self, game: Game) -> Iterator[Move]:
        """The best, then those as good. The main line is the one that asks the most of the solver."""
        moves = game.position._moves()
        if authors := self._authors_move(game):
            yield authors
        elif len(moves) == 1:
            yield moves[0]
        else:
            ranked = self._search.ranked(game, moves, REPLY_SHARE)
            yield (best := next(ranked)).line[0]
            for found in ranked:
                if found.score < best.score - (0 if best.nodes == math.inf else _AS_GOOD):
                    return
                yield found.line[0]

    def _authors_move(self, game: Game) -> Move | None:
        is_on_line = game.plies < len(self._authors) and game.moves == self._authors[: game.plies]
        return self._authors[game.plies] if is_on_line else None

    def _is_last(self, game: Game) -> bool:
        """Whether the solver's move that led here ends the solution."""
        if game.outcome or game.plies >= _LONGEST:
            return True
        if self._authors_move(game) and game.plies + 1 < len(self._authors):
            return False
        # With a lead and many ways to use it, the gain may be far off, and the verdict is known.
        is_aimless = not self._steps[-1].win.is_proven and any(step.rival for step in self._steps)
        return self._shows_goal(game) or (is_aimless and game.plies >= MOST_PLIES)

    def _has_paid_off(self, game: Game) -> bool:
        """Whether a sacrifice has just made up a deficit. If several moves win after that, they are mere technique."""
        start, reached, solver = self._start.position, game.position, self._start.position.turn
        if self._authors_move(game) or not (game.last_move and game.last_move.captured) or can_capture(reached):
            return False
        lead = material_lead(reached, solver)
        has_given = reached.count(solver) < start.count(solver)
        return has_given and lead > material_lead(start, solver) and lead >= -_NEARLY_LEVEL

    def _shows_goal(self, game: Game) -> bool:
        assert game.last_move
        return is_end(self._start.position, game.last_move, game.position, self._goal)

    def _result(self, rivals: list[tuple[_Step, Finding]], *, is_exhaustive: bool) -> ProblemCheck:
        last = self._steps[-1]
        line = (*last.game.moves, last.win.line[0])
        positions = list(accumulate(line, Position._after_legal, initial=self._start.position))

        def way(step: _Step, found: Finding) -> Way:
            ply, move, own = step.game.plies, found.line[0], step.win.line[0]
            games = list(islice(accumulate(found.line, Game.after, initial=step.game), 1, None))
            end = next((each for each in games[::2] if self._shows_goal(each)), games[::2][-1])
            return Way(
                ply,
                end.moves[ply:],
                found.is_proven,
                is_slower=found.is_proven and found.score < step.win.score,
                rejoins=any(each.position in positions[ply + 1 :] for each in games[: end.plies - ply]),
                is_other_landing=bool(move.captured) and move.key[::2] == own.key[::2],
            )

        return ProblemCheck(
            Solutions.SEVERAL if rivals else Solutions.UNIQUE,
            line,
            all(step.win.is_proven for step in self._steps),
            tuple(sorted((way(*each) for each in rivals), key=lambda other: other.ply)),
            tuple(way(step, step.near_miss) for step in self._steps if step.near_miss),
            self._flaw if self._flaw and self._flaw.ply < len(line) else None,
            is_exhaustive,
        )
