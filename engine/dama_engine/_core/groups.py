"""The groups of armies that the slices pair off. No move leads back to a group that an army has left.

A larger army's group has its men on the same rows: the key's octal digits are those rows, from 1, the rearmost first.
A smaller army's group is the row of its rearmost man, from 0, or 7 for kings alone. All lone pieces are group 0.
"""

import cython
from cython.cimports.dama_engine._core.bits import Bits, bit, count, first
from cython.cimports.dama_engine._core.buffer import Buffer
from cython.cimports.dama_engine._core.codes import LANES
from cython.cimports.dama_engine._core.endgame import Army, armies_of, army_at, mirrored, rank_of
from cython.cimports.libc.stdint import int16_t, int32_t

if not cython.compiled:
    from cython.cimports.dama_engine._core.groups import Place

_CHOOSE = cython.declare(int32_t[325])  # [k * 65 + n]
_NUMBERS = cython.declare(int16_t[14280])  # [(size - 1) * 7140 + rank]


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _set_rank(squares: Bits) -> cython.int:
    rank: cython.int = 0
    row: cython.int = 0
    while squares:
        row += 65
        rank += _CHOOSE[row + first(squares)]
        squares &= squares - 1
    return rank


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _set_at(size: cython.int, rank: cython.int) -> Bits:
    squares: Bits = 0
    square: cython.int = 63
    while size:
        while _CHOOSE[size * 65 + square] > rank:
            square -= 1
        rank -= _CHOOSE[size * 65 + square]
        squares |= bit(square)
        size -= 1
    return squares


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def larger_place(army: Army) -> Place:
    """The rearmost men vary fastest, and the kings slowest: that way neighbours are most often alike."""
    place = cython.declare(Place)
    place.key, place.rank, place.men_ranks = 0, 0, 1
    while army.men:
        row: cython.int = first(army.men) >> 3
        men: Bits = army.men >> 8 * row & 255
        army.men ^= men << 8 * row
        place.rank += place.men_ranks * _set_rank(men)
        place.men_ranks *= _CHOOSE[count(men) * 65 + 8]
        for _ in range(count(men)):
            place.key = 8 * place.key + row + 1
    place.rank += place.men_ranks * _set_rank(army.kings)
    place.ranks = place.men_ranks * _CHOOSE[count(army.kings) * 65 + 64]
    return place


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _larger_at(size: cython.int, key: cython.int, rank: cython.int) -> Army:
    army = cython.declare(Army)
    men_on = cython.declare(int32_t[8], [0, 0, 0, 0, 0, 0, 0, 0])
    while key:
        men_on[(key & 7) - 1] += 1
        key >>= 3
    army.men = 0
    row: cython.int
    for row in range(7):
        if men_on[row]:
            army.men |= _set_at(men_on[row], rank % _CHOOSE[men_on[row] * 65 + 8]) << 8 * row
            rank //= _CHOOSE[men_on[row] * 65 + 8]
    army.kings = _set_at(size - count(army.men), rank)
    return army


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def smaller_key(army: Army) -> cython.int:
    if count(army.men) + count(army.kings) == 1:
        return 0
    return first(army.men) >> 3 if army.men else 7


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def smaller_number(army: Army) -> cython.int:
    """Its row in its group, or the complement of its mirror image's row if that is the numbered one."""
    return _NUMBERS[(count(army.men | army.kings) - 1) * 7140 + rank_of(army)]


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def place_of(army: Army, is_larger: cython.bint) -> Place:
    if is_larger:
        return larger_place(army)
    place = cython.declare(Place)
    place.key, place.rank, place.ranks = smaller_key(army), rank_of(army), armies_of(count(army.men | army.kings))
    return place


@cython.cclass
class Group:
    """Its `armies` are two halves of whole lanes: the `numbered` ones, then their mirror images in the same order.

    An empty army fills each half up. `rows` gives each rank's index in `armies`, or -1.
    """

    def __init__(self, size: cython.int, is_larger: cython.bint, key: cython.int) -> None:
        self.size, self.is_larger, self.key, self.numbered = size, is_larger, key, 0
        self.ranks = larger_place(_larger_at(size, key, 0)).ranks if is_larger else armies_of(size)
        self.men_ranks = larger_place(_larger_at(size, key, 0)).men_ranks if is_larger else 0
        self.army_memory = Buffer((2 * self.ranks + 2 * LANES) * cython.sizeof(Army))
        self.row_memory = Buffer(self.ranks * cython.sizeof(cython.int))
        self.armies = cython.cast(cython.pointer[Army], self.army_memory.data)
        self.rows = cython.cast(cython.p_int, self.row_memory.data)
        i: cython.int
        with cython.nogil:
            for i in range(self.ranks):
                army: Army = _larger_at(size, key, i) if is_larger else army_at(size, i)
                self.rows[i] = -1
                is_member: cython.bint = not army.men & army.kings and (is_larger or smaller_key(army) == key)
                if is_member and i <= place_of(mirrored(army), is_larger).rank:
                    self.armies[self.numbered] = army
                    self.numbered += 1
            self.half = (self.numbered + LANES - 1) // LANES * LANES
            for i in range(self.numbered):
                self.armies[self.half + i] = mirrored(self.armies[i])
                self.rows[place_of(self.armies[self.half + i], is_larger).rank] = self.half + i
                self.rows[place_of(self.armies[i], is_larger).rank] = i


def larger_ranks(size: cython.int, key: cython.int) -> int:
    return larger_place(_larger_at(size, key, 0)).ranks


def smaller_keys(size: int) -> range:
    """In the order in which they are solved."""
    return range(7 if size > 1 else 0, -1, -1)


@cython.cfunc
def _fill_tables() -> cython.void:
    size: cython.int
    n: cython.int
    for size in range(5):
        for n in range(65):
            _CHOOSE[size * 65 + n] = (
                _CHOOSE[size * 65 + n - 1] + _CHOOSE[size * 65 + n - 66] if size and n else not size
            )
    numbered = cython.declare(int32_t[8])
    for size in range(1, 3):
        for n in range(8):
            numbered[n] = 0
        for n in range(armies_of(size)):
            army: Army = army_at(size, n)
            if not army.men & army.kings and n <= rank_of(mirrored(army)):
                _NUMBERS[(size - 1) * 7140 + rank_of(mirrored(army))] = ~numbered[smaller_key(army)]
                _NUMBERS[(size - 1) * 7140 + n] = numbered[smaller_key(army)]
                numbered[smaller_key(army)] += 1


_fill_tables()
