"""A game: a position with the history that the draw rules need."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice
from typing import Any, Self

from dama_engine._core import rules as core
from dama_engine._notation import Board
from dama_engine._position import Position
from dama_engine._values import Move, Side


class Rules(StrEnum):
    """The rule sets differ only in when a game is drawn."""

    TUDAF = "tudaf"
    CASUAL = "casual"


RULES_CODES = {Rules.TUDAF: 0, Rules.CASUAL: 1}  # as the core numbers them


class Reason(StrEnum):
    """Why a game ended. The rules give the first five; the players and the clock, the rest."""

    NO_PIECES = "no-pieces"
    NO_MOVES = "no-moves"
    ONE_PIECE_EACH = "one-piece-each"
    REPETITION = "repetition"
    MOVE_LIMIT = "move-limit"
    RESIGNATION = "resignation"
    AGREEMENT = "agreement"
    TIME = "time"


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: Side | None
    reason: Reason

    @property
    def result(self) -> str:
        """`1-0`, `0-1` or `1/2-1/2`."""
        return "1/2-1/2" if self.winner is None else "1-0" if self.winner == Side.WHITE else "0-1"


def outcome_of(board: Board, rules: Rules, idle: int, seen: int) -> Outcome | None:
    """`idle` counts the moves towards the move limit, and `seen` how often the position has stood."""
    ending = core.ending(*board, RULES_CODES[rules], idle, seen)
    if ending is None:
        return None
    reason = Reason(ending)
    is_lost = reason in (Reason.NO_PIECES, Reason.NO_MOVES)
    return Outcome(Side(board[3]).opponent if is_lost else None, reason)


class Game:
    """The moves played from a start position. Immutable: `after` gives a new game, which shares this one's past."""

    __slots__ = ("_idle", "_move", "_plies", "_position", "_previous", "_rules", "_span")

    def __init__(self, start: Position | None = None, rules: Rules | str = Rules.TUDAF) -> None:
        if not isinstance(start, Position | None):
            raise TypeError("start must be a Position: see Position.from_fen")
        self._position = start or Position.start()
        self._rules = Rules(rules)
        self._previous: Self | None = None
        self._move: Move | None = None
        self._plies = 0
        self._idle = self._span = 0

    @property
    def position(self) -> Position:
        return self._position

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def previous(self) -> Self | None:
        """The game before the last move."""
        return self._previous

    @property
    def last_move(self) -> Move | None:
        return self._move

    @property
    def plies(self) -> int:
        return self._plies

    @property
    def start(self) -> Position:
        *_, first = self._backwards()
        return first._position

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(game._move for game in self._backwards() if game._move)[::-1]

    @property
    def outcome(self) -> Outcome | None:
        """What the rules say of this position: None while the game goes on."""
        seen = sum(position == self._position for position in self._repeatable())
        return outcome_of(self._position._board, self._rules, self._idle, seen)

    def after(self, move: Move | str) -> Self:
        """The game with one more move. A draw does not bar it, since recorded games sometimes go on."""
        if isinstance(move, str):
            move = self._position.parse_move(move)
        return self._extended(move, self._position.after(move))

    def _extended(self, move: Move, position: Position) -> Self:
        game = object.__new__(type(self))
        game._position, game._rules, game._previous, game._move = position, self._rules, self, move
        game._plies = self._plies + 1
        kings = self._position._board[2]
        game._idle, game._span = core.counts_after(
            kings, move.route[0], move.route[-1], move.captured, self._idle, self._span, RULES_CODES[self._rules]
        )
        return game

    def _backwards(self) -> Iterator[Self]:
        game: Self | None = self
        while game:
            yield game
            game = game._previous

    def _repeatable(self) -> Iterator[Position]:
        """This position and those before it, newest first, back to the last capture or man's advance."""
        return (game._position for game in islice(self._backwards(), self._span + 1))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash((self._position, self._plies))

    def __reduce__(self) -> tuple[Any, ...]:
        # Flat, because pickle and deepcopy would recurse once for each ply.
        return replayed, self._identity()

    def _identity(self) -> tuple[Position, Rules, tuple[Move, ...]]:
        return self.start, self._rules, self.moves

    def __repr__(self) -> str:
        return f"<Game {self._rules} after {self._plies} plies at {self._position.fen}>"


def replayed(start: Position, rules: Rules, moves: tuple[Move, ...]) -> Game:
    game = Game(start, rules)
    for move in moves:
        game = game.after(move)
    return game
