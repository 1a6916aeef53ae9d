"""From the engine's scores to winning chances, and from a loss of chances to a mark."""

import math
from collections.abc import Iterable
from enum import IntEnum

SLOPE = 0.8  # logits to a man, fitted by `python -m training.curve`
_ACCURACY_HALVES_AT = 12.0  # points of chance lost by a move


class Fault(IntEnum):
    """The value is the least drop in winning chance that earns the mark."""

    INACCURACY = 5
    MISTAKE = 10
    BLUNDER = 15

    @property
    def glyph(self) -> int:
        """PDN's number for `?!`, `?` or `??`."""
        return {Fault.INACCURACY: 6, Fault.MISTAKE: 2, Fault.BLUNDER: 4}[self]


def chance(score: float) -> float:
    """The points in a hundred that a lead of so many men brings, a draw counting half."""
    return 50 + 50 * math.tanh(SLOPE * score / 2)


def fault_of(drop: float) -> Fault | None:
    return max((fault for fault in Fault if drop >= fault), default=None)


def accuracy(drops: Iterable[float]) -> float | None:
    """From 0 to 100, or None for no moves. Half of it is a harmonic mean, so that quiet moves cannot hide a blunder."""
    marks = [max(10.0, 100 * 0.5 ** (drop / _ACCURACY_HALVES_AT)) for drop in drops]
    return (sum(marks) / len(marks) + len(marks) / sum(1 / mark for mark in marks)) / 2 if marks else None
