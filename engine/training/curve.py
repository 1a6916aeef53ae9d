"""Fits the coach's curve from score to winning chance: python -m training.curve

The games are between equals of a middling level, because the curve is for people. Between full-strength engines one
man wins almost surely, and every slip would be a blunder.
"""

import argparse
import random
from collections.abc import Iterator

import numpy as np

from dama_engine import Engine, Game, Limit, Side
from training.layout import Array

_MAX_PLIES = 200
_SAMPLED = 0.15  # of the positions; neighbours in a game say much the same
_LIMIT = Limit(nodes=30_000)


def self_play(level: int, seed: int) -> Game:
    engine, game = Engine(hash_mb=1, seed=seed), Game()
    while not game.outcome and game.plies < _MAX_PLIES:
        game = game.after(engine.choose_move(game, level).move)
    return game


def _samples(level: int, seed: int) -> Iterator[tuple[float, float]]:
    """White's score in a position, and White's result."""
    rng, engine, game = random.Random(seed), Engine(hash_mb=1), self_play(level, seed)
    winner = game.outcome.winner if game.outcome else None
    result = 0.5 if winner is None else 1.0 - winner
    while game.previous:
        game = game.previous
        if rng.random() < _SAMPLED and not (found := engine.search(game, _LIMIT)).plies_to_end:
            yield found.score if game.position.turn == Side.WHITE else -found.score, result


def fit(scores: Array, results: Array) -> float:
    """The slope of the logistic curve through 50% at a level score that has the least squared error.

    The likeliest curve would be bent by the few games in which a middling player never finishes a huge lead.
    """
    slopes = np.arange(0.01, 3, 0.01)
    return float(min(slopes, key=lambda slope: np.sum((0.5 + 0.5 * np.tanh(slope * scores / 2) - results) ** 2)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", type=int, default=6)
    parser.add_argument("--games", type=int, default=1000)
    args = parser.parse_args()
    scores, results = np.array([each for seed in range(args.games) for each in _samples(args.level, seed)]).T
    slope = fit(scores, results)
    print(f"slope {slope:.3f} from {len(scores)} positions\nlead  fitted  seen  positions")
    leads, outcomes = np.abs(scores), np.where(scores < 0, 1 - results, results)
    for lead in (0.25, 0.5, 1, 2, 3, 5):
        if (near := np.abs(leads - lead) <= lead / 4).any():
            print(f"{lead:4}  {1 / (1 + np.exp(-slope * lead)):6.0%}  {outcomes[near].mean():4.0%}  {near.sum()}")


if __name__ == "__main__":
    main()
