"""How right, how telling and how quick the review is: python benchmarks/review.py [PART ...]

docs/review.md has the method of each part.
"""

import argparse
import os
import random
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, cycle, islice
from pathlib import Path
from unittest.mock import patch

from dama_engine import Engine, Game, Limit, Move, Piece, Position, PositionError, Rules, Side, tables
from dama_engine.coach.chances import Fault, chance
from dama_engine.coach.judgement import NODES, SECOND_LOOK, Judgement, judge
from dama_engine.coach.narrator import Narrator
from dama_engine.coach.story import DECISIVE_LEAD, material_lead
from dama_engine.pdn import Record, write_game

sys.path.append(str(Path(__file__).parents[1] / "engine"))  # the training code is not installed

from training.curve import self_play

LONG = Limit(nodes=10 * SECOND_LOOK * NODES)
LONGER = Limit(nodes=3 * SECOND_LOOK * NODES)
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
        began = os.times().children_user
        subprocess.run([sys.executable, "-m", "dama_engine", "review", path], check=True, capture_output=True)
        return os.times().children_user - began


def faults(first_seed: int) -> Iterator[Judgement]:
    """Up to four marked moves of each game. To save time, only moves that a glance finds suspect are judged."""

    def is_suspect(game: Game, move: Move) -> bool:
        best = engine.search(game, GLANCE)
        return best.move != move and chance(best.score) - chance(score_after(game, move, GLANCE)) >= 4

    for seed in count(first_seed):
        game, moves = self_play(2 + seed % 6, seed), []
        while game.previous and game.last_move:
            moves.append((game.previous, game.last_move))
            game = game.previous
        random.Random(seed).shuffle(moves)
        judgements = (judge(engine, game, move) for game, move in moves if is_suspect(game, move))
        yield from islice((each for each in judgements if each.fault), 4)


def shortfall(game: Game, line: tuple[Move, ...], side: Side) -> float:
    """The lead that a longer search expects for side after the line's first move, less its lead at the line's end."""
    end = game
    for move in line:
        end = end.after(move)
    if end.outcome or ((verdict := tables.verdict(end)) and verdict.winner is None):
        return 0
    engine.clear()
    expected = score_after(game, line[0], LONGER) * (1 if side == game.position.turn else -1)
    return min(expected, DECISIVE_LEAD) - material_lead(end.position, side)


def measure_lines(number: int, seed: int) -> None:
    short, blunders, reasons, lengths, narrator = 0, 0, 0, [], Narrator()
    for each in islice(faults(seed), number):
        lines = {each.side.opponent: (each.move, *each.replies), each.side: each.better_line}
        lengths += map(len, lines.values())
        short += any(shortfall(each.game, line, side) >= 2 for side, line in lines.items())
        if each.fault == Fault.BLUNDER:
            blunders += 1
            reasons += bool(narrator.allows(each)) or narrator.better(each) != f"Better was {each.best_line[0]}."
    lengths.sort()
    print(f"marked moves with a line two men short: {short} of {number}")
    print(f"?? with a reason beyond the chances: {reasons} of {blunders}")
    print(f"plies in a line: median {lengths[number]}, nine in ten within {lengths[len(lengths) * 9 // 10]}")


def endings(pieces: int, seed: int, rule_sets: list[Rules]) -> Iterator[Game]:
    """Random positions with a choice of moves, under each rule set by turns."""
    rng = random.Random(seed)
    for rules in cycle(rule_sets):
        sides = [Side.WHITE, Side.BLACK, *rng.choices(list(Side), k=pieces - 2)]
        placed = zip(rng.sample(range(64), pieces), (Piece(side, rng.random() < 0.4) for side in sides), strict=True)
        with suppress(PositionError):
            game = Game(Position(dict(placed), rng.choice(list(Side))), rules)
            if not game.outcome and len(game.position.legal_moves()) > 1:
                yield game


def sorted_moves(game: Game) -> tuple[list[Move], list[Move]]:
    """The perfect moves and those that change the result, by the raw distances that `dama-engine probe` prints."""
    known, worths = tables.table_set(game.rules).at_hand(), {}
    for move in game.position.legal_moves():
        kind, _, plies = tables.probe_text(known, game.position.after(move)).partition(" ")
        worths[move] = {"loss": 1, "draw": 0, "win": -1}[kind] * (1000 - int(plies or 0))
    best = max(worths.values())
    return [m for m in worths if worths[m] == best], [m for m in worths if best - worths[m] > 500]


def measure_endings(number: int, seed: int, rule_sets: list[Rules]) -> None:
    cases = [(game, move) for game in islice(endings(4, seed, rule_sets), number) for move in sorted_moves(game)[0]]
    wrong = sum(judge(engine, game, move).fault is not None for game, move in cases)
    print(f"perfect moves marked in {number} four-piece positions: {wrong} of {len(cases)}")


def measure_five(number: int, seed: int, rule_sets: list[Rules]) -> None:
    """The five-piece tables sort the moves. The review then gets a folder that lacks them."""
    for rules in rule_sets:
        tables.build_five(rules)
    rng, perfect, spoiling = random.Random(seed), [], []
    for game in islice(endings(5, seed, rule_sets), number):
        best, bad = sorted_moves(game)
        perfect += [(game, move) for move in best]
        spoiling += [(game, rng.choice(bad))] if bad else []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for table in tables.folder().glob("*.table"):
            shutil.copy(table, folder)
        with patch.dict(os.environ, DAMA_TABLES=folder):
            for name, cases in ("perfect moves", perfect), ("moves that change the result", spoiling):
                found = sum(judge(engine, game, move).fault is not None for game, move in cases)
                print(f"{name} marked in {number} five-piece positions: {found} of {len(cases)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parts = {"speed": 80, "planted": 60, "preferred": 200, "lines": 200, "endings": 2000, "five": 500}
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--number", type=int, help="of cases in each part")
    parser.add_argument("--seed", type=int, default=40_000, help="of the lines and the endings")
    parser.add_argument("--rules", type=Rules, choices=list(Rules), help="of the endings; default: each by turns")
    args = parser.parse_args()
    for rules in Rules:
        tables.wait(rules)
    for part in args.parts or parts:
        number = args.number or parts[part]
        if part == "speed":
            for level in 2, 8:
                print(f"80 plies between players of level {level}: {seconds_for_80_plies(level):.1f} CPU s")
        elif part == "planted":
            print(f"planted blunders marked ? or ??: {marked(planted(), number)} of {number}")
        elif part == "preferred":
            print(f"preferred moves marked ? or ??: {marked(preferred(), number)} of {number}")
        elif part == "lines":
            measure_lines(number, args.seed)
        else:
            rule_sets = [args.rules] if args.rules else list(Rules)
            (measure_five if part == "five" else measure_endings)(number, args.seed, rule_sets)


if __name__ == "__main__":
    main()
