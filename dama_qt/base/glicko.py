"""Glicko-2, in the steps and with the letters of Glickman's "Example of the Glicko-2 system"."""

import math
from collections.abc import Sequence
from typing import NamedTuple

_SCALE = 400 / math.log(10)
_TAU = 0.5  # how fast volatility may change
_TOLERANCE = 1e-6
_PROVISIONAL_ABOVE = 110
UNKNOWN = 350.0  # the deviation of a player never seen


class Rating(NamedTuple):
    value: float = 1500.0
    deviation: float = UNKNOWN
    volatility: float = 0.06

    @property
    def is_provisional(self) -> bool:
        return self.deviation > _PROVISIONAL_ABOVE

    def rested(self, periods: float) -> "Rating":
        """After so many rating periods without a result."""
        grown = math.sqrt(self.deviation**2 + max(0, periods) * (self.volatility * _SCALE) ** 2)
        return self._replace(deviation=min(UNKNOWN, grown))

    def bounded(self) -> "Rating":
        return Rating(*map(min, map(max, self, LOWEST), HIGHEST))

    def after(self, results: Sequence[tuple["Rating", float]]) -> "Rating":
        """After a period of one or more results: each an opponent, and a score from 0 to 1."""
        phi, information, surprise = self.deviation / _SCALE, 0.0, 0.0
        for opponent, score in results:
            g = 1 / math.sqrt(1 + 3 * (opponent.deviation / _SCALE / math.pi) ** 2)
            expected = 1 / (1 + math.exp(-g * (self.value - opponent.value) / _SCALE))
            information += g**2 * expected * (1 - expected)
            surprise += g * (score - expected)
        sigma = _volatility(self.volatility, phi, 1 / information, surprise / information)
        phi = 1 / math.sqrt(1 / (phi**2 + sigma**2) + information)
        return Rating(self.value + _SCALE * phi**2 * surprise, min(UNKNOWN, _SCALE * phi), sigma)


LOWEST, HIGHEST = Rating(100, 30, 0.01), Rating(4000, UNKNOWN, 0.2)  # that may be stored


def _volatility(sigma: float, phi: float, v: float, delta: float) -> float:
    """The root of f, by the Illinois method."""
    start, spread = math.log(sigma**2), phi**2 + v

    def f(x: float) -> float:
        grown = spread + math.exp(x)
        return math.exp(x) * (delta**2 - grown) / (2 * grown**2) - (x - start) / _TAU**2

    a = start
    if delta**2 > spread:
        b = math.log(delta**2 - spread)
    else:
        b = start - _TAU
        while f(b) < 0:
            b -= _TAU
    fa, fb = f(a), f(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * fa / (fb - fa)
        fc = f(c)
        a, fa = (b, fb) if fc * fb <= 0 else (a, fa / 2)
        b, fb = c, fc
    return math.exp(a / 2)
