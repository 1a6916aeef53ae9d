"""The positions of one slice with one army to move, and working them out from their replies.

Each army's positions form a matrix: a row for each of its armies, and a lane for each numbered waiting army. A step
leads to the same lanes of another row, so 64 positions are worked out at once.

A matrix is stored as strips of 64 lanes, each with all the rows.
"""

from __future__ import annotations

from collections.abc import Iterator

import cython
from cython.cimports.dama_engine._core.bits import EAST, NORTH, SOUTH, WEST, Bits, bit, first, flip, shift
from cython.cimports.dama_engine._core.board import Board, make_board
from cython.cimports.dama_engine._core.buffer import Buffer
from cython.cimports.dama_engine._core.codes import (
    COUNTS,
    DISTANCES,
    DRAWN,
    LANES,
    NO_POSITION,
    Measure,
    measure_of,
    raise_by_move,
    raise_by_steps,
    to_column,
    update,
)
from cython.cimports.dama_engine._core.draws import is_bare
from cython.cimports.dama_engine._core.endgame import Army, Endgames
from cython.cimports.dama_engine._core.group_steps import Steps, is_symmetric, moved
from cython.cimports.dama_engine._core.groups import Group, Place, place_of
from cython.cimports.dama_engine._core.movegen import king_reach
from cython.cimports.dama_engine._core.slices import capture_codes
from cython.cimports.libc.stdint import uint8_t, uint32_t
from cython.cimports.libc.string import memcpy, memset

_BATCH = cython.declare(cython.int, 16384)  # rows of a strip whose captures are played between two yields


@cython.final
@cython.cclass
class Replies:
    """The distances and counts of a slice with the other army to move, in one army's matrix: what its moves lead to."""

    def __init__(self, group: Group, waiting: Group) -> None:
        self.group = group
        self.distances, self.counts = Buffer(2 * group.half * waiting.half), Buffer(2 * group.half * waiting.half)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def codes(self, stream: cython.int) -> cython.pointer[uint8_t]:
        return self.counts.data if stream == COUNTS else self.distances.data


@cython.final
@cython.cclass
class Mover:
    """The slice's positions with one of the armies to move."""

    def __init__(self, group: Group, waiting: Group, endgames: Endgames) -> None:
        self.group, self.waiting, self.tables = group, waiting, cython.address(endgames.tables)
        self.rows, self.strips = 2 * group.half, waiting.half // LANES
        size = self.rows * waiting.half
        self.codes, self.is_open, self.exits = Buffer(2 * size), Buffer(size), Buffer(size)
        self.replies, self.changed = Replies(group, waiting), Buffer(self.rows * self.strips)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def matrix(self, stream: cython.int) -> cython.pointer[uint8_t]:
        return self.codes.data + stream * self.rows * self.strips * LANES

    def play_captures(self) -> Iterator[None]:
        start: cython.longlong
        i: cython.longlong
        for start in range(0, self.rows * self.strips, _BATCH):
            with cython.nogil:
                for i in range(start, min(start + _BATCH, self.rows * self.strips)):
                    self._begin(i)
            yield

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _begin(self, strip_row: cython.longlong) -> cython.void:
        army: Army = self.group.armies[strip_row % self.rows]
        waiting: cython.pointer[Army] = self.waiting.armies + strip_row // self.rows * LANES
        distances: cython.pointer[uint8_t] = self.matrix(DISTANCES) + strip_row * LANES
        counts: cython.pointer[uint8_t] = self.matrix(COUNTS) + strip_row * LANES
        is_open: cython.pointer[uint8_t] = self.is_open.data + strip_row * LANES
        own: Bits = army.men | army.kings
        in_reach: Bits = shift(army.men, NORTH) | shift(army.men, EAST) | shift(army.men, WEST)
        kings: Bits = army.kings
        while kings:
            in_reach |= king_reach(first(kings), own)
            kings &= kings - 1
        codes = cython.declare(uint8_t[2])
        lane: cython.int
        for lane in range(LANES):
            foes: Bits = flip(waiting[lane].men | waiting[lane].kings)
            board: Board = make_board(own, foes, army.kings | flip(waiting[lane].kings), 0)
            if not own or not foes or own & foes:
                distances[lane] = counts[lane] = NO_POSITION
            elif is_bare(cython.address(board), self.tables.rules):
                distances[lane] = counts[lane] = DRAWN
            elif foes & in_reach and capture_codes(self.tables, cython.address(board), codes):
                distances[lane], counts[lane] = codes[DISTANCES], codes[COUNTS]
            else:
                distances[lane] = counts[lane] = DRAWN
                is_open[lane] = 255

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def other_row(self, strip: cython.longlong, row: cython.longlong) -> cython.longlong:
        """In the other army's matrix a row's lanes are 64 rows. This is the first, counted through the strips."""
        if row < self.group.half:
            return row // LANES * 2 * self.waiting.half + strip * LANES
        return (row - self.group.half) // LANES * 2 * self.waiting.half + self.waiting.half + strip * LANES

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def tell(self, other: Replies, stream: cython.int) -> cython.void:
        strip: cython.longlong
        row: cython.longlong
        for strip in range(self.strips):
            for row in range(self.rows):
                column: cython.pointer[uint8_t] = other.codes(stream) + self.other_row(strip, row) * LANES
                to_column(self.matrix(stream) + (strip * self.rows + row) * LANES, column + row % LANES)

    def start(self, other: Replies, stream: cython.int, advanced: list[Replies]) -> None:
        """advanced has the slices that this army's men can step forward into."""
        replies: Replies
        with cython.nogil:
            self.tell(other, stream)
            memset(self.exits.data, 0, self.rows * self.strips * LANES)
            memset(self.changed.data, 1, self.rows * self.strips)
        for replies in advanced:
            with cython.nogil:
                self._add_exits(replies, stream)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _add_exits(self, replies: Replies, stream: cython.int) -> cython.void:
        measure: Measure = measure_of(stream, self.tables.rules)
        strip: cython.longlong
        row: cython.longlong
        for row in range(self.rows):
            army: Army = self.group.armies[row]
            ends: Bits = shift(army.men, NORTH) & ~(army.men | army.kings)
            while ends:
                end: Bits = bit(first(ends))
                place: Place = place_of(moved(army, shift(end, SOUTH), end), self.group.is_larger)
                if place.key == replies.group.key:
                    for strip in range(self.strips):
                        after: cython.longlong = strip * 2 * replies.group.half + replies.group.rows[place.rank]
                        best: cython.pointer[uint8_t] = self.exits.data + (strip * self.rows + row) * LANES
                        raise_by_move(best, replies.codes(stream) + after * LANES, False, measure)
                ends ^= end

    @cython.cfunc
    def sweep(self, steps: Steps, other: Mover, stream: cython.int) -> cython.bint:
        """Work out the rows whose replies have changed, and return whether any code changed in turn."""
        is_due: Buffer = Buffer(self.rows)
        has_changed: cython.bint = False
        strip: cython.longlong
        with cython.nogil:
            for strip in range(self.strips):
                if self._find_due(steps, strip, is_due.data):
                    has_changed |= self._sweep_strip(steps, other, stream, strip, is_due.data)
        return has_changed

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _find_due(self, steps: Steps, strip: cython.longlong, is_due: cython.pointer[uint8_t]) -> cython.bint:
        changed: cython.pointer[uint8_t] = self.changed.data + strip * self.rows
        rows: cython.int = self.rows
        half: cython.int = self.group.half
        total: cython.int = 0
        row: cython.int
        i: uint32_t
        for row in range(rows):
            total += changed[row] != 0
        if not total:
            return False
        memset(is_due, total > rows // 4, rows)
        if total <= rows // 4:
            for row in range(rows):
                if changed[row]:
                    for i in range(steps.source_starts[2 * row], steps.source_starts[2 * row + 2]):
                        is_due[steps.sources[i] >> 1] = 1
            for row in range(self.group.numbered):  # a symmetric army has two rows, and steps name only the first
                if is_due[row] and is_symmetric(self.group.armies[row]):
                    is_due[half + row] = 1
        memset(changed, 0, rows)
        return True

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _sweep_strip(
        self, steps: Steps, other: Mover, stream: cython.int, strip: cython.longlong, is_due: cython.pointer[uint8_t]
    ) -> cython.bint:
        measure: Measure = measure_of(stream, self.tables.rules)
        replies: cython.pointer[uint8_t] = self.replies.codes(stream) + strip * self.rows * LANES
        best = cython.declare(uint8_t[64])
        has_changed: cython.bint = False
        row: cython.longlong
        for row in range(self.rows):
            if not is_due[row]:
                continue
            at: cython.longlong = (strip * self.rows + row) * LANES
            starts: cython.pointer[uint32_t] = steps.starts + 2 * row
            memcpy(best, self.exits.data + at, LANES)
            raise_by_steps(best, replies, steps.steps + starts[0], steps.steps + starts[1], True, measure)
            raise_by_steps(best, replies, steps.steps + starts[1], steps.steps + starts[2], False, measure)
            other_row: cython.longlong = self.other_row(strip, row)
            if update(self.matrix(stream) + at, best, self.is_open.data + at, other.changed.data + other_row):
                to_column(self.matrix(stream) + at, other.replies.codes(stream) + other_row * LANES + row % LANES)
                has_changed = True
        return has_changed
