"""How well the opening theory stands up to deeper searches, on a random sample.

python benchmarks/theory.py [--sample 200] [--nodes 2000000] [--seed 1]
"""

import argparse
import random
import time

from dama_engine import Engine, Game, Limit
from dama_engine.theory import book_moves, book_positions


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--sample", type=int, default=200)
    parser.add_argument("--nodes", type=int, default=2_000_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    began = time.process_time()
    book_moves(Game().position)
    print(f"read in {time.process_time() - began:.2f} s")
    book = {position: book_moves(position) for position in book_positions()}
    traps = [(position, move) for position, moves in book.items() for move in moves if move.is_trap]
    print(f"{len(book)} positions, {sum(map(len, book.values()))} moves, {len(traps)} traps")
    engine, chance, limit = Engine(hash_mb=64), random.Random(args.seed), Limit(nodes=args.nodes)

    def score_after(position, move):
        return -engine.search(Game(position).after(move), limit).score

    sound = 0
    for position in chance.sample(list(book), args.sample):
        deep, best = engine.search(Game(position), limit), book[position][0].move
        sound += deep.move.key == best.key or deep.score - score_after(position, best) <= 0.25
    print(f"best moves within 0.25 men of the deeper search's: {sound} of {args.sample}")
    losing = sum(score_after(position, trap.move) <= -0.5 for position, trap in chance.sample(traps, args.sample))
    print(f"traps that lose half a man or more: {losing} of {args.sample}")


if __name__ == "__main__":
    main()
