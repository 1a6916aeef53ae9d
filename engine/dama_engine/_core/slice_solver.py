"""Solves one slice, for the distance to the end and for the count that the move limit needs.

Each army's positions form a matrix: a row for each of its armies, and a lane for each numbered waiting army. A step
leads to the same lanes of another row, so 64 positions are worked out at once. Starting from draws, the two armies take
turns to work out again every row that has a step to a changed one, until nothing changes.

A matrix is stored as strips of 64 lanes, each with all the rows.
"""

from __future__ import annotations

from collections.abc import Iterator

import cython
from cython.cimports.dama_engine._core.bits import EAST, NORTH, SOUTH, WEST, Bits, bit, far_row, first, flip, shift
from cython.cimports.dama_engine._core.board import Board, make_board
from cython.cimports.dama_engine._core.buffer import Buffer
from cython.cimports.dama_engine._core.codes import (
    COUNTS,
    DISTANCES,
    DRAWN,
    LANES,
    LARGER_RESULTS,
    NO_POSITION,
    RESULTS,
    Measure,
    measure_of,
    raise_by_move,
    raise_by_steps,
    result_of,
    to_column,
    update,
)
from cython.cimports.dama_engine._core.draws import is_bare
from cython.cimports.dama_engine._core.endgame import Army, Endgames, Tables
from cython.cimports.dama_engine._core.groups import Group, Place, place_of
from cython.cimports.dama_engine._core.movegen import king_reach
from cython.cimports.dama_engine._core.runs import decode, encode
from cython.cimports.dama_engine._core.slices import capture_codes, stream_index, stream_of
from cython.cimports.libc.stdint import uint8_t, uint32_t
from cython.cimports.libc.string import memchr, memcpy, memset

_BATCH = cython.declare(cython.int, 16384)  # rows of a strip whose captures are played between two yields


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _moved(army: Army, start: Bits, end: Bits) -> Army:
    is_king: cython.bint = (army.kings & start) | (end & far_row(0)) != 0
    army.men = army.men & ~start | (0 if is_king else end)
    army.kings = army.kings & ~start | (end if is_king else 0)
    return army


@cython.final
@cython.cclass
class Steps:
    """The steps that keep a group's armies in the group, were the waiting army not there."""

    group: Group
    memory: list  # type: ignore[type-arg]
    steps: cython.pointer[uint32_t]  # as lanes.h has them
    starts: cython.pointer[uint32_t]  # [2 * row]: of its kings' steps; then of its men's
    sources: cython.pointer[uint32_t]  # twice each row that has a step to a row
    source_starts: cython.pointer[uint32_t]  # [2 * row]
    total: cython.int

    def __init__(self, group: Group) -> None:
        self.group, self.memory = group, []
        rows: cython.int = 2 * group.half
        self.steps, self.starts = self._numbers(rows * 14 * group.size), self._numbers(2 * rows + 1)
        row: cython.int
        with cython.nogil:
            for row in range(rows):
                self._add_steps(group.armies[row], group.armies[row].kings)
                self.starts[2 * row + 1] = self.total
                self._add_steps(group.armies[row], group.armies[row].men)
                self.starts[2 * row + 2] = self.total
        self.sources, self.source_starts = self.steps, self.starts
        if not group.is_larger:  # its men can advance within the group, so not every step can be taken back
            self._find_sources()

    @cython.cfunc
    def _numbers(self, total: cython.size_t) -> cython.pointer[uint32_t]:
        buffer: Buffer = Buffer(4 * total)
        self.memory.append(buffer)
        return cython.cast(cython.pointer[uint32_t], buffer.data)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _add_steps(self, army: Army, pieces: Bits) -> cython.void:
        empty: Bits = ~(army.men | army.kings)
        way: cython.int
        while pieces:
            start: Bits = bit(first(pieces))
            for way in range(4):
                end: Bits = shift(start, way) & empty if army.kings & start or way != SOUTH else 0
                passes: cython.bint = False
                while end:
                    place: Place = place_of(_moved(army, start, end), self.group.is_larger)
                    if place.key == self.group.key:
                        self.steps[self.total] = 2 * self.group.rows[place.rank] + passes
                        self.total += 1
                    end = shift(end, way) & empty if army.kings & start else 0
                    passes = True
            pieces ^= start

    @cython.cfunc
    def _find_sources(self) -> cython.void:
        sources: list[list[int]] = [[] for _ in range(2 * self.group.half)]
        for row in range(len(sources)):
            for i in range(self.starts[2 * row], self.starts[2 * row + 2]):
                sources[self.steps[i] >> 1].append(row)
        self.sources, self.source_starts = self._numbers(self.total), self._numbers(2 * len(sources) + 1)
        total = 0
        for row, rows in enumerate(sources):
            for source in rows:
                self.sources[total] = 2 * source
                total += 1
            self.source_starts[2 * row + 2] = total


@cython.final
@cython.cclass
class Replies:
    """The distances and counts of a slice with the other army to move, in one army's matrix: what its moves lead to."""

    group: Group
    distances: Buffer
    counts: Buffer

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
class _Mover:
    """The slice's positions with one of the armies to move."""

    group: Group
    waiting: Group
    rows: cython.longlong
    strips: cython.longlong
    tables: cython.pointer[Tables]
    codes: Buffer  # the distances' matrix, then the counts'
    is_open: Buffer  # 255 for a position with no capture
    exits: Buffer  # the best code among the moves that leave the slice
    replies: Replies
    changed: Buffer  # for each row of each strip: whether its replies have changed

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
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _other_row(self, strip: cython.longlong, row: cython.longlong) -> cython.longlong:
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
                column: cython.pointer[uint8_t] = other.codes(stream) + self._other_row(strip, row) * LANES
                to_column(self.matrix(stream) + (strip * self.rows + row) * LANES, column + row % LANES)

    @cython.cfunc
    def start(self, other: Replies, stream: cython.int, advanced: list[Replies]) -> cython.void:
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
                place: Place = place_of(_moved(army, shift(end, SOUTH), end), self.group.is_larger)
                if place.key == replies.group.key:
                    for strip in range(self.strips):
                        after: cython.longlong = strip * 2 * replies.group.half + replies.group.rows[place.rank]
                        best: cython.pointer[uint8_t] = self.exits.data + (strip * self.rows + row) * LANES
                        raise_by_move(best, replies.codes(stream) + after * LANES, False, measure)
                ends ^= end

    @cython.cfunc
    def sweep(self, steps: Steps, other: _Mover, stream: cython.int) -> cython.bint:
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
                if is_due[row] and _is_same(self.group.armies[row], self.group.armies[half + row]):
                    is_due[half + row] = 1
        memset(changed, 0, rows)
        return True

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _sweep_strip(
        self, steps: Steps, other: _Mover, stream: cython.int, strip: cython.longlong, is_due: cython.pointer[uint8_t]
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
            other_row: cython.longlong = self._other_row(strip, row)
            if update(self.matrix(stream) + at, best, self.is_open.data + at, other.changed.data + other_row):
                to_column(self.matrix(stream) + at, other.replies.codes(stream) + other_row * LANES + row % LANES)
                has_changed = True
        return has_changed


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _is_same(army: Army, other: Army) -> cython.bint:
    return army.men == other.men and army.kings == other.kings


@cython.final
@cython.cclass
class SliceSolver:
    """Its long methods yield every so often, so that the caller can stop. endgames must have all fewer pieces."""

    endgames: Endgames
    larger: _Mover
    smaller: _Mover
    places: Buffer  # for each rank of the larger army: its place in the smaller one's matrix, from row 0; or -1

    def __init__(self, larger: Group, smaller: Group, endgames: Endgames) -> None:
        self.endgames = endgames
        self.larger, self.smaller = _Mover(larger, smaller, endgames), _Mover(smaller, larger, endgames)
        self.places = Buffer(larger.ranks * cython.sizeof(cython.int))
        places: cython.p_int = cython.cast(cython.p_int, self.places.data)
        rank: cython.int
        for rank in range(larger.ranks):
            row: cython.int = larger.rows[rank]
            start: cython.int = row % larger.half // LANES * 2 * smaller.half + (row >= larger.half) * smaller.half
            places[rank] = -1 if row < 0 else start * LANES + row % LANES

    @property
    def larger_replies(self) -> Replies:
        return self.larger.replies

    @property
    def smaller_replies(self) -> Replies:
        return self.smaller.replies

    def solve(
        self, larger: Steps, smaller: Steps, larger_advanced: list[Replies], smaller_advanced: list[Replies]
    ) -> Iterator[None]:
        """The lists have each army's replies in the slices that its men can step forward into."""
        yield from self.larger.play_captures()
        yield from self.smaller.play_captures()
        for stream in DISTANCES, COUNTS:
            self.larger.start(self.smaller.replies, stream, larger_advanced)
            self.smaller.start(self.larger.replies, stream, smaller_advanced)
            while self.larger.sweep(larger, self.smaller, stream) | self.smaller.sweep(smaller, self.larger, stream):
                yield
        size: cython.size_t = self.larger.rows * self.larger.strips * LANES
        for codes in self.larger, self.smaller:
            if memchr(cython.cast(_Mover, codes).matrix(DISTANCES), DRAWN + 1, size):
                raise OverflowError("a distance does not fit a byte")

    def streams(self) -> Iterator[bytes]:
        """Once solved: the compressed streams, in their order. It uses up the solver, but for its replies."""
        total: cython.longlong = self.smaller.group.numbered * self.larger.group.ranks
        size: cython.longlong = self.larger.rows * self.larger.strips * LANES
        codes: Buffer = Buffer(total)
        stream: cython.int
        for stream in DISTANCES, COUNTS, RESULTS, LARGER_RESULTS:
            with cython.nogil:
                if stream == LARGER_RESULTS:
                    _keep_wanted(self.larger, stream, self.larger.matrix(DISTANCES), size)
                    self._turn_over(self.larger.matrix(DISTANCES), self.smaller.exits.data)
                else:
                    _keep_wanted(self.smaller, stream, self.smaller.exits.data, size)
                self._gather(self.smaller.exits.data, codes.data)
            yield encode(codes.data, total)

    def restore(self) -> Iterator[None]:
        """Find `larger_replies` from the slice's streams, which endgames must have."""
        yield from self.smaller.play_captures()
        larger: Group = self.larger.group
        smaller: Group = self.smaller.group
        total: cython.longlong = smaller.numbered * larger.ranks
        results: Buffer = Buffer(total)
        codes: Buffer = Buffer(total)
        stream: cython.int
        for stream in RESULTS, DISTANCES, COUNTS:
            with cython.nogil:
                decode(
                    stream_of(self.smaller.tables, larger.size, smaller.size, larger.key, smaller.key, stream),
                    results.data if stream == RESULTS else codes.data,
                    total,
                )
                if stream != RESULTS:
                    self._scatter(results.data, codes.data, stream)
                    self.smaller.tell(self.larger.replies, stream)
            yield

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _turn_over(self, larger: cython.pointer[uint8_t], smaller: cython.pointer[uint8_t]) -> cython.void:
        strip: cython.longlong
        row: cython.longlong
        for strip in range(self.larger.strips):
            for row in range(self.larger.rows):
                column: cython.pointer[uint8_t] = smaller + self.larger._other_row(strip, row) * LANES + row % LANES
                to_column(larger + (strip * self.larger.rows + row) * LANES, column)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _gather(self, matrix: cython.pointer[uint8_t], codes: cython.pointer[uint8_t]) -> cython.void:
        """From the smaller army's matrix into a stream's order."""
        places: cython.p_int = cython.cast(cython.p_int, self.places.data)
        together: cython.int = self.larger.group.men_ranks if self.smaller.group.size == 1 else self.larger.group.ranks
        start: cython.int
        number: cython.int
        i: cython.int
        for start in range(self.larger.group.ranks // together):
            for number in range(self.smaller.group.numbered):
                to: cython.pointer[uint8_t] = codes + self._index(number, start * together)
                for i in range(together):
                    place: cython.int = places[start * together + i]
                    to[i] = NO_POSITION if place < 0 else matrix[place + number * LANES]

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _index(self, number: cython.int, rank: cython.int) -> cython.longlong:
        return stream_index(self.smaller.group.size, number, rank, self.larger.group.ranks, self.larger.group.men_ranks)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _scatter(
        self, results: cython.pointer[uint8_t], codes: cython.pointer[uint8_t], stream: cython.int
    ) -> cython.void:
        larger: cython.pointer[Army] = self.larger.group.armies
        places: cython.p_int = cython.cast(cython.p_int, self.places.data)
        matrix: cython.pointer[uint8_t] = self.smaller.matrix(stream)
        ranks: cython.longlong = self.larger.group.ranks
        number: cython.longlong
        rank: cython.longlong
        for number in range(self.smaller.group.numbered):
            for rank in range(ranks):
                at: cython.longlong = places[rank] + number * LANES
                result: cython.int = results[self._index(number, rank)]
                if places[rank] < 0 or not self.smaller.is_open.data[at] or result == DRAWN:
                    continue
                if stream == DISTANCES or result == result_of(result, result):
                    matrix[at] = codes[self._index(number, rank)]
                    row: cython.int = self.larger.group.rows[rank]
                    if row < self.larger.group.half and _is_same(larger[row], larger[self.larger.group.half + row]):
                        matrix[at + self.smaller.group.half * LANES] = matrix[at]  # a symmetric army has both places


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _keep_wanted(
    mover: _Mover, stream: cython.int, matrix: cython.pointer[uint8_t], size: cython.longlong
) -> cython.void:
    """Fill matrix with a stream's codes where they will be looked up, and NO_POSITION elsewhere."""
    distances: cython.pointer[uint8_t] = mover.matrix(DISTANCES)
    counts: cython.pointer[uint8_t] = mover.matrix(COUNTS)
    is_open: cython.pointer[uint8_t] = mover.is_open.data
    codes: cython.pointer[uint8_t] = counts if stream == COUNTS else distances
    i: cython.longlong
    if stream >= RESULTS:
        for i in range(size):
            matrix[i] = result_of(distances[i], counts[i]) | ~is_open[i]
    else:
        for i in range(size):
            matrix[i] = codes[i] | ~is_open[i] | (NO_POSITION if codes[i] == DRAWN else 0)
