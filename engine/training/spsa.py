"""Tune the search's constants by games (simultaneous perturbation stochastic approximation).

    python -m training.spsa RUN.json --pairs 5000 --nodes 10000

Each pair of games is between two copies of this build, with every constant nudged up in one and down in the other.
The constants then move towards the winner's. Stop it at any time and run it again to go on. It prints the values for
`_tuning.py`, which a match must confirm.
"""

import argparse
import json
import multiprocessing
import random
from functools import partial
from pathlib import Path

from dama_engine import Limit
from dama_engine._tuning import NUDGES, TUNING
from dama_engine.pdn import write_file
from training.match import play_pair
from training.openings import uneven_opening
from training.players import OwnPlayer

ROUND_PAIRS = 8  # played between two changes of the values, however many cores there are
FIRST_RATE, LAST_RATE = 0.06, 0.015  # how far a lead of one point in a pair moves a constant, in nudges

Values = dict[str, float]


def nudges_for(pair: int, names: list[str]) -> dict[str, int]:
    """What the first player of that pair adds to each constant, and the second takes away."""
    rng = random.Random(f"nudges {pair}")
    return {name: rng.choice((-1, 1)) * NUDGES[name] for name in names}


def learned(values: Values, pair: int, lead: float, progress: float) -> Values:
    """The values after that pair's first player scored `lead` more than half its points. progress runs from 0 to 1."""
    rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * progress
    return {name: values[name] + rate * lead * nudge for name, nudge in nudges_for(pair, list(values)).items()}


def _lead(values: Values, nodes: int, pair: int) -> float:
    nudges = nudges_for(pair, list(values))
    first, second = (
        OwnPlayer({name: str(round(value + sign * nudges[name])) for name, value in values.items()}) for sign in (1, -1)
    )
    # No match has these openings, so none confirms the values on the games that tuned them.
    one, two, _ = play_pair(uneven_opening(f"tuning {pair}"), [first, second], Limit(nodes=nodes), adjudicate=True)
    return one + two - 1


def tune(path: Path, names: list[str], pairs: int, nodes: int, cores: int) -> dict[str, int]:
    """Play the pairs that the run saved at path still lacks."""
    played = 0
    values: Values = {name: TUNING[name] for name in names}
    if path.exists():
        run = json.loads(path.read_bytes())
        played, values = run["pairs"], run["values"]
    if values.keys() != set(names):
        raise ValueError(f"{path} tunes other constants: {' '.join(values)}")
    with multiprocessing.get_context("spawn").Pool(cores) as pool:
        for first in range(played, pairs, ROUND_PAIRS):
            numbers = range(first, min(first + ROUND_PAIRS, pairs))
            for pair, lead in zip(numbers, pool.map(partial(_lead, values, nodes), numbers, chunksize=1), strict=True):
                values = learned(values, pair, lead, pair / pairs)
            write_file(path, json.dumps({"pairs": numbers.stop, "values": values}).encode())
    return {name: round(value) for name, value in values.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("run", type=Path)
    parser.add_argument("--pairs", type=int, required=True)
    parser.add_argument("--nodes", type=int, default=10_000, help="for each move")
    parser.add_argument("--cores", type=int, default=2)
    parser.add_argument("--names", nargs="+", choices=NUDGES, default=list(NUDGES), metavar="NAME", help="all if none")
    args = parser.parse_args()
    try:
        values = tune(args.run, args.names, args.pairs, args.nodes, args.cores)
    except ValueError as error:
        parser.error(str(error))
    print(*(f"{name}={value}" for name, value in values.items()))


if __name__ == "__main__":
    main()
