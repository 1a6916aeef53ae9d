"""What the tables say of a position, and of a game with its move count and its repetitions."""

from collections.abc import Sequence
from dataclasses import dataclass

from dama_engine._core.endgame import Endgames
from dama_engine._core.prover import Prover
from dama_engine._core.searcher import StopFlag
from dama_engine._game import RULES_CODES, Game
from dama_engine._position import Position
from dama_engine._values import Move, Side

_LONGEST_WIN = 250  # plies: three times the longest in the tables
MOST_NODES = 3_000_000  # some seconds
_DETOURS = (0, 2, 4, 8, 16)  # plies beyond the tables' distance. Few are quick to try, and nearly always enough


@dataclass(frozen=True, slots=True)
class Verdict:
    """How a game ends with best play. `plies` is how far off a win is, and 0 for a draw."""

    winner: Side | None
    plies: int


DRAW = Verdict(None, 0)


def probe_text(tables: Endgames, position: Position) -> str:
    """`draw`, `win N`, `loss N` or `unknown`, for the side to move, the move limit and repetitions aside."""
    value = tables.value(*position._board)
    return "unknown" if value is None else f"{'loss' if value % 2 else 'win'} {value - 1}" if value else "draw"


class Ending:
    """A game within the tables that is not over. Raises InterruptedError once stopped, or after so many nodes."""

    def __init__(self, game: Game, tables: Endgames, stop: StopFlag, nodes: int = MOST_NODES) -> None:
        self._position, self._tables = game.position, tables
        past = [position._board for position in game._repeatable()]
        self._prover = Prover(past, game._idle, RULES_CODES[game.rules], tables, stop, min(nodes, MOST_NODES))

    def verdict(self, line: Sequence[Move] = ()) -> Verdict:
        """After line, whose plies are not counted."""
        position = self._after(line)
        if not (value := self._tables.value(*position._board)):
            return DRAW
        too_few = value - 3  # one side's wins are all odd or all even
        for enough in (*(value - 1 + detour for detour in _DETOURS), _LONGEST_WIN + (value - 1) % 2):
            is_won = self._wins_within(line, enough)
            if is_won is not False:  # won, or None: drawn however long it goes on
                break
            too_few = enough
        if not is_won:
            return DRAW
        while too_few + 2 < enough:  # bisect, leaning to short proofs, which are the quick ones
            plies = too_few + 2 * min((enough - too_few) // 4, 4)
            too_few, enough = (too_few, plies) if self._wins_within(line, plies) else (plies, enough)
        return Verdict(position.turn.opponent if value % 2 else position.turn, enough)

    def best_move(self, favourite: Move) -> Move:
        """A quickest win, a longest defence or a move that holds the draw: favourite, if it is one."""
        verdict = self.verdict()
        if verdict.winner is not None:
            return self._next_move((), verdict, favourite)
        moves = (favourite, *self._position._moves())
        return next(move for move in moves if self.verdict([move]).winner is None)

    def play_out(self, first: Move) -> tuple[Move, ...]:
        """Best play to the end, after a move that leaves a win for either side."""
        line, verdict = [first], self.verdict([first])
        for plies in range(verdict.plies, 0, -1):
            line.append(self._next_move(line, Verdict(verdict.winner, plies)))
        return tuple(line)

    def _next_move(self, line: Sequence[Move], verdict: Verdict, *favourites: Move) -> Move:
        position = self._after(line)
        values = {move: self._tables.value(*position._after_legal(move)._board) or 0 for move in position._moves()}
        is_winner = position.turn == verdict.winner
        moves = [*favourites, *sorted(values, key=values.__getitem__, reverse=not is_winner)]
        if is_winner:
            return next(m for m in moves if values[m] % 2 and self._wins_within([*line, m], verdict.plies - 1))
        return next(move for move in moves if not self._wins_within([*line, move], verdict.plies - 3))

    def _after(self, line: Sequence[Move]) -> Position:
        position = self._position
        for move in line:
            position = position._after_legal(move)
        return position

    def _wins_within(self, line: Sequence[Move], plies: int) -> bool | None:
        steps = [(move.start, move.end, sum(1 << square for square in move.captured)) for move in line]
        return self._prover.wins_within(steps, plies)
