"""Steps that let a man attack two pieces at once. They are rare, so all the samples are sifted together, as bits."""

from collections.abc import Iterator

import numpy as np

from dama_engine import Move, Side
from training.layout import Array

_FILE_A = 0x0101010101010101
_STAYS_ON_BOARD = {-1: ~np.uint64(_FILE_A), 1: ~np.uint64(_FILE_A << 7), -8: ~np.uint64(0), 8: ~np.uint64(0)}
_MANS_STEPS = {Side.WHITE: (-1, 1, 8), Side.BLACK: (-1, 1, -8)}
_INNER_ROWS = np.uint64(0x00FFFFFFFFFFFF00)


def steps_into_forks(samples: Array) -> Iterator[tuple[int, Move]]:
    """A sample's index, and a step of a man there after which an enemy man can step next to two open pieces."""
    for side in Side:
        (indices,) = np.nonzero(samples["turn"] == side)
        own, enemy = (samples[each.name.lower()][indices] for each in (side, side.opponent))
        men = ~samples["kings"][indices]
        for step in _MANS_STEPS[side]:
            ends = _shifted(own & men, step) & ~(own | enemy) & _INNER_ROWS
            while ends.any():
                end = ends & -ends
                ends ^= end
                moved = own ^ end ^ _shifted(end, -step)
                forks = _fork_squares(moved, enemy & men, ~(moved | enemy), side.opponent)
                for row in np.flatnonzero((forks != 0) & (end != 0)):
                    square = int(end[row]).bit_length() - 1
                    yield int(indices[row]), Move((square - step, square))


def _fork_squares(targets: Array, men: Array, empty: Array, side: Side) -> Array:
    left, right, ahead = (_shifted(targets & _shifted(empty, -step), -step) for step in _MANS_STEPS[side])
    reach = np.bitwise_or.reduce([_shifted(men, step) for step in _MANS_STEPS[side]])
    squares: Array = reach & empty & (left & right | ahead & (left | right))
    return squares


def _shifted(bits: Array, step: int) -> Array:
    kept = bits & _STAYS_ON_BOARD[step]
    shifted: Array = kept << np.uint64(step) if step > 0 else kept >> np.uint64(-step)
    return shifted
