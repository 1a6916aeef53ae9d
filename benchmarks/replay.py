"""Times `dama-engine replay`, and listing, on a file of seeded random games: python benchmarks/replay.py [GAMES]"""

import argparse
import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from dama_engine.pdn import Collection, Record, write_game

PLIES = 80
DISTINCT_GAMES = 1000  # repeated to fill the file; the reader remembers no position


def random_game(rng: random.Random, number: int) -> str:
    while True:
        record = Record()
        node = record.root
        while node.game.plies < PLIES and (moves := node.game.position.legal_moves()):
            node = node.add(rng.choice(moves))
        if node.game.plies == PLIES:
            record.tags = {"Event": f"Game {number}", "Date": "2024.05.19", "White": "Işık", "Black": "Çağrı"}
            return write_game(record) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=10_000)
    count = parser.parse_args().games
    rng = random.Random(1)
    games = [random_game(rng, number).encode() for number in range(min(count, DISTINCT_GAMES))]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "games.pdn")
        with path.open("wb") as file:
            file.writelines(games[number % len(games)] for number in range(count))
        command = [sys.executable, "-c", "import sys; from dama_engine._cli import main; sys.exit(main())"]
        output = subprocess.run([*command, "replay", path], check=True, stdout=subprocess.PIPE).stdout
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        megabytes = usage.ru_maxrss / (1 << (20 if sys.platform == "darwin" else 10))
        seconds = usage.ru_utime + usage.ru_stime
        print(f"replay: {len(output.splitlines())} games, {seconds:.2f} s of CPU, {megabytes:.0f} MB at the peak")
        start = time.process_time()
        listed = sum(1 for _ in Collection(path.read_bytes()))
        print(f"list: {listed} games, {time.process_time() - start:.2f} s of CPU")


if __name__ == "__main__":
    main()
