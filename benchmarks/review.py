"""Whether the review finds planted blunders, spares good moves, and is quick: python benchmarks/review.py

Positions come from games between equals of levels 4 to 9. The truth searches ten times the review's second look.
"""

import argparse
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from dama_engine import Engine, Game, Limit, Move
from dama_engine.coach.chances import Fault
from dama_engine.coach.judge import NODES, SECOND_LOOK, judge
from dama_engine.pdn import Record, write_game

sys.path.append(str(Path(__file__).parents[1] / "engine"))  # the training code is not installed

from training.curve import self_play

LONG = Limit(nodes=10 * SECOND_LOOK * NODES)
GLANCE = Limit(nodes=20_000)
LEVEL_GAME, THROWN = 0.5, 2.0  # men

engine = Engine()


def positions(first_seed: int) -> Iterator[Game]:
    """A few from each game, each with a choice of moves."""
    for seed in count(first_seed):
        game, games = self_play(4 + seed % 6, seed), []
        while game := game.previous:
            if len({move.key for move in game.position.legal_moves()}) > 1:
                games.append(game)
        yield from random.Random(seed).sample(games, 4)


def score_after(game: Game, move: Move, limit: Limit) -> float:
    return 0.0 if game.after(move).outcome else -engine.search(game.after(move), limit).score


def planted() -> Iterator[tuple[Game, Move]]:
    """A random move, among those that a glance finds at all worse, that the long search finds two men worse."""
    rng = random.Random(1)
    for game in positions(10_000):
        if abs(engine.search(game, GLANCE).score) <= LEVEL_GAME:
            moves = game.position.legal_moves()
            move = next((m for m in rng.sample(moves, len(moves)) if score_after(game, m, GLANCE) < -1.2), None)
            if move and (after := score_after(game, move, LONG)) <= LEVEL_GAME - THROWN:
                before = engine.search(game, LONG).score
                if abs(before) <= LEVEL_GAME and before - after >= THROWN:
                    yield game, move


def preferred() -> Iterator[tuple[Game, Move]]:
    """In undecided positions only, since in the others no move could be marked."""
    for game in positions(20_000):
        if abs(engine.search(game, GLANCE).score) <= 3:
            yield game, engine.search(game, LONG).move


def marked(cases: Iterator[tuple[Game, Move]], number: int) -> int:
    return sum(judge(engine, game, move).drop >= Fault.MISTAKE for game, move in islice(cases, number))


def seconds_for_80_plies(level: int) -> float:
    record = Record()
    game = next(game for seed in count() if (game := self_play(level, seed)).plies >= 80)
    for move in game.moves[:80]:
        record.end.add(move)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.pdn")
        path.write_text(write_game(record), encoding="utf-8")
        began = time.perf_counter()
        subprocess.run([sys.executable, "-m", "dama_engine", "review", path], check=True, capture_output=True)
        return time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--planted", type=int, default=60)
    parser.add_argument("--preferred", type=int, default=200)
    args = parser.parse_args()
    for level in 2, 8:
        print(f"80 plies between players of level {level}: {seconds_for_80_plies(level):.1f} s", flush=True)
    print(f"planted blunders marked ? or ??: {marked(planted(), args.planted)} of {args.planted}", flush=True)
    print(f"preferred moves marked ? or ??: {marked(preferred(), args.preferred)} of {args.preferred}")


if __name__ == "__main__":
    main()
