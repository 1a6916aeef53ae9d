"""Solves one endgame table backwards from its ends."""

import cython
from cython.cimports.dama_engine._core.bits import EAST, WEST, Bits, bit, far_row, first, flip, shift
from cython.cimports.dama_engine._core.board import Board, Ply, make_board, play
from cython.cimports.dama_engine._core.draws import is_bare
from cython.cimports.dama_engine._core.endgame import (
    UNKNOWN,
    Army,
    Endgames,
    armies_of,
    army_at,
    leader_at,
    leaders_of,
    probe,
    slot_of,
)
from cython.cimports.dama_engine._core.movegen import MAX_STEPS, can_capture, captures, count_steps, king_reach, steps
from cython.cimports.libc.stdlib import free, malloc

from dama_engine._core.endgame import table_size


@cython.final
@cython.cclass
class Solver:
    """Call `begin` for every row, then `spread` for every row at each distance from 0 up, then `finish`."""

    smaller_tables: Endgames
    rules: cython.int
    smaller: cython.int
    width: cython.longlong
    armies: cython.pointer[Army]
    values: cython.p_uchar
    table: bytearray
    rows = cython.declare(cython.int, visibility="readonly")
    furthest = cython.declare(cython.int, visibility="readonly")  # the greatest distance found so far

    def __init__(self, larger: cython.int, smaller: cython.int, rules: cython.int, smaller_tables: Endgames) -> None:
        if smaller_tables.tables.pieces < larger + smaller - 1:
            raise ValueError("the smaller tables come first")
        self.table = bytearray(table_size(larger, smaller))
        self.values = self.table
        self.smaller_tables, self.rules, self.smaller = smaller_tables, rules, smaller
        self.width = armies_of(larger)
        self.rows = len(self.table) // self.width
        self.armies = cython.cast(cython.pointer[Army], malloc(self.width * cython.sizeof(Army)))
        if not self.armies:
            raise MemoryError
        rank: cython.longlong
        with cython.nogil:
            for rank in range(self.width):
                self.armies[rank] = army_at(larger, rank)

    def __dealloc__(self) -> None:
        free(self.armies)

    def begin(self, row: cython.int) -> None:
        """Settle the positions that are over, or that must capture into a smaller table."""
        leader: Army = leader_at(self.smaller, row % leaders_of(self.smaller))
        rank: cython.longlong
        with cython.nogil:
            for rank in range(self.width):
                other: Army = self.armies[rank]
                board: Board = self._board(row, leader, rank)
                is_real: cython.bint = not (leader.men & leader.kings or other.men & other.kings)
                slot: cython.longlong = row * self.width + rank
                if is_real and not board.side[0] & board.side[1] and slot_of(cython.address(board)) == slot:
                    self._set(slot, self._first_value(cython.address(board)))

    def spread(self, row: cython.int, distance: cython.int) -> None:
        """Settle what can be of the positions one step before those at distance."""
        if distance + 2 >= UNKNOWN:
            raise OverflowError("the distance does not fit a byte")
        leader: Army = leader_at(self.smaller, row % leaders_of(self.smaller))
        values: cython.p_uchar = self.values + row * self.width
        rank: cython.longlong
        with cython.nogil:
            for rank in range(self.width):
                if values[rank] == distance + 1:
                    self._step_back(self._board(row, leader, rank), distance)

    def finish(self) -> bytearray:
        """What is still unsettled is drawn."""
        slot: cython.longlong
        with cython.nogil:
            for slot in range(self.rows * self.width):
                if self.values[slot] == UNKNOWN:
                    self.values[slot] = 0
        return self.table

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _board(self, row: cython.int, leader: Army, rank: cython.longlong) -> Board:
        """The leader plays Black."""
        other: Army = self.armies[rank]
        black: Bits = flip(leader.men | leader.kings)
        return make_board(
            other.men | other.kings, black, other.kings | flip(leader.kings), row >= leaders_of(self.smaller)
        )

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _set(self, slot: cython.longlong, value: cython.int) -> cython.void:
        self.values[slot] = value
        if value != UNKNOWN:
            self.furthest = max(self.furthest, value - 1)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _first_value(self, board: cython.pointer[Board]) -> cython.int:
        if not can_capture(board, board.turn):
            return 1 if not count_steps(board) else 0 if is_bare(board, self.rules) else UNKNOWN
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
    def _step_back(self, board: Board, distance: cython.int) -> cython.void:
        side: cython.int = board.turn ^ 1
        empty: Bits = ~(board.side[0] | board.side[1])
        pieces: Bits = board.side[side]
        while pieces:
            end: Bits = bit(first(pieces))
            behind: Bits = shift(end, side ^ 1) & empty
            if board.kings & end:
                self._try_starts(board, end, king_reach(first(end), ~empty), True, distance)
                if end & far_row(side):
                    self._try_starts(board, end, behind, False, distance)
            else:
                self._try_starts(board, end, behind | ((shift(end, EAST) | shift(end, WEST)) & empty), False, distance)
            pieces ^= end

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _try_starts(
        self, board: Board, end: Bits, starts: Bits, was_king: cython.bint, distance: cython.int
    ) -> cython.void:
        earlier: Board = board
        earlier.turn ^= 1
        while starts:
            start: Bits = bit(first(starts))
            earlier.side[earlier.turn] = board.side[earlier.turn] ^ end ^ start
            earlier.kings = (board.kings & ~end) | (start if was_king else 0)
            # An unsettled position has no capture, so the step from it is legal.
            slot: cython.longlong = slot_of(cython.address(earlier))
            if self.values[slot] == UNKNOWN and (not distance & 1 or self._is_lost(cython.address(earlier), distance)):
                self._set(slot, distance + 2)
            starts ^= start

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _is_lost(self, board: cython.pointer[Board], distance: cython.int) -> cython.bint:
        """Whether every step leaves the opponent a win within distance."""
        plies = cython.declare(Ply[MAX_STEPS])
        child = cython.declare(Board)
        i: cython.int
        for i in range(steps(board, plies)):
            play(board, plies + i, cython.address(child))
            value: cython.int = self.values[slot_of(cython.address(child))]
            if not value or value & 1 or value > distance + 1:
                return False
        return True
