"""Mine puzzles from self-play's samples, and add them to the file that is shipped.

    python -m training.puzzles SAMPLES JOURNAL ../resources/puzzles/puzzles.txt

Stop it at any time and run it again to go on. Every puzzle that the file already holds stays in it.
"""

import argparse
from collections.abc import Iterable
from itertools import islice, product
from pathlib import Path

from dama_engine import Engine, Rules
from dama_engine.coach.puzzles import Puzzle, read_puzzles
from dama_engine.pdn import write_file
from dama_engine.tables import table_set
from training.puzzles.journal import add_to_journal, read_journal
from training.puzzles.kinds import KINDS
from training.puzzles.miner import mine
from training.puzzles.ratings import effort_of
from training.puzzles.scout import Scout
from training.puzzles.selection import Find, Selection
from training.selfplay import load_samples

_WRITTEN = "written"  # a task of the journal


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("samples", type=Path, help="a folder that training.selfplay has filled")
    parser.add_argument("journal", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--files", type=int, help="use only so many files of samples")
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=list(KINDS))
    args = parser.parse_args()

    try:
        done = read_journal(args.journal)
        kept = read_puzzles(args.output.read_text(encoding="ascii")) if args.output.exists() else ()
    except (OSError, ValueError) as error:
        parser.error(str(error))
    files = sorted(args.samples.glob("*.samples"), key=lambda path: (len(path.name), path.name))
    if not files:
        parser.error(f"{args.samples} holds no samples")
    table_set(Rules.TUDAF).wait()
    selection = Selection()
    for find in _standing(done, kept):
        selection.add(find)
    if unrated := [puzzle for puzzle in kept if puzzle not in selection]:
        add_to_journal(args.journal, f"kept {unrated[0].id}", _added(selection, unrated))
    for path, name in product(files[: args.files], args.kinds):
        if (task := f"{name} {path.parent.name}/{path.name}") not in done:
            puzzles = islice(mine(load_samples([path]), KINDS[name], selection), KINDS[name].quota)
            add_to_journal(args.journal, task, _added(selection, puzzles))
            print(f"{task}: {len(selection)} puzzles", flush=True)
    write_file(args.output, selection.file_text().encode("ascii"))
    add_to_journal(args.journal, f"{_WRITTEN} {len(read_journal(args.journal))}", [])


def _standing(done: dict[str, list[Find]], kept: Iterable[Puzzle]) -> list[Find]:
    """The journal's finds, but for those that were written to the file and have since been deleted from it."""
    ids, finds = {puzzle.id for puzzle in kept}, list[Find]()
    for task, found in done.items():
        finds = [find for find in finds if find.puzzle.id in ids] if task.startswith(_WRITTEN) else finds + found
    return finds


def _added(selection: Selection, puzzles: Iterable[Puzzle]) -> list[Find]:
    """Each is added before the next is mined, so that the next cannot repeat it."""
    scout, engine, finds = Scout(), Engine(hash_mb=1, seed=0), []
    for puzzle in puzzles:
        finds.append(Find(puzzle, effort_of(scout, engine, puzzle)))
        selection.add(finds[-1])
    return finds


if __name__ == "__main__":
    main()
