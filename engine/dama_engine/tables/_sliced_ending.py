"""Best play from the sliced tables, which know how much of the move limit each win needs.

The winner takes the quickest way that stays within the limit. Repetitions are searched for, a few plies ahead.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from dama_engine._core.endgame import Endgames
from dama_engine._core.searcher import StopFlag
from dama_engine._core.slices import SlicedEndgames
from dama_engine._game import Game, Rules
from dama_engine._position import Position
from dama_engine._values import Move, Side
from dama_engine.tables._verdict import DRAW, MOST_NODES, Ending, Verdict

_LOOK_AHEAD = 4  # plies within which a repetition must be ruled out
_LONGEST_LINE = 600  # plies
_NODES_A_LOOK_UP = 10  # of the prover's, which take about as long
_UNLIKELY = 1000  # a value past any in the tables


def ending_of(game: Game, tables: Endgames, stop: StopFlag, nodes: int = MOST_NODES) -> "Ending | SlicedEnding":
    """For a game within the tables that is not over."""
    if isinstance(tables, SlicedEndgames) and len(game.position.pieces()) > tables.pieces:
        return SlicedEnding(game, tables, stop, nodes)
    return Ending(game, tables, stop, nodes)


class SlicedEnding:
    """Like `Ending`. But where the quickest win would not fit the limit, a verdict's plies are those of one that does.

    `ranked_moves` and `best_move` always answer.
    """

    def __init__(self, game: Game, tables: SlicedEndgames, stop: StopFlag, nodes: int = MOST_NODES) -> None:
        self._game, self._tables, self._stop, self._nodes_left = game, tables, stop, min(nodes, MOST_NODES)
        self._values: dict[Position, int] = {}

    def verdict(self, line: Sequence[Move] = ()) -> Verdict:
        game = self._after(line)
        if (is_won := self._is_won(game)) is None:
            raise InterruptedError
        if not is_won:
            return DRAW
        plies = 0
        while not self._has_quickest_way(game):
            game = game.after(self._next_move(game))
            plies += 1
            if plies > _LONGEST_LINE or self._is_won(game) is False:
                raise InterruptedError
        return Verdict(self._favoured(game), plies + self._value(game.position) - 1)

    def ranked_moves(self) -> list[list[Move]]:
        """The best first, with those that are as good as each other together."""
        ranks: dict[tuple[int, ...], list[Move]] = {}
        for move in self._game.position._moves():
            ranks.setdefault(self._rank(self._game, move), []).append(move)
        return [ranks[rank] for rank in sorted(ranks)]

    def best_move(self, favourite: Move) -> Move:
        best = self.ranked_moves()[0]
        return next((move for move in best if move.key == favourite.key), best[0])

    def play_out(self, first: Move) -> tuple[Move, ...]:
        """Best play after a move that leaves a win for either side: to the end, if the nodes last."""
        game = self._after([first])
        while not game.outcome and not self._is_spent() and game.plies < self._game.plies + _LONGEST_LINE:
            game = game.after(
                next(self._quickest_moves(game)) if self._has_quickest_way(game) else self._next_move(game)
            )
        return game.moves[self._game.plies :]

    def _after(self, line: Sequence[Move]) -> Game:
        game = self._game
        for move in line:
            game = game.after(move)
        return game

    def _next_move(self, game: Game) -> Move:
        if self._is_spent():
            raise InterruptedError
        return min(game.position._moves(), key=lambda move: self._rank(game, move))

    def _rank(self, game: Game, move: Move) -> tuple[int, ...]:
        """Lower is better for the mover: a win, one that is not proven, one that comes too late, a draw, and so on."""
        after = game.after(move)
        value = self._value(after.position)
        if not value:
            return (3,)
        is_won = self._is_won(after)
        if value % 2 == 0:
            return (3,) if is_won is False else (4 if is_won is None else 5, -value)
        # A way round that costs nothing of the count could go on for ever, so it leads to new positions first.
        is_quickest = value < self._value(game.position)
        visits = 0 if is_quickest or self._has_quickest_way(after) else list(after._repeatable()).count(after.position)
        return (0 if is_won else 1 if is_won is None else 2, visits, value)

    def _quickest_moves(self, game: Game) -> Iterator[Move]:
        position, value = game.position, self._value(game.position)
        return (move for move in position._moves() if self._value(position._after_legal(move)) == value - 1)

    def _is_won(self, game: Game, plies: int = _LOOK_AHEAD) -> bool | None:
        """For the side that the tables favour. None where a repetition is not ruled out."""
        value = self._value(game.position)
        if not value or (game.outcome and game.outcome.winner is None):
            return False
        if self._has_quickest_way(game):
            return True
        needed = self._tables.count_needed(*game.position._board)
        self._nodes_left -= _NODES_A_LOOK_UP
        if needed is None or game._idle + needed > self._tables.move_limit:
            return False
        if not self._could_repeat(game):
            return True
        if not plies or self._is_spent():
            return None
        later = sorted(map(game.after, game.position._moves()), key=lambda each: self._value(each.position))
        is_winner, is_open = value % 2 == 0, False
        for each in (each for each in later if self._value(each.position) % 2) if is_winner else reversed(later):
            is_won = self._is_won(each, plies - 1)
            if is_won is is_winner:
                return is_won
            is_open |= is_won is None
        return None if is_open else not is_winner

    def _has_quickest_way(self, game: Game) -> bool:
        """Whether no draw rule can reach the quickest win."""
        plies = self._value(game.position) - 1
        return plies >= 0 and game._idle + plies <= self._tables.move_limit and not self._could_repeat(game)

    def _could_repeat(self, game: Game) -> bool:
        """Whether a position nearer the end has stood twice."""
        if game.rules != Rules.TUDAF:
            return False
        twice = (position for position, times in Counter(game._repeatable()).items() if times > 1)
        return any((self._value(position) or _UNLIKELY) < self._value(game.position) for position in twice)

    def _favoured(self, game: Game) -> Side:
        turn = game.position.turn
        return turn.opponent if self._value(game.position) % 2 else turn

    def _value(self, position: Position) -> int:
        if position not in self._values:
            self._values[position] = self._tables.value(*position._board) or 0
            self._nodes_left -= _NODES_A_LOOK_UP
        return self._values[position]

    def _is_spent(self) -> bool:
        return self._nodes_left < 0 or self._stop.is_set()
