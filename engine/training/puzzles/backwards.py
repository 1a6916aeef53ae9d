"""Taking moves back: the positions from which one move leads to a given one."""

from collections.abc import Iterator

from dama_engine import Move, Position, Side

_MOST_PIECES = 16
_MANS_ROWS = range(1, 7)  # no man ever stands on his own back row, nor on the far one


def earlier_steps(position: Position) -> Iterator[tuple[Position, Move]]:
    """Each legal move that takes nothing and crowns nothing, with the position before it."""
    for end, ray in _rays(position):
        for start in ray if _is_king(position, end) else ray[:1]:
            yield from _if_legal(position, Move((start, end)))


def earlier_captures(position: Position) -> Iterator[tuple[Position, Move]]:
    """Each legal capture of a single man that crowns nothing, with the position before it."""
    if position.count(position.turn) == _MOST_PIECES:
        return
    for end, ray in _rays(position):
        squares = ray if _is_king(position, end) else ray[:2]
        for index, victim in enumerate(squares):
            if victim // 8 in _MANS_ROWS:
                for start in squares[index + 1 :]:
                    yield from _if_legal(position, Move((start, end), (victim,)))


def _rays(position: Position) -> Iterator[tuple[int, list[int]]]:
    """Each piece of the side that has just moved, with the empty squares to one side of it, nearest first."""
    pieces = position.pieces()
    for square, piece in pieces.items():
        if piece.side != position.turn:
            row = square - square % 8
            for stop, step in ((row - 1, -1), (row + 8, 1), (-1, -8), (64, 8)):
                ray = []
                for each in range(square + step, stop, step):
                    if each in pieces:
                        break
                    ray.append(each)
                yield square, ray


def _if_legal(position: Position, move: Move) -> Iterator[tuple[Position, Move]]:
    *armies, kings, turn = position._board
    path = 1 << move.start | 1 << move.end
    if _is_king(position, move.end):
        kings ^= path
    elif move.start // 8 not in _MANS_ROWS:
        return
    armies[1 - turn] ^= path
    armies[turn] |= sum(1 << square for square in move.captured)
    before = Position._of((armies[Side.WHITE], armies[Side.BLACK], kings, 1 - turn))
    if move in before._moves(move.start):
        yield before, move


def _is_king(position: Position, square: int) -> bool:
    return bool(position._board[2] >> square & 1)
