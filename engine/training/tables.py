"""Build the endgame tables of up to N pieces, in the folder where the engine looks for them."""

import argparse
import time

from dama_engine import Rules
from dama_engine._core.endgame import PIECE_LIMIT
from dama_engine.tables import folder, table_set


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pieces", type=int, choices=range(2, PIECE_LIMIT + 1))
    parser.add_argument("--rules", type=Rules, choices=list(Rules), default=Rules.TUDAF)
    parser.add_argument("--threads", type=int, default=2)
    args = parser.parse_args()
    began, cpu = time.perf_counter(), time.process_time()
    table_set(args.rules).build(args.pieces, threads=args.threads)
    print(f"{folder()}: {time.perf_counter() - began:.1f} s, {time.process_time() - cpu:.1f} s of processor time")


if __name__ == "__main__":
    main()
