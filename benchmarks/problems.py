"""Checks the problem checker: shipped `win` puzzles must be unique, and planted second solutions must be found.

python benchmarks/problems.py [--sample N] [--planted N] [--seed S] [--nodes N | --seconds S]

Each problem is checked from a cleared engine. With --nodes, the most for one search, a run repeats exactly.
With --seconds it is checked as `dama-engine solve` does, so the machine must be idle.
"""

import argparse
import random
import sys
import time
from collections import Counter
from collections.abc import Callable
from itertools import islice
from pathlib import Path

from dama_engine import Engine, Position, Rules
from dama_engine.coach import Goal, ProblemCheck, Solutions, check_problem, shipped_puzzles
from dama_engine.tables import table_set

sys.path.append(str(Path(__file__).parents[1] / "engine"))  # the training code is not installed

from training.puzzles.planted import PLANTERS

Checker = Callable[[Position], ProblemCheck]


def summary(check: ProblemCheck) -> str:
    others = ", ".join(f"ply {way.ply} {way.move}{' (proven)' * way.is_proven}" for way in check.others[:4])
    return f"{check.verdict}: {' '.join(map(str, check.line))}; {others}"


def check_shipped(checker: Checker, count: int, seed: int) -> bool:
    wins = [puzzle for puzzle in shipped_puzzles() if puzzle.goal == Goal.WIN]
    sample, tally = random.Random(seed).sample(wins, min(count, len(wins))), Counter[str]()
    for puzzle in sample:
        check = checker(puzzle.position)
        is_right = check.verdict is Solutions.UNIQUE and puzzle.accepts(0, check.line[0])
        tally.update({check.verdict.value: 1, "proven": check.is_proven, "right": is_right})
        if not is_right:
            print(puzzle.id, puzzle.position.fen, *puzzle.written_line, "|", summary(check), flush=True)
    right = tally.pop("right", 0)
    print(f"{right} of {len(sample)} shipped puzzles unique, with their own first move: {dict(tally)}")
    return right >= 0.99 * len(sample)


def check_planted(checker: Checker, count: int, seed: int) -> bool:
    missed = 0
    for name, planter in PLANTERS.items():
        found = at_fork = only_later = 0
        for planted in islice(planter(random.Random(seed)), count):
            check = checker(planted.position)
            if planted.is_found_by(check):
                found += 1
                at_fork += planted.fork_ply(check) is not None
                only_later += check.others[0].ply > 0
            else:
                print(planted.position.fen, *planted.moves, "|", summary(check), flush=True)
        print(f"{name}: {found} of {count} found; {at_fork} on the planted line, {only_later} with one first move")
        missed += count - found
    return not missed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--sample", type=int, default=300, help="of the shipped puzzles")
    parser.add_argument("--planted", type=int, default=25, help="of each kind")
    parser.add_argument("--seed", type=int, default=1)
    effort = parser.add_mutually_exclusive_group()
    effort.add_argument("--nodes", type=int, default=200_000)
    effort.add_argument("--seconds", type=float)
    args = parser.parse_args()
    table_set(Rules.TUDAF).wait()
    engine = Engine()

    def checker(position: Position) -> ProblemCheck:
        engine.clear()
        return check_problem(engine, position, seconds=args.seconds, nodes=None if args.seconds else args.nodes)

    are_met = check_shipped(checker, args.sample, args.seed), check_planted(checker, args.planted, args.seed)
    print(f"{time.process_time():.0f} s of CPU")
    return 0 if all(are_met) else 1


if __name__ == "__main__":
    sys.exit(main())
