"""Mine puzzles from the engine's own games, and write the file that is shipped.

    python -m training.puzzles JOURNAL ../resources/puzzles/puzzles.txt --games 3000

Stop it at any time and run it again to go on. With `--games 0` it only writes what the journal holds.
"""

import argparse
from pathlib import Path

from dama_engine import Engine, Rules
from dama_engine.tables import table_set
from training.puzzles.journal import add_to_journal, read_journal
from training.puzzles.lines import bears_a_second_look
from training.puzzles.miner import mine_game
from training.puzzles.selection import file_text, select


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("journal", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--games", type=int, default=3000, help="under this seed, those in the journal included")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--short", type=float, default=1.0, help="times the usual share of short shots to try")
    args = parser.parse_args()

    try:
        mined = read_journal(args.journal)
    except (OSError, ValueError) as error:
        parser.error(str(error))
    table_set(Rules.TUDAF).wait()
    for number in range(args.games):
        if (args.seed, number) not in mined:
            finds = mined[args.seed, number] = mine_game(args.seed, number, args.short)
            add_to_journal(args.journal, args.seed, number, finds)
            if len(mined) % 100 == 0:
                print(f"{len(mined)} games, {sum(map(len, mined.values()))} found", flush=True)
    engine, chosen = Engine(hash_mb=2), select(mined[key] for key in sorted(mined))
    puzzles = [puzzle for puzzle in chosen if bears_a_second_look(engine, puzzle.position, puzzle.line)]
    partial = args.output.with_suffix(".partial")
    partial.write_text(file_text(puzzles), encoding="ascii", newline="\n")
    partial.replace(args.output)
    print(f"{len(puzzles)} puzzles from {len(mined)} games")


if __name__ == "__main__":
    main()
