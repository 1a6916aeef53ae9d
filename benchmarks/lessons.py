"""Confirms, by a long search, the lessons' exercises that rest on the engine's opinion.

python benchmarks/lessons.py [--nodes N] [LESSON ...]

At each of the player's choices, every accepted move must lose less winning chance than a mistake does, every
refused one as much as a blunder, and the best must not be losing. The tests prove the other goals.
"""

import argparse
import sys
from collections.abc import Iterator

from dama_engine import Engine, Game, Limit, Rules, tables
from dama_engine.coach import Fault, chance
from dama_qt.features.learn.lessons import all_lessons
from dama_qt.features.learn.model import Exercise, Goal

NOT_LOSING = 35  # points of winning chance


def choices(exercise: Exercise) -> Iterator[Game]:
    for played in dict.fromkeys(line[:ply] for line in exercise.lines for ply in range(0, len(line), 2)):
        game = exercise.start
        for move in played:
            game = game.after(move)
        if len({move.key for move in game.position.legal_moves()}) > 1:
            yield game


def chances(engine: Engine, exercise: Exercise, game: Game, nodes: int) -> tuple[list[float], list[float]]:
    """Of the accepted moves, and of the best of the others. An accepted move outside the best lines counts as lost."""
    accepted = {line[0].key for line in exercise.continuations(game)}
    engine.clear()
    if exercise.goal == Goal.SAFE:
        moves = [move for move in game.position.legal_moves() if move.end in exercise.rings]
        limit = Limit(nodes=nodes // len(moves))
        found = {move.key: chance(-engine.search(game.after(move), limit).score) for move in moves}
    else:
        best = engine.search(game, Limit(nodes=nodes), lines=len(accepted) + 1)
        found = {each.move.key: chance(each.score) for each in (best, *best.alternatives)}
    return [found.pop(key, 0) for key in accepted], list(found.values())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("lessons", nargs="*", help="their ids; by default, all")
    parser.add_argument("--nodes", type=int, default=1_000_000, help="for each choice")
    args = parser.parse_args()
    tables.wait(Rules.TUDAF)
    lessons = [lesson for lesson in all_lessons() if not args.lessons or lesson.key in args.lessons]
    exercises = [each for lesson in lessons for each in lesson.exercises if each.goal in (Goal.BEST, Goal.SAFE)]
    engine, checked, doubted = Engine(hash_mb=16), 0, 0
    for exercise in exercises:
        for game in choices(exercise):
            right, wrong = chances(engine, exercise, game, args.nodes)
            best, rival = max(right), max(wrong, default=0)
            checked += 1
            if best < NOT_LOSING or best - min(right) >= Fault.MISTAKE or best - rival < Fault.BLUNDER:
                doubted += 1
                where = f"{exercise.key}, after {len(exercise.played(game))} plies"
                print(f"{where}: accepted {min(right):.0f} to {best:.0f}, refused {rival:.0f}", flush=True)
    print(f"{checked - doubted} of {checked} choices in {len(exercises)} exercises confirmed at {args.nodes} nodes")
    return 1 if doubted or not checked else 0


if __name__ == "__main__":
    sys.exit(main())
