"""Solves one endgame table backwards from its ends.

The first pass settles the positions that are over or must capture, and counts the steps of the others. Each later
pass takes the positions at one distance from the end, and goes a step back from them: a step to a lost position wins,
and a position is lost when the last of its steps has turned out to lose.
"""

import cython
from cython.cimports.dama_engine._core.bits import EAST, SOUTH, WEST, Bits, bit, far_row, first, flip, mirror, shift
from cython.cimports.dama_engine._core.board import Board, Ply, make_board, play
from cython.cimports.dama_engine._core.draws import is_bare
from cython.cimports.dama_engine._core.endgame import (
    UNKNOWN,
    Army,
    Endgames,
    armies_of,
    army_at,
    leader_at,
    leader_number,
    leaders_of,
    mirrored,
    probe,
    rank_of,
)
from cython.cimports.dama_engine._core.movegen import MAX_STEPS, can_capture, captures, count_steps, king_reach
from cython.cimports.libc.stdlib import free, malloc
from cython.cimports.libc.string import memchr

from dama_engine._core.endgame import table_size

_OPEN = cython.declare(cython.int, 128)  # an unsettled position holds this plus the steps not yet known to lose
_SLICE = cython.declare(cython.int, 200_000)  # positions in one call of `advance`


@cython.final
@cython.cclass
class Solver:
    """Call `advance` until it returns False. `table`, `rows_done` and `furthest` are its whole state."""

    smaller_tables: Endgames
    rules: cython.int
    larger: cython.int
    smaller: cython.int
    width: cython.longlong
    leaders: cython.int
    armies: cython.pointer[Army]
    joined: cython.p_int  # [120 * the rank of a larger army less a piece + that piece's code]: the army's rank
    values: cython.p_uchar
    table = cython.declare(bytearray, visibility="readonly")
    rows = cython.declare(cython.int, visibility="readonly")
    rows_done = cython.declare(cython.int, visibility="public")  # over all passes
    furthest = cython.declare(cython.int, visibility="public")  # no settled position is further from the end

    def __init__(self, larger: cython.int, smaller: cython.int, rules: cython.int, smaller_tables: Endgames) -> None:
        if smaller_tables.tables.pieces < larger + smaller - 1:
            raise ValueError("the smaller tables come first")
        self.table = bytearray(table_size(larger, smaller))
        self.values = self.table
        self.smaller_tables, self.rules, self.larger, self.smaller = smaller_tables, rules, larger, smaller
        self.width, self.leaders = armies_of(larger), leaders_of(smaller)
        self.rows = len(self.table) // self.width
        self.armies = cython.cast(cython.pointer[Army], malloc(self.width * cython.sizeof(Army)))
        self.joined = cython.cast(cython.p_int, malloc(armies_of(larger - 1) * 120 * cython.sizeof(cython.int)))
        if not self.armies or not self.joined:
            raise MemoryError
        rank: cython.longlong
        code: cython.int
        with cython.nogil:
            for rank in range(self.width):
                self.armies[rank] = army_at(larger, rank)
            for rank in range(armies_of(larger - 1)):
                rest: Army = army_at(larger - 1, rank)
                for code in range(120):
                    self.joined[rank * 120 + code] = rank_of(_with_piece(rest, code))

    def __dealloc__(self) -> None:
        free(self.armies)
        free(self.joined)

    def advance(self) -> bool:
        """Do a few hundredths of a second of work. False once the table is finished."""
        if self.furthest + 2 >= _OPEN:
            raise OverflowError("the distance does not fit a byte")
        work: cython.longlong = 0
        with cython.nogil:
            while work < _SLICE and self.rows_done < (self.furthest + 3) * self.rows:
                row: cython.int = self.rows_done % self.rows
                distance: cython.int = self.rows_done // self.rows - 1
                if distance < 0:
                    self._begin(row)
                    work += self.width
                elif distance <= self.furthest:
                    work += self._spread(row, distance) + self.width // 64
                else:
                    self._finish(row)
                    work += self.width // 8
                self.rows_done += 1
        return work > 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _begin(self, row: cython.int) -> cython.void:
        leader: Army = leader_at(self.smaller, row % self.leaders)
        black: Bits = flip(leader.men | leader.kings)
        rank: cython.longlong
        if leader.men & leader.kings:
            return
        for rank in range(self.width):
            other: Army = self.armies[rank]
            white: Bits = other.men | other.kings
            if not (other.men & other.kings or white & black):
                board: Board = make_board(white, black, other.kings | flip(leader.kings), row >= self.leaders)
                value: cython.int = self._first_value(cython.address(board))
                self.values[row * self.width + rank] = value
                if value < _OPEN:
                    self.furthest = max(self.furthest, value - 1)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _first_value(self, board: cython.pointer[Board]) -> cython.int:
        if not can_capture(board, board.turn):
            choices: cython.int = count_steps(board)
            return 1 if not choices else 0 if is_bare(board, self.rules) else _OPEN + choices
        if is_bare(board, self.rules):
            return 0
        plies = cython.declare(Ply[MAX_STEPS])
        child = cython.declare(Board)
        quickest_win: cython.int = UNKNOWN
        slowest_loss: cython.int = 0
        can_draw: cython.bint = False
        i: cython.int
        for i in range(captures(board, plies, MAX_STEPS)):
            play(board, plies + i, cython.address(child))
            value: cython.int = probe(cython.address(self.smaller_tables.tables), cython.address(child))
            if value & 1:
                quickest_win = min(quickest_win, value + 1)
            elif value:
                slowest_loss = max(slowest_loss, value + 1)
            else:
                can_draw = True
        return quickest_win if quickest_win != UNKNOWN else 0 if can_draw else slowest_loss

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _spread(self, row: cython.int, distance: cython.int) -> cython.int:
        """Step back from the row's positions at distance, and return how many they are."""
        leader: Army = leader_at(self.smaller, row % self.leaders)
        # A row stands for its mirror image too, unless its leader is symmetric: then it holds both images itself.
        has_image: cython.bint = not _is_symmetric(leader)
        values: cython.p_uchar = self.values + row * self.width
        found: cython.int = 0
        at: cython.p_uchar = cython.cast(cython.p_uchar, memchr(values, distance + 1, self.width))
        while at:
            other: Army = self.armies[at - values]
            if row >= self.leaders:
                self._take_back_other(other, leader, row - self.leaders, distance)
            else:
                self._take_back_leader(leader, other, distance)
                if has_image:
                    self._take_back_leader(mirrored(leader), mirrored(other), distance)
            found += 1
            at = cython.cast(cython.p_uchar, memchr(at + 1, distance + 1, self.width - (at + 1 - values)))
        if found:
            self.furthest = max(self.furthest, distance + 1)
        return found

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _take_back_leader(self, leader: Army, other: Army, distance: cython.int) -> cython.void:
        rank: cython.longlong = rank_of(other)
        number: cython.int
        if self.larger == self.smaller:  # of equal armies the waiting one leads, so they change places
            number = leader_number(self.smaller, rank)
            if number >= 0:
                self._take_back_other(leader, other, number, distance)
            return
        # The leader is a lone piece, whose code is its rank.
        piece: Bits = leader.men | leader.kings
        empty: Bits = ~(piece | flip(other.men | other.kings))
        was_king: cython.int
        for was_king in range(2):
            starts: Bits = _starts(piece, leader.kings != 0, was_king, empty)
            while starts:
                number = leader_number(1, 56 * was_king + first(starts))
                if number >= 0:
                    _note_step(self.values + (self.leaders + number) * self.width + rank, distance)
                starts &= starts - 1

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _take_back_other(self, mover: Army, leader: Army, row: cython.int, distance: cython.int) -> cython.void:
        values: cython.p_uchar = self.values + row * self.width
        pieces: Bits = mover.men | mover.kings
        empty: Bits = ~(pieces | flip(leader.men | leader.kings))
        rest = cython.declare(Army)
        was_king: cython.int
        while pieces:
            piece: Bits = bit(first(pieces))
            rest.men, rest.kings = mover.men & ~piece, mover.kings & ~piece
            ranks: cython.p_int = self.joined + rank_of(rest) * 120
            for was_king in range(2):
                starts: Bits = _starts(piece, mover.kings & piece != 0, was_king, empty)
                while starts:
                    _note_step(values + ranks[56 * was_king + first(starts)], distance)
                    starts &= starts - 1
            pieces ^= piece

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _finish(self, row: cython.int) -> cython.void:
        """What is still unsettled is drawn. Of two mirror images in one row only the first is ever looked up."""
        values: cython.p_uchar = self.values + row * self.width
        width: cython.longlong = self.width
        rank: cython.longlong
        for rank in range(width):
            values[rank] = 0 if values[rank] >= _OPEN else values[rank]
        if _is_symmetric(leader_at(self.smaller, row % self.leaders)):
            for rank in range(width):
                if rank_of(mirrored(self.armies[rank])) < rank:
                    values[rank] = 0


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _starts(piece: Bits, is_king: cython.bint, was_king: cython.int, empty: Bits) -> Bits:
    """Where a piece that advances northwards can have stepped from."""
    if was_king:
        return king_reach(first(piece), ~empty) if is_king else 0
    if is_king:
        return shift(piece & far_row(0), SOUTH) & empty
    return (shift(piece, SOUTH) | shift(piece, EAST) | shift(piece, WEST)) & empty


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _note_step(slot: cython.p_uchar, distance: cython.int) -> cython.void:
    """The slot's position has a step to one at distance. If it is unsettled it has no capture, so the step is legal."""
    value: cython.int = slot[0]
    is_open: cython.int = value > _OPEN
    is_settled: cython.int = is_open & (~distance | (value == _OPEN + 1))
    slot[0] = value - is_open + (-is_settled & (distance + 3 - value))  # no branch: it could not be predicted


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _with_piece(army: Army, code: cython.int) -> Army:
    if code < 56:
        army.men |= bit(code)
    else:
        army.kings |= bit(code - 56)
    return army


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _is_symmetric(army: Army) -> cython.bint:
    return army.men == mirror(army.men) and army.kings == mirror(army.kings)
