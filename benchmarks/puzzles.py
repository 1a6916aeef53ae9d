"""Checks the shipped puzzles: their lines under an independent referee, duplicates, counts, and a longer search.

python benchmarks/puzzles.py PATH/TO/referee.py [--sample N]

The longer search looks at each of the solver's choices from a cleared engine, with ten times the nodes of the
miner's proof. A puzzle is confirmed if at every one the line's move is the best and reaches the goal (sound), and the
next best misses the goal and lies a man or more behind (unique). To win is to lead by a man or more, and to save is
to trail by less than a man.
"""

import argparse
import random
import runpy
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from dama_engine import Engine, Game, Limit, Rules
from dama_engine.coach import Goal, Puzzle, shipped_puzzles
from dama_engine.coach.goals import NODES
from dama_engine.tables import table_set

MAN = 1.0
FIRST_STEP_MOVES, FIRST_STEP_PIECES = 2, 12


def refereed(referee: Any, puzzle: Puzzle) -> list[Any] | None:
    """The referee's positions before each move of the line; None if it refuses a move, the lead-in included."""
    start, *lead_in = puzzle.lead_in or (puzzle.position,)
    positions = [referee.from_fen(start.fen)]
    for move in (*lead_in, *puzzle.line):
        legal = {str(path): path for path in positions[-1].paths()}
        if str(move) not in legal:
            return None
        positions.append(positions[-1].after(legal[str(move)]))
    return positions[len(lead_in) : -1]


def shape(theirs: Any) -> tuple[Any, ...]:
    """One value for a referee's position and its mirror images."""
    board = theirs.board
    if theirs.turn == "b":
        board = {(x, 7 - y): piece.translate(str.maketrans("wbWB", "bwBW")) for (x, y), piece in board.items()}
    return min(tuple(sorted((abs(edge - x), y, piece) for (x, y), piece in board.items())) for edge in (0, 7))


def reaches(goal: Goal, score: float) -> bool:
    return score >= MAN if goal == Goal.WIN else score > -MAN


def doubts(engine: Engine, puzzle: Puzzle, nodes: int) -> Iterator[str]:
    game = Game(puzzle.position)
    for ply, move in enumerate(puzzle.line):
        if ply % 2 == 0 and len({each.key for each in game.position.legal_moves()}) > 1:
            engine.clear()
            best = engine.search(game, Limit(nodes=nodes), lines=2)
            other = best.alternatives[0]
            if best.move.key != move.key or not reaches(puzzle.goal, best.score):
                yield f"unsound: for {move} the search gives {best.move} {best.score:+.2f}"
            elif reaches(puzzle.goal, other.score) or best.score - other.score < MAN:
                yield f"not unique: {move} {best.score:+.2f}, {other.move} {other.score:+.2f}"
        game = game.after(move)


def check_rules(referee: Any, puzzles: Sequence[Puzzle]) -> bool:
    lines = [line for puzzle in puzzles if (line := refereed(referee, puzzle))]
    met = Counter(shape(position) for line in lines for position in line[::2])
    faults = {
        "illegal": len(puzzles) - len(lines),
        "with a forced first move": sum(len(line[0].moves()) < 2 for line in lines),
        "ending on the opponent's move": sum(len(line) % 2 == 0 for line in lines),
        "repeating another or its tail, mirrors included": sum(met[shape(line[0])] > 1 for line in lines),
    }
    for name, count in faults.items():
        print(f"{count} {name}")
    return check_counts(puzzles) and not any(faults.values())


def check_counts(puzzles: Sequence[Puzzle]) -> bool:
    lengths = Counter(puzzle.solver_moves for puzzle in puzzles)
    goals = Counter(puzzle.goal.value for puzzle in puzzles)
    themes = Counter(theme.value for puzzle in puzzles for theme in puzzle.themes)
    first_steps = sum(p.solver_moves <= FIRST_STEP_MOVES and p.piece_count <= FIRST_STEP_PIECES for p in puzzles)
    print(f"{len(puzzles)} puzzles; by solver's moves: {dict(sorted(lengths.items()))}")
    print(f"{first_steps} first steps")
    print("by goal:", dict(goals))
    print("by side:", dict(Counter(puzzle.position.turn.name for puzzle in puzzles)))
    print("by theme:", dict(themes.most_common()))
    print("by rating:", dict(sorted(Counter(puzzle.rating // 200 * 200 for puzzle in puzzles).items())))
    bars = {
        "6,000 puzzles": len(puzzles) >= 6000,
        "400 of one move": lengths[1] >= 400,
        "500 to save": goals[Goal.SAVE] >= 500,
        "250 of five moves or more": sum(count for moves, count in lengths.items() if moves >= 5) >= 250,
        "no theme on more than 70%": max(themes.values()) <= 0.7 * len(puzzles),
    }
    for name, is_met in bars.items():
        print(f"{name}: {'yes' if is_met else 'NO'}")
    return all(bars.values())


def check_search(puzzles: Sequence[Puzzle], nodes: int) -> bool:
    table_set(Rules.TUDAF).wait()
    engine, confirmed = Engine(hash_mb=8), Counter[Goal]()
    for puzzle in puzzles:
        if doubt := next(doubts(engine, puzzle, nodes), None):
            print(puzzle.id, puzzle.goal, puzzle.position.fen, doubt, flush=True)
        else:
            confirmed[puzzle.goal] += 1
    for goal, count in Counter(puzzle.goal for puzzle in puzzles).items():
        print(f"{goal}: {confirmed[goal]} of {count}")
    share = confirmed.total() / len(puzzles)
    print(f"{confirmed.total()} of {len(puzzles)} confirmed ({share:.1%}) at {nodes} nodes a choice")
    return share >= 0.99


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("referee")
    parser.add_argument("--sample", type=int, help="search only so many puzzles, drawn at random")
    parser.add_argument("--seed", type=int, default=1, help="of the sample")
    parser.add_argument("--nodes", type=int, default=10 * NODES, help="for each choice")
    args = parser.parse_args()
    puzzles = shipped_puzzles()
    are_in_order = check_rules(runpy.run_path(args.referee)["Position"], puzzles)
    sample = random.Random(args.seed).sample(puzzles, min(args.sample or len(puzzles), len(puzzles)))
    return 0 if check_search(sample, args.nodes) and are_in_order else 1


if __name__ == "__main__":
    sys.exit(main())
