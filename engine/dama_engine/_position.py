"""A position as an immutable value. Every question about the rules goes to the core."""

import struct
from collections.abc import Mapping
from typing import Self

from dama_engine._core import rules as core
from dama_engine._errors import IllegalMoveError, PositionError
from dama_engine._fen import board_fen, parse_fen
from dama_engine._notation import Board, find_move
from dama_engine._values import Move, Piece, Side, checked_square, square_name, squares_of

MAX_PIECES = 16
MAX_PERFT_DEPTH = 64
_ALL = (1 << 64) - 1
_SIDES = (Side.WHITE, Side.BLACK)
_STEPS = {s * 64 + e: Move((s, e)) for s in range(64) for e in range(64) if s // 8 == e // 8 or s % 8 == e % 8}


class Position:
    """Where the pieces stand and whose turn it is. Raises PositionError for what no game can hold."""

    __slots__ = ("_board",)

    _board: Board

    def __init__(self, pieces: Mapping[int, Piece], turn: Side = Side.WHITE) -> None:
        sides, kings = [0, 0], 0
        for given, (side, is_king) in pieces.items():
            square = checked_square(given)
            if not is_king and square // 8 == (7 if side == Side.WHITE else 0):
                raise PositionError(
                    "the man on {square} stands on the far row, where he would be a king", square=square_name(square)
                )
            sides[Side(side)] |= 1 << square
            kings |= bool(is_king) << square
        white, black = (bits.bit_count() for bits in sides)
        if white > MAX_PIECES:
            raise PositionError("White has {count} pieces, and a side has 16 at most", count=white)
        if black > MAX_PIECES:
            raise PositionError("Black has {count} pieces, and a side has 16 at most", count=black)
        self._board = (sides[0], sides[1], kings, int(Side(turn)))

    @classmethod
    def start(cls) -> Self:
        return cls._of((0xFFFF << 8, 0xFFFF << 40, 0, 0))

    @classmethod
    def from_fen(cls, fen: str) -> Self:
        """Read PDN's FEN, such as `W:Wa2,b2,Kc4:Bd6,Ke8`."""
        return cls(*parse_fen(fen))

    @classmethod
    def _of(cls, board: Board) -> Self:
        position = object.__new__(cls)
        position._board = board
        return position

    @property
    def fen(self) -> str:
        return board_fen(self._board)

    @property
    def turn(self) -> Side:
        return _SIDES[self._board[3]]

    def piece_at(self, square: int) -> Piece | None:
        square = checked_square(square)
        white, black, kings, _ = self._board
        if not (white | black) >> square & 1:
            return None
        return Piece(_SIDES[black >> square & 1], bool(kings >> square & 1))

    def pieces(self) -> dict[int, Piece]:
        """Every piece by its square, from a1 up."""
        white, black, kings, _ = self._board
        return {s: Piece(_SIDES[black >> s & 1], bool(kings >> s & 1)) for s in squares_of(white | black)}

    def count(self, side: Side) -> int:
        return self._board[side].bit_count()

    def legal_moves(self, start: int | None = None) -> list[Move]:
        """Every legal route, or those of the piece on start. Several routes may be one move: see `Move.key`."""
        return self._moves(start, merges=False)

    def _moves(self, start: int | None = None, *, merges: bool = True) -> list[Move]:
        """Merged, one route for each move: a king's few dozen moves can have a hundred thousand routes."""
        starts = _ALL if start is None else 1 << checked_square(start)
        if routes := core.capture_routes(*self._board, merges):
            return [Move(*route) for route in routes if starts >> route[0][0] & 1]
        return [_STEPS[code] for code in core.step_codes(*self._board, starts)]

    def parse_move(self, text: str) -> Move:
        """The legal move that text names. Raises a MoveError that says why there is none."""
        return find_move(self._board, text)

    def after(self, move: Move) -> Self:
        if not move.route or not all(0 <= square < 64 for square in move.route):
            raise IllegalMoveError("the move leaves the board")
        if move not in self._moves(move.start) and move not in self.legal_moves(move.start):
            raise IllegalMoveError("{move} is not a legal move", move=str(move))
        return self._after_legal(move)

    def _after_legal(self, move: Move) -> Self:
        route, captured = move
        return self._of(core.board_after(*self._board, route[0], route[-1], captured))

    def perft(self, depth: int) -> int:
        """How many lines of depth plies start here, draws aside."""
        if not 0 <= depth <= MAX_PERFT_DEPTH:
            raise ValueError(f"the depth must be from 0 to {MAX_PERFT_DEPTH}")
        return core.perft(*self._board, depth)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._board == other._board

    def __bytes__(self) -> bytes:
        """Different for every position, and the same on every machine."""
        return struct.pack("<QQQB", *self._board)

    def __hash__(self) -> int:
        return hash(self._board)

    def __repr__(self) -> str:
        return f"Position.from_fen({self.fen!r})"
