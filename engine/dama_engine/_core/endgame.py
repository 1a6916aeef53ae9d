"""Where a position lies in the endgame tables.

A piece is one of 120 codes: a man on one of 56 squares, or a king on one of 64. An army's rank numbers its set of
codes. One table holds every position of two army sizes. The smaller army (the waiting one, if they are equal) leads:
of it and its mirror image only one is numbered, which halves the table.
"""

from typing import Self

import cython
from cython.cimports.dama_engine._core.bits import Bits, bit, count, first, mirror
from cython.cimports.dama_engine._core.board import Board, make_board
from cython.cimports.libc.stdint import int16_t, int64_t

if not cython.compiled:
    from cython.cimports.dama_engine._core.endgame import MOST_PIECES, UNKNOWN, Army, Tables, army_of

_CHOOSE = cython.declare(int64_t[605])  # [k * 121 + n]
_LEADER_NUMBERS = cython.declare(int16_t[14280])  # [(size - 1) * 7140 + rank]
_LEADER_RANKS = cython.declare(int16_t[14280])  # the reverse
_LEADERS = cython.declare(int64_t[3])


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _rank(men: Bits, kings: Bits) -> cython.longlong:
    rank: cython.longlong = 0
    row: cython.int = 0
    while men:
        row += 121
        rank += _CHOOSE[row + first(men)]
        men &= men - 1
    while kings:
        row += 121
        rank += _CHOOSE[row + 56 + first(kings)]
        kings &= kings - 1
    return rank


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def armies_of(size: cython.int) -> cython.longlong:
    return _CHOOSE[size * 121 + 120]


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def leaders_of(size: cython.int) -> cython.longlong:
    return _LEADERS[size]


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def army_at(size: cython.int, rank: cython.longlong) -> Army:
    """Its men and kings may share a square: no position has that rank."""
    army = cython.declare(Army)
    army.men = army.kings = 0
    code: cython.int = 119
    while size:
        while _CHOOSE[size * 121 + code] > rank:
            code -= 1
        rank -= _CHOOSE[size * 121 + code]
        if code < 56:
            army.men |= bit(code)
        else:
            army.kings |= bit(code - 56)
        size -= 1
    return army


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def leader_at(size: cython.int, number: cython.longlong) -> Army:
    return army_at(size, _LEADER_RANKS[(size - 1) * 7140 + number])


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def rank_of(army: Army) -> cython.longlong:
    return _rank(army.men, army.kings)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def leader_number(size: cython.int, rank: cython.longlong) -> cython.int:
    """-1 where it is the army's mirror image that is numbered."""
    return _LEADER_NUMBERS[(size - 1) * 7140 + rank]


@cython.cfunc
def _number_leaders() -> cython.void:
    size: cython.int
    n: cython.int
    for size in range(5):
        for n in range(121):
            _CHOOSE[size * 121 + n] = (
                _CHOOSE[size * 121 + n - 1] + _CHOOSE[size * 121 + n - 122] if size and n else size == 0
            )
    for size in range(1, 3):
        for n in range(armies_of(size)):
            army: Army = army_at(size, n)
            if n <= _rank(mirror(army.men), mirror(army.kings)):
                _LEADER_NUMBERS[(size - 1) * 7140 + n] = _LEADERS[size]
                _LEADER_RANKS[(size - 1) * 7140 + _LEADERS[size]] = n
                _LEADERS[size] += 1
            else:
                _LEADER_NUMBERS[(size - 1) * 7140 + n] = -1


_number_leaders()


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def slot_of(board: cython.pointer[cython.const[Board]]) -> cython.longlong:
    """The board's place in its table: the same for its mirror image, and with the colours swapped."""
    leader_moves: cython.bint = count(board.side[board.turn]) < count(board.side[board.turn ^ 1])
    side: cython.int = board.turn ^ (not leader_moves)
    size: cython.int = count(board.side[side])
    leader: Army = army_of(board, side)
    other: Army = army_of(board, side ^ 1)
    plain: cython.longlong = _rank(leader.men, leader.kings)
    mirrored: cython.longlong = _rank(mirror(leader.men), mirror(leader.kings))
    rank: cython.longlong
    if plain < mirrored:
        rank = _rank(other.men, other.kings)
    else:
        rank = _rank(mirror(other.men), mirror(other.kings))
        if plain == mirrored:
            rank = min(rank, _rank(other.men, other.kings))
    row: cython.longlong = leader_moves * _LEADERS[size] + _LEADER_NUMBERS[(size - 1) * 7140 + min(plain, mirrored)]
    return row * armies_of(count(board.side[side ^ 1])) + rank


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def probe(tables: cython.pointer[cython.const[Tables]], board: cython.pointer[cython.const[Board]]) -> cython.int:
    own: cython.int = count(board.side[board.turn])
    foes: cython.int = count(board.side[board.turn ^ 1])
    if not own:
        return 1
    if not foes or own + foes > tables.pieces:
        return UNKNOWN
    return tables.values[max(own, foes) * 3 + min(own, foes)][slot_of(board)]


def table_rows(larger: cython.int, smaller: cython.int) -> int:
    if not (0 < smaller <= larger and larger + smaller <= MOST_PIECES):
        raise ValueError("there is no such table")
    return (1 if larger == smaller else 2) * leaders_of(smaller)


def table_size(larger: cython.int, smaller: cython.int) -> int:
    return table_rows(larger, smaller) * armies_of(larger)


@cython.cclass
class Endgames:
    """Every table of up to `pieces` pieces, by (larger, smaller) army. It keeps their memory alive."""

    if not cython.compiled:
        tables: Tables

    def __init__(self, pieces: cython.int, tables: dict[tuple[int, int], memoryview]) -> None:
        self.tables.pieces = pieces
        self.buffers = dict(tables)
        values: cython.const[cython.uchar][::1]  # type: ignore[valid-type]
        for smaller in range(1, pieces // 2 + 1):
            for larger in range(smaller, pieces - smaller + 1):
                values = tables[larger, smaller]
                if len(values) != table_size(larger, smaller):
                    raise ValueError("a table has the wrong size")
                self.tables.values[larger * 3 + smaller] = cython.address(values[0])

    @property
    def pieces(self) -> int:
        return self.tables.pieces

    def up_to(self, pieces: cython.int) -> Self:
        return type(self)(min(pieces, self.tables.pieces), self.buffers)

    def value(self, white: Bits, black: Bits, kings: Bits, turn: cython.int) -> int | None:
        """A table's byte, or None beyond the tables."""
        board: Board = make_board(white, black, kings, turn)
        value: cython.int = probe(cython.address(self.tables), cython.address(board))
        return None if value == UNKNOWN else value
