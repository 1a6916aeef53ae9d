"""Solves one slice, for the distance to the end and for the count that the move limit needs.

Starting from draws, the two armies take turns to work out again every row of their matrix that has a step to a changed
one, until nothing changes.
"""

from __future__ import annotations

from collections.abc import Iterator

import cython
from cython.cimports.dama_engine._core.buffer import Buffer
from cython.cimports.dama_engine._core.codes import (
    COUNTS,
    DISTANCES,
    DRAWN,
    LANES,
    LARGER_RESULTS,
    NO_POSITION,
    RESULTS,
    result_of,
    to_column,
)
from cython.cimports.dama_engine._core.endgame import Army, Endgames
from cython.cimports.dama_engine._core.group_steps import Steps, is_symmetric
from cython.cimports.dama_engine._core.groups import Group
from cython.cimports.dama_engine._core.runs import decode, encode
from cython.cimports.dama_engine._core.slice_matrix import Mover, Replies
from cython.cimports.dama_engine._core.slices import stream_index, stream_of
from cython.cimports.libc.stdint import uint8_t
from cython.cimports.libc.string import memchr


@cython.final
@cython.cclass
class SliceSolver:
    """Its long methods yield every so often, so that the caller can stop. endgames must have all fewer pieces."""

    endgames: Endgames
    larger: Mover
    smaller: Mover
    places: Buffer  # for each rank of the larger army: its place in the smaller one's matrix, from row 0; or -1

    def __init__(self, larger: Group, smaller: Group, endgames: Endgames) -> None:
        self.endgames = endgames
        self.larger, self.smaller = Mover(larger, smaller, endgames), Mover(smaller, larger, endgames)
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
        mover: Mover
        for mover in self.larger, self.smaller:
            if memchr(mover.matrix(DISTANCES), DRAWN + 1, size):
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
                column: cython.pointer[uint8_t] = smaller + self.larger.other_row(strip, row) * LANES + row % LANES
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
                    if is_symmetric(larger[self.larger.group.rows[rank]]):
                        matrix[at + self.smaller.group.half * LANES] = matrix[at]  # a symmetric army has both places


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _keep_wanted(
    mover: Mover, stream: cython.int, matrix: cython.pointer[uint8_t], size: cython.longlong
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
