"""Measure the ten levels, or find the noises that make them as strong as another program's.

    python -m training.ladder JOURNAL tune --rival "old/bin/dama-engine hub"    # prints noises for _levels.py
    python -m training.ladder JOURNAL rival ladder styles gifts --rival "old/bin/dama-engine hub"

Stop it at any time and run it again to go on. It exits with 1 if a measure misses its bar.
"""

import argparse
import math
import sys
from collections.abc import Callable
from itertools import accumulate, chain, repeat
from pathlib import Path
from statistics import fmean, stdev

from dama_engine import Level
from dama_engine._levels import HANDICAPS
from training.ladder.figures import STYLE_FIGURES
from training.ladder.games import Contestant, Hard, Measure, Pair, Pairing, Rival
from training.ladder.journal import Journal
from training.sprt import Tally, elo

LOWEST_RATING = 400
STEP_SCORES = (0.65, 0.90)
MOST_FROM_RIVAL = 50  # Elo
FIRST_CAREFUL = 3
_PAIRS_A_ROUND = 10
_TUNING_SEEDS = 1 << 19  # apart from those of the measures, which must be a fresh sample


class Ladder:
    """Each job prints a line for each level, and returns whether all met its bar."""

    def __init__(self, args: argparse.Namespace) -> None:
        self._args, self._journal = args, Journal(args.journal, args.cores)
        games = chain(args.games, repeat(args.games[-1]))
        self._pairs = {level: count // 2 for level, count in zip(args.levels, games, strict=False)}
        self._weak = [level for level in args.levels if level in HANDICAPS]

    def tune(self) -> bool:
        """Robbins and Monro's method: after each round the noise moves by a shrinking share of the error."""
        for level in self._weak:
            handicap, rival = HANDICAPS[level], Rival(self._args.rival, level)
            noise = float(handicap.noise)
            for number in range(math.ceil(self._pairs[level] / _PAIRS_A_ROUND)):
                pairing = Pairing(handicap._replace(noise=round(noise)), rival)
                tally = _tally(self._play(pairing, _PAIRS_A_ROUND, _TUNING_SEEDS + number * _PAIRS_A_ROUND))
                lead = 700 * (tally.score - 0.5)  # Elo's slope at an even score: unlike `elo`, it has no poles
                elo_a_point = 600 / (noise + 40)  # roughly: the more noise there is, the less a further point costs
                noise = max(0.0, noise + lead / elo_a_point / (1 + 0.7 * number))
            advice = "" if noise >= 1 else ", and still too weak: give it more nodes or less bias"
            print(f"tune {level}: noise {handicap.noise} -> {round(noise)}{advice}", flush=True)
        return True

    def rival(self) -> bool:
        met = []
        for level in self._weak:
            tally = _tally(self._play(Pairing(HANDICAPS[level], Rival(self._args.rival, level)), self._pairs[level]))
            met.append(_say(f"rival {level}: {tally}", abs(elo(tally.score)) <= MOST_FROM_RIVAL))
        return all(met)

    def ladder(self) -> bool:
        """With matches between neighbours alone, the likeliest ratings are the sums of the leads."""
        met, leads = [], []
        for level in sorted(level for level in self._pairs if level - 1 in HANDICAPS):
            is_hard = level == Level.HARD
            upper: Contestant = Hard(self._args.hard_nodes) if is_hard else HANDICAPS[level]
            tally = _tally(self._play(Pairing(upper, HANDICAPS[level - 1]), self._pairs[level]))
            leads.append(elo(tally.score))
            met.append(
                _say(f"ladder {level} over {level - 1}: {tally}", STEP_SCORES[0] <= tally.score <= STEP_SCORES[1])
            )
        if len(leads) == len(HANDICAPS):
            ratings = accumulate(leads, initial=float(LOWEST_RATING))
            print("RATINGS =", {level: round(rating / 10) * 10 for level, rating in enumerate(ratings, 1)})
        return all(met)

    def styles(self) -> bool:
        """A style shows if its figure is three standard errors from that of the same level without its bias."""
        met = []
        for level in self._weak:
            handicap = HANDICAPS[level]
            pairs = self._play(Pairing(handicap, handicap._replace(bias=0), Measure.STYLE), self._pairs[level])
            styled, plain = [fmean(pair.first) for pair in pairs], [fmean(pair.second) for pair in pairs]
            gaps = [one - other for one, other in zip(styled, plain, strict=True)]
            error = stdev(gaps) / math.sqrt(len(gaps))
            figure = f"{STYLE_FIGURES[handicap.style].name}: {fmean(styled):.2f}, without its bias {fmean(plain):.2f}"
            met.append(_say(f"style {level}: {figure} (standard error {error:.2f})", abs(fmean(gaps)) > 3 * error))
        return all(met)

    def gifts(self) -> bool:
        met = []
        for level in self._weak:
            handicap = HANDICAPS[level]
            pairs = self._play(
                Pairing(handicap, handicap._replace(is_careful=False), Measure.GIFTS), self._pairs[level]
            )
            checked, unchecked = ([move for moves in side for move in moves] for side in zip(*pairs, strict=True))
            text = f"{sum(checked)} in {len(checked)} moves, without its check {sum(unchecked)} in {len(unchecked)}"
            met.append(_say(f"gifts {level}: {text}", level < FIRST_CAREFUL or not any(checked)))
        return all(met)

    def _play(self, pairing: Pairing, pairs: int, skipped: int = 0) -> list[Pair]:
        first = (self._args.seed << 20) + skipped
        return self._journal.pairs(pairing, range(first, first + pairs))


def _tally(pairs: list[Pair]) -> Tally:
    return Tally([(pair.first[0], pair.first[1]) for pair in pairs])


def _say(text: str, is_met: bool) -> bool:
    print(text.removesuffix(" losses-on-time=0") + ("" if is_met else "  MISSED"), flush=True)
    return is_met


_JOBS: dict[str, Callable[[Ladder], bool]] = {
    job.__name__: job for job in (Ladder.tune, Ladder.rival, Ladder.ladder, Ladder.styles, Ladder.gifts)
}


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("journal", type=Path, help="the file that keeps the games' results")
    parser.add_argument("jobs", nargs="+", choices=_JOBS)
    parser.add_argument("--rival", default="", help="a Hub engine with a `strength`, for tune and rival")
    parser.add_argument("--levels", type=int, nargs="+", choices=range(1, 11), default=range(1, 11), metavar="LEVEL")
    parser.add_argument("--games", type=int, nargs="+", default=[200], help="for each level; the last serves the rest")
    parser.add_argument("--hard-nodes", type=int, default=250_000, help="for each of level 10's moves")
    parser.add_argument("--cores", type=int, default=2)
    parser.add_argument("--seed", type=int, default=0, help="another gives fresh games")
    args = parser.parse_args(arguments)
    if min(args.games) < 4:
        parser.error("--games must be 4 or more")
    if not args.rival and {"tune", "rival"} & {*args.jobs}:
        parser.error("tune and rival need --rival")
    ladder = Ladder(args)
    results = [_JOBS[job](ladder) for job in args.jobs]
    return int(not all(results))


if __name__ == "__main__":
    sys.exit(main())
