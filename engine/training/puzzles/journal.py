"""The miner's work so far: a line of JSON for each task, so that a run can be stopped at any time and go on."""

import json
from pathlib import Path

from dama_engine.coach.puzzles import Puzzle
from training.puzzles.ratings import Effort
from training.puzzles.selection import Find

_VERSION = 2
_OPENING = f'{{"version": {_VERSION},'


def read_journal(path: Path) -> dict[str, list[Find]]:
    mined = {}
    for line in path.read_text(encoding="ascii", errors="replace").splitlines() if path.exists() else ():
        if _OPENING.startswith(line[: len(_OPENING)]) and not line.endswith("}"):
            continue  # cut short by a kill; that task is done again
        try:
            entry = json.loads(line)
            if entry["version"] != _VERSION:
                raise ValueError
            mined[entry["task"]] = [Find(Puzzle.from_row(row), Effort(*effort)) for row, effort in entry["finds"]]
        except (ValueError, LookupError, TypeError, AttributeError):
            raise ValueError(f"{path} is not a journal of this miner") from None
    return mined


def add_to_journal(path: Path, task: str, finds: list[Find]) -> None:
    rows = [(find.puzzle.row, find.effort) for find in finds]
    with path.open("a", encoding="ascii") as file:
        # The line break comes first, so that an entry never continues one that was cut short.
        file.write("\n" + json.dumps({"version": _VERSION, "task": task, "finds": rows}))
