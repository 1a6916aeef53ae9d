"""Plays games through faults, with real network processes and servers on loopback: online.py [GAMES]."""

import random
import sys
from collections import Counter
from contextlib import closing
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "tests" / "support"))

from online_faults import FAULTS, faulty_game
from online_harness import Network, Player


def main(games: int) -> None:
    with Network() as network, closing(Player("A")) as one, closing(Player("B")) as other:
        players = [one, other]
        rng, counts = random.Random(4), Counter[str]()
        for seed in range(games):
            faults = rng.choices(FAULTS, (12, 4, 1, 2), k=2)
            faulty_game(network, players, seed, faults)
            counts.update(faults)
        print(f"{games} games agree and lost no acknowledged move, through {dict(counts)}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
