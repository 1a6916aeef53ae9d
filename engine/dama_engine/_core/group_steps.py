"""The steps within a group of armies, listed once for the slice solver."""

from __future__ import annotations

import cython
from cython.cimports.dama_engine._core.bits import SOUTH, Bits, bit, first, shift
from cython.cimports.dama_engine._core.buffer import Buffer
from cython.cimports.dama_engine._core.endgame import Army
from cython.cimports.dama_engine._core.groups import Group, Place, place_of
from cython.cimports.libc.stdint import uint32_t

if not cython.compiled:
    from cython.cimports.dama_engine._core.group_steps import moved


@cython.final
@cython.cclass
class Steps:
    """The steps that keep a group's armies in the group, were the waiting army not there."""

    def __init__(self, group: Group) -> None:
        self.group, self.memory, self.total = group, list[Buffer](), 0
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
                    place: Place = place_of(moved(army, start, end), self.group.is_larger)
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
