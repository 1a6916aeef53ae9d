"""What a match of paired games proves."""

import math
from dataclasses import dataclass, field
from statistics import fmean, pvariance

BOUND = math.log(0.95 / 0.05)  # a 5% chance of each wrong verdict


def elo(score: float) -> float:
    return -400 * math.log10(1 / min(max(score, 0.001), 0.999) - 1)


def expected_score(elo_lead: float) -> float:
    return 1 / (1 + 10 ** (-elo_lead / 400))


@dataclass
class Tally:
    """The first player's scores, two to an opening. The pair is the unit, as its games are not independent."""

    pairs: list[tuple[float, float]] = field(default_factory=list)
    losses_on_time: int = 0

    @property
    def score(self) -> float:
        return fmean(map(fmean, self.pairs))

    @property
    def _variance(self) -> float:
        """Of the score. One lost pair and one won are added, so that a short even run is not taken for certainty."""
        return pvariance([0.0, 1.0, *map(fmean, self.pairs)]) / len(self.pairs)

    def log_likelihood_ratio(self, low: float, high: float) -> float:
        """Of a lead of `high` Elo against one of `low`, by the normal approximation."""
        s0, s1 = expected_score(low), expected_score(high)
        return (s1 - s0) * (2 * self.score - s0 - s1) / (2 * self._variance)

    def __str__(self) -> str:
        games = [score for pair in self.pairs for score in pair]
        margin = 1.96 * math.sqrt(self._variance)
        return (
            f"+{games.count(1)} ={games.count(0.5)} -{games.count(0)} score={self.score:.3f} "
            f"elo={elo(self.score):+.0f} ({elo(self.score - margin):+.0f} to {elo(self.score + margin):+.0f}) "
            f"losses-on-time={self.losses_on_time}"
        )
